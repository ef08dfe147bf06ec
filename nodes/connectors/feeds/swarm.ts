import { fieldsOf, firstOf, type FeedEntry } from './entry.ts';

const COUNT = String.raw`(\d{1,3}(?:[,.]\d{3}){1,2}|\d{1,9})(?![\d%]|\.\d)`;
const CHINESE = '(?:做[种種](?:人?[数數]|者)?|[种種]子[数數]|上[传傳]者[数數])';

const CHINESE_LEECHERS = '(?:下[载載](?:人[数數]|者[数數]?|中)|吸血(?:[数數]|者)?)';

const spellings = (word: string): RegExp[] =>
  [
    String.raw`(?:\b${word}(?:\(s\))?|${CHINESE})[ .]{0,30}[:=([][\s([]{0,3}${COUNT}`,
    String.raw`(?<![\w.,]|leechers? )(?:${COUNT}|no) ?(?:${word}\b|人做[种種])`,
    String.raw`(?:\b${word} |${CHINESE} ?)${COUNT}`,
    String.raw`\bS ?: ?${COUNT}[ ,/|]{0,3}L ?:`,
  ].map((source) => new RegExp(source, 'i'));

const SEEDERS = [...spellings('seeders?'), new RegExp(String.raw`\bseeds ?: ?${COUNT}`, 'i')];
/** "Seed" is also a word in titles, so it counts only in a text that mentions leechers or peers. */
const SEEDS = spellings('seed(?:er)?s?');

const countOf = (digits: string): number => Number(digits.replace(/[,.]/g, ''));

function seedersInText(text: string): number | null {
  if (!/seed|[种種传傳]|\bS ?:/i.test(text)) return null;
  for (const pattern of /leech|peers/i.test(text) ? SEEDS : SEEDERS) {
    const match = pattern.exec(text);
    if (match) return countOf(match[1] ?? '0');
  }
  return null;
}

const wholeCount = (text: string): number | null =>
  /^(?:\d{1,9}|\d{1,3}(?:[,.]\d{3}){1,2})$/.test(text) ? countOf(text) : null;

export function seedersOf(entry: FeedEntry, title: string, description: string): number | null {
  const inField = (text: string): number | null => seedersInText(text.slice(0, 200));
  return (
    firstOf(entry, ['seeders', 'seeds', 'seed', 'seeder', 'numseeders'], (text) => wholeCount(text) ?? inField(text)) ??
    firstOf(entry, ['status', 'stats'], inField) ??
    seedersInText(description) ??
    seedersInText(title)
  );
}

const LEECHERS = [
  String.raw`(?:\bleech(?:er)?s?(?:\(s\))?|${CHINESE_LEECHERS})(?<!free[ _-]?leech)[ .]{0,30}[:=([][\s([]{0,3}${COUNT}`,
  String.raw`(?<![\w.,]|seed(?:er)?s? )(?:${COUNT}|no) ?(?:leech(?:ers?|s)\b|人下[载載])`,
  String.raw`\bleechers ${COUNT}`,
  String.raw`\bS ?: ?\d[\d,.]{0,10}[ /|]{0,3}L ?: ?${COUNT}`,
  String.raw`做[种種][数數]? ?: ?\d{1,9}[ ,/|\n]{0,3}下[载載][数數]? ?: ?${COUNT}`,
].map((source) => new RegExp(source, 'i'));

function leechersInText(text: string): number | null {
  if (!/leech|下[载載]|吸血|L ?:/i.test(text)) return null;
  for (const pattern of LEECHERS) {
    const match = pattern.exec(text);
    if (match) return countOf(match[1] ?? '0');
  }
  return null;
}

/** Torznab's `peers` counts the seeders too. A tracker's own `peers` element does not. */
function leechersAmongPeers(entry: FeedEntry, seeders: number | null): number | null {
  const [field] = fieldsOf(entry, ['peers']);
  const peers = field ? wholeCount(field.text.trim()) : null;
  if (peers === null || !field?.attributes.has('value')) return peers;
  return seeders === null || peers < seeders ? null : peers - seeders;
}

