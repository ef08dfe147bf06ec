import { LANGUAGE_PACKS } from '../../locales/languages.ts';
import type { Language } from '../../locales/text.ts';
import { readRelease } from '../../media/titles.ts';
import type { ShownRelease } from '../adding/release-cache.ts';

export const QUALITIES = ['1080p', '720p', '2160p'] as const;

export interface Preferences {
  quality: (typeof QUALITIES)[number];
  language: Language;
}

/** Adds each language's words to the tags that are used everywhere. It loads the languages at its first use. */
function withLanguages(name: 'unwatchable' | 'discImage' | 'lossless', common: RegExp): Pick<RegExp, 'test'> {
  const words = (): string[] => Object.values(LANGUAGE_PACKS).flatMap(({ releases }) => releases?.[name]?.source ?? []);
  let pattern: RegExp | undefined;
  return { test: (tags) => (pattern ??= new RegExp([common.source, ...words()].join('|'), 'i')).test(tags) };
}

const UNWATCHABLE = withLanguages(
  'unwatchable',
  /\b(?:(?:hd|hq|new)?-?(?:cam|ts|tc)(?:-?rip|\d{3,4}p?|v\d)?|tele(?:sync|cine)|(?:dvd|bd|hd|web)?-?scr(?:eener|ip)?|p(?:re)?[ -]?dvd(?:-?rip)?|pre[ -]?hd(?:rip)?|s-?print|r[56]|workprint|subpack|sample|trailer|teaser|featurettes?|3d|h-?sbs)\b/,
);
const PROGRAM = /\b(?:exe|msi|apk|dmg|bat|lnk|vbs|setup|installer|keygen|crack|password(?:ed)?)\b/i;
/** Newznab's categories for consoles, programs and adult films. */
const OTHER_CATEGORY = /^[146]\d{3}$/;
/** Few televisions play a disc image or an archive. */
const HARD_TO_PLAY = withLanguages('discImage', /\b(?:iso|bdmv|rar|zip)\b/);
const LOSSLESS = withLanguages('lossless', /\b(?:flac|alac|ape|wav|lossless)\b/);
const DUBBED = /\b(?:(?:true)?french|german|ita(?:lian)?|spanish|latino|rus(?:sian)?|hindi|dubbed|vostfr)\b/i;
const HEIGHTS = [480, 720, 1080, 2160];
/** With fewer, a download may take days. */
const ENOUGH_SEEDERS = 3;

function stepsFrom(quality: Preferences['quality'], resolution = '480p'): number {
  const height = parseInt(resolution);
  const steps = HEIGHTS.findLastIndex((each) => each <= Math.max(480, height)) - HEIGHTS.indexOf(parseInt(quality));
  // A step down is better than a step up, which takes more room and may not play.
  return steps > 0 ? steps + 0.5 : -steps;
}

function scoreOf(release: ShownRelease, preferences: Preferences, now: number): number | undefined {
  const { title, tags, release: name } = readRelease(release, now);
  const seeders = release.seeders ?? 1;
  if (seeders === 0 || release.link === null || UNWATCHABLE.test(tags) || PROGRAM.test(tags)) return undefined;
  if (
    /^\W*sample\b|\bs\d\d\W(?:extras|bonus)\b|[[(【](?:(?:hd)?(?:cam|ts|tc)|(?:hd|dvd)scr|pre-?dvd)[\])】]/i.test(
      release.title,
    )
  )
    return undefined;
  if (release.categories?.some((category) => OTHER_CATEGORY.test(category))) return undefined;
  const swarm = Math.min(Math.log10(seeders), 3) / 10 - (seeders < ENOUGH_SEEDERS ? 1.2 : 0);
  if (title.kind === 'music') return swarm + (LOSSLESS.test(tags) ? 5 : /\b320/.test(tags) ? 1 : 0);
  const theirs = LANGUAGE_PACKS[preferences.language].releases?.inLanguage;
  const otherTags = theirs ? tags.split(theirs).join(' ') : tags;
  const languageScore = (theirs?.test(tags) ? 1.25 : 0) - (DUBBED.test(otherTags) ? 3 : 0);
  return swarm + languageScore - stepsFrom(preferences.quality, name.resolution) - (HARD_TO_PLAY.test(tags) ? 4 : 0);
}

/** The releases that are worth having, best first. */
export function rankReleases(releases: readonly ShownRelease[], preferences: Preferences, now: number): ShownRelease[] {
  return releases
    .flatMap((release) =>
      [scoreOf(release, preferences, now)].flatMap((score) => (score === undefined ? [] : { release, score })),
    )
    .sort((a, b) => b.score - a.score)
    .map(({ release }) => release);
}
