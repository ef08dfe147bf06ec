import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { memoize } from '../../lib/recent.ts';
import type { Torrents } from './parts.ts';

// Labels are compared loosely here, since a miss lets a torrent be deleted and a false match only keeps one.

/** Matched after NFKC, which turns the full-width separators into these. */
const SEPARATORS = /[,;|、。\t\r\n]/;
const INVISIBLE = /(?![\t\r\n])[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/gu;
const QUOTES_AROUND = /^[ `\p{Quotation_Mark}《》【】[\]]+|[ `\p{Quotation_Mark}《》【】[\]]+$/gu;

/** Drops differences of case and width, and invisible characters. By way of upper case, so that ß is ss. */
const fold = (text: string): string =>
  text
    .toLowerCase()
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('i\u0307', 'i');

/** A category and its subcategories, as `keep/films`. Empty when the text is only punctuation. */
const categoryOf = (folded: string): string =>
  folded
    .split(/[/\\]/)
    .map((level) => level.replace(/\s+/g, ' ').replace(QUOTES_AROUND, ''))
    .filter((level) => level !== '' && level !== '*')
    .join('/');

/** What a text may mean: one label, or several with separators between them. */
const readingsOf = memoize(2000, (text): string[] => {
  const folded = fold(text);
  return [folded, ...[folded, ...folded.split(SEPARATORS)].map(categoryOf).filter((category) => category !== '')];
});

function covers(protectLabel: string, label: string): boolean {
  const readings = readingsOf(label);
  return readingsOf(protectLabel).some((wanted) =>
    readings.some((each) => each === wanted || (wanted !== '' && each.startsWith(`${wanted}/`))),
  );
}

/** Whether one of the labels is a protect label, or a subcategory of one. */
export const hasProtectLabel = (protectLabels: readonly string[], labels: readonly string[]): boolean =>
  labels.some((label) => protectLabels.some((protectLabel) => covers(protectLabel, label)));

/** By the protect labels of every hub that uses the downloader's client. */
export const isProtected = (
  { protections }: Pick<Torrents, 'protections'>,
  downloader: Downloader,
  { labels }: Pick<Torrent, 'labels'>,
): boolean => protections.of(downloader).some(({ protectLabels }) => hasProtectLabel(protectLabels, labels));