export function leechersOf(
  entry: FeedEntry,
  title: string,
  description: string,
  seeders: number | null,
): number | null {
  const inField = (text: string): number | null => leechersInText(text.slice(0, 200));
  return (
    firstOf(
      entry,
      ['leechers', 'leeches', 'leechs', 'leech', 'leecher', 'numleechers'],
      (text) => wholeCount(text) ?? inField(text),
    ) ??
    leechersAmongPeers(entry, seeders) ??
    firstOf(entry, ['status', 'stats'], inField) ??
    leechersInText(description) ??
    leechersInText(title)
  );
}

const FREE = String.raw`free[ _-]?leech`;
const ANSWERED = new RegExp(String.raw`(?:${FREE}|免[费費]) ?[:=] ?([a-z]{1,5}\b|\d{1,3}%?|[是否])`, 'i');
const PARTLY = new RegExp(
  String.raw`(?<!\d)\d\d? ?% ?${FREE}|${FREE}[ (]{0,2}\d\d? ?%|\b(?:not?|non)[ -]${FREE}|half[ -]?leech|[[【](?:2x ?)?\d\d% ?(?:free)?[\]】]`,
  'i',
);
const TAGGED = /[[【] ?(?:2x ?)?(?:free|fl|免[费費])(?: ?2x)? ?[\]】]/i;
const IN_TITLE = new RegExp(String.raw`\b${FREE}\b`, 'i');
const SET_APART = new RegExp(String.raw`(?:^|[\n[(|;/,-]) ?(?:100% )?${FREE}!? ?(?:$|[\n\])|;/,-])`, 'i');

function answerOf(text: string): boolean | null {
  if (/^(?:1|true|yes|y|100%?|是|free(?:leech)?)$/i.test(text)) return true;
  return /^(?:\d\d?%?|false|no|n|none|否)$/i.test(text) ? false : null;
}

function freeleechInText(text: string, mention: RegExp): boolean | null {
  if (!/free|leech|免|fl|%/i.test(text)) return null;
  const answer = answerOf(ANSWERED.exec(text)?.[1] ?? '');
  if (answer !== null) return answer;
  if (PARTLY.test(text)) return false;
  return TAGGED.test(text) || mention.test(text) ? true : null;
}

const decimalOf = (text: string): number | null =>
  /^\d{1,12}(?:[.,]\d{1,20})?$/.test(text) ? Number(text.replace(',', '.')) : null;

/** True only when none of the download counts against the ratio. A discount is `false`, and no mention is `null`. */
export function freeleechOf(entry: FeedEntry, title: string, description: string): boolean | null {
  const factor = firstOf(entry, ['downloadvolumefactor'], decimalOf);
  if (factor !== null) return factor === 0;
  const answer = firstOf(entry, ['freeleech', 'free', 'freetorrent'], answerOf);
  if (answer !== null) return answer;
  const tags = fieldsOf(entry, ['tag', 'category']);
  if (tags.some(({ text }) => /^free[ _-]?leech$/i.test(text.trim()))) return true;
  return freeleechInText(title, IN_TITLE) ?? freeleechInText(description, SET_APART);
}

export const minSeedSecondsOf = (entry: FeedEntry): number | null =>
  firstOf(entry, ['minimumseedtime', 'minseedtime'], decimalOf);

const RATIO_IN_TEXT =
  /(?:\b(?:min(?:imum|\.)?|required) ?(?:share |seed )?ratio|最低分享率) ?: ?(\d{1,3}(?:[.,]\d{1,3})?)(?![\d%])/i;

export const minRatioOf = (entry: FeedEntry, description: string): number | null =>
  firstOf(entry, ['minimumratio', 'minratio'], decimalOf) ?? decimalOf(RATIO_IN_TEXT.exec(description)?.[1] ?? '');
