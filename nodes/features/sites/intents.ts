import type { Intent, Speaker, SpokenList, SpokenReply } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, t, type Text } from '../../locales/text.ts';
import { MOST_NAMED, sayFailure, sayRatio, saySize, spokenReport } from '../torrents/voice/speech.ts';
import { serves, siteInfo, type SiteInfo, type SiteParts } from './tools.ts';

/** `example.org` for `tracker.example.org`, and `example.co.uk` as it is. */
const domainOf = (host: string): string =>
  /[^.]+\.(?:(?:com?|org|net|ac|edu)\.(?=..$))?[a-z]+$/.exec(host)?.[0] ?? host;

const nameOf = (host: string): string => (/[a-z]/.test(host) ? (domainOf(host).split('.')[0] ?? host) : host);

/** A site is called by its account's name, its tracker's domain, or that without its ending. The slot holds domains. */
export const spokenSites: SpokenList<SiteParts> = ({ sites, inventory }) => {
  const domains = new Map<string, Set<string>>();
  const note = (name: string, ...more: readonly string[]) =>
    domains.set(name, new Set([...(domains.get(name) ?? []), ...more]));
  const accounts = sites.all().map(({ site }) => site);
  for (const { name, trackers } of accounts) if (trackers.length > 0) note(name.toLowerCase(), ...trackers);
  for (const host of new Set([
    ...accounts.flatMap(({ trackers }) => trackers),
    ...inventory.torrents().flatMap(({ entry }) => entry.site ?? []),
  ]))
    for (const name of [nameOf(host), domainOf(host)])
      note(name, ...(accounts.find((site) => serves(site, host))?.trackers ?? [domainOf(host)]));
  return Array.from(domains, ([name, each]) => [name, [...each]] as const);
};

const sayFigures = (speaker: Speaker, { site, source, ratio, uploadedBytes, downloadedBytes, bonus }: SiteInfo): Text =>
  t('speech.siteFigures', {
    site: plain(source === 'local' ? nameOf(site) : site, 30),
    isLocal: source === 'local',
    figures: commaList([
      ratio === null ? t('speech.noRatio') : sayRatio(ratio),
      uploadedBytes !== null && t('speech.uploaded', { size: saySize(speaker, uploadedBytes) }),
      downloadedBytes !== null && t('speech.downloaded', { size: saySize(speaker, downloadedBytes) }),
      bonus !== null && t('speech.bonus', { n: Math.floor(bonus) }),
    ]),
  });

async function withFigures(
  speaker: Speaker,
  site: string | undefined,
  say: (all: SiteInfo[]) => Text[],
): Promise<SpokenReply> {
  const outcome = await speaker.call(siteInfo, site === undefined ? {} : { site });
  if (!succeeded(outcome.status))
    return sayFailure(speaker, { ...outcome, code: outcome.code === 'not_allowed' ? outcome.code : 'unavailable' });
  const all = outcome.data ?? [];
  const said = all.length > 0 ? say(all) : [t('speech.noSites')];
  return {
    ...spokenReport(true, ...said, outcome.status === 'partial' && t('speech.someSitesSilent')),
    status: outcome.status,
  };
}

function sayOverall(speaker: Speaker, all: readonly SiteInfo[]): Text {
  const sum = (field: 'uploadedBytes' | 'downloadedBytes') =>
    all.reduce((total, each) => total + (each[field] ?? 0), 0);
  const [up, down] = [sum('uploadedBytes'), sum('downloadedBytes')];
  const ratio = down > 0 ? sayRatio(up / down) : t('speech.noRatio');
  return t('speech.overall', { ratio, uploaded: t('speech.uploaded', { size: saySize(speaker, up) }) });
}

export const SITE_INTENTS: Intent<unknown>[] = [
  {
    name: 'siteFigures',
    answer: (speaker, { site }) =>
      withFigures(speaker, (site as string[] | undefined)?.[0], (all) =>
        all.slice(0, MOST_NAMED).map((each) => sayFigures(speaker, each)),
      ),
  },
  { name: 'overallRatio', answer: (speaker) => withFigures(speaker, undefined, (all) => [sayOverall(speaker, all)]) },
];
