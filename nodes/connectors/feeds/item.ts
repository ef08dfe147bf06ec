import type { Release } from '../release.ts';
import { imdbIdOf, numberingOf, resolutionOf } from './content-fields.ts';
import { readDate } from './date.ts';
import { fieldsOf, firstOf, type FeedEntry } from './entry.ts';
import { freeleechEndOf, type TimeContext } from './freeleech-end.ts';
import { linksOf } from './link.ts';
import { decodeReferences, folded, stripTags, visibleText } from './markup.ts';
import { sizeOf } from './size.ts';
import { freeleechOf, leechersOf, minRatioOf, minSeedSecondsOf, seedersOf } from './swarm.ts';

export interface ItemContext extends TimeContext {
  /** Where the feed came from, for relative links. */
  url?: string | undefined;
  source?: string | null | undefined;
}

const MAX_TITLE_LENGTH = 1000;
const MAX_DESCRIPTION_LENGTH = 100_000;
const MAX_KEPT_DESCRIPTION_LENGTH = 20_000;
const MAX_GUID_LENGTH = 2000;
const MAX_CATEGORIES = 30;
const DATE_FIELDS = [
  'pubdate',
  'published',
  'publishdate',
  'date',
  'issued',
  'added',
  'created',
  'createdat',
  'updated',
  'modified',
];

const CATEGORY_LABEL = /^(?:category|分[类類]|[类類][别別型]) ?: ?/i;
const CATEGORY_IN_TEXT = /(?:\bcategory|分[类類]) ?: ?([^\n|;]{1,100})/i;
const NEXT_LABEL = /(?: [/-])? \p{L}{1,20} ?:/u;

/** Forces a copy: V8 keeps a whole document alive as long as a slice of it lives, and releases outlive their poll. */
const detached = (text: string): string => ` ${text}`.slice(1);

function titleOf(entry: FeedEntry): string | undefined {
  const field = fieldsOf(entry, ['title']).find(({ text }) => text.trim() !== '');
  if (!field) return undefined;
  const written = field.text.trim().slice(0, MAX_TITLE_LENGTH);
  // Many sites escape a title twice, or escape it and then wrap it in CDATA.
  return decodeReferences(/html/i.test(field.attributes.get('type') ?? '') ? stripTags(written) : written)
    .replace(/(?![\n\t])\p{Cc}/gu, '')
    .replaceAll('\u00a0', ' ')
    .trim();
}

function categoriesOf(entry: FeedEntry, description: string): string[] {
  const names = fieldsOf(entry, ['category', 'categoryid', 'subject'])
    .slice(0, MAX_CATEGORIES)
    .flatMap(({ text, attributes }) => [text, attributes.get('label') ?? '', attributes.get('term') ?? ''])
    .filter((name) => name !== '')
    .map((name) => decodeReferences(name.trim().slice(0, 200)).replace(/\s+/g, ' ').replace(CATEGORY_LABEL, ''))
    .filter((name) => name !== '');
  if (names.length > 0) return [...new Set(names)];
  const named = CATEGORY_IN_TEXT.exec(description)?.[1]?.split(NEXT_LABEL, 1)[0]?.trim();
  return named ? [named] : [];
}

/** The feed's own id for the item. A nested `id` belongs to another element, and the site's own address is not an id. */
export function guidOf(entry: FeedEntry): string | null {
  const ids = [...fieldsOf(entry, ['guid']), ...fieldsOf(entry, ['id', 'about']).filter(({ own }) => own)];
  const id = ids.map(({ text }) => text.trim()).find((text) => text !== '' && text !== entry.siteLink);
  return id?.slice(0, MAX_GUID_LENGTH) ?? null;
}

export function releaseOf(entry: FeedEntry, context: ItemContext): Release {
  const markup = fieldsOf(entry, ['description', 'summary', 'encoded', 'content'])
    .map(({ text }) => text)
    .join('\n')
    .slice(0, MAX_DESCRIPTION_LENGTH);
  const description = visibleText(markup);
  const { link, infohash, magnet, length } = linksOf(entry, markup, context.url);
  const title = titleOf(entry) ?? magnet?.name?.slice(0, MAX_TITLE_LENGTH) ?? '';
  const foldedTitle = folded(title);
  const seeders = seedersOf(entry, foldedTitle, description);
  const freeleech = freeleechOf(entry, foldedTitle, description);
  const freeleechUntil = freeleech === false ? null : freeleechEndOf(entry, [foldedTitle, description], context);
  const resolution = resolutionOf(entry, description);
  return {
    title: detached(title),
    link: link && detached(link),
    infohash: infohash && detached(infohash),
    sizeBytes: sizeOf(entry, { title: foldedTitle, description, length, magnetHint: magnet?.sizeHint ?? null }),
    publishedAt: firstOf(entry, DATE_FIELDS, (text) => readDate(text, context.zoneOffsetMinutes)),
    seeders,
    freeleech,
    source: context.source ?? null,
    categories: categoriesOf(entry, description).map(detached),
    minSeedSeconds: minSeedSecondsOf(entry),
    minRatio: minRatioOf(entry, description),
    leechers: leechersOf(entry, foldedTitle, description, seeders),
    freeleechUntil,
    imdbId: imdbIdOf(entry, markup),
    ...numberingOf(entry, description),
    resolution: resolution && detached(resolution),
    description: detached(markup.trim().slice(0, MAX_KEPT_DESCRIPTION_LENGTH)) || null,
  };
}
