import { iso } from '../../lib/clock.ts';
import { DAY, HOUR, MINUTE } from '../../lib/units.ts';
import { readDate } from './date.ts';
import { firstOf, type FeedEntry } from './entry.ts';

/** No standard names this field. */
const FIELDS = new Set(
  ['freeleech', 'free', 'fl', 'discount', 'promotion'].flatMap((offer) =>
    ['until', 'end', 'ends', 'endtime', 'enddate', 'expires', 'expiry', 'deadline'].map((end) => offer + end),
  ),
);

const OFFER = String.raw`(?:\bfree(?:[ _-]?leech)?|\bFL|免[费費]|[优優]惠|促[销銷])`;
const ENDS = String.raw`(?:until|till|ends?|expires?|expiry|(?:time )?(?:left|remaining)|截止|到期|[结結]束|剩[余餘]|限[时時]|[至到])`;
const AFTER_LABEL = String.raw`(?: (?:on|at|in|date|time)\b|[时時][间間]|日期|[至到于於])? ?:? ?`;
const IN_TEXT = new RegExp(String.raw`${OFFER}[\]】]?[ :,([]{0,3}${ENDS}${AFTER_LABEL}([^\n|;()[\]【】<]{2,60})`, 'i');
/** Ends a date that more text follows: the next label, or the next sentence. */
const AFTER_DATE = /\. (?=\p{L})|[。!]| [/-] | \p{L}{2,20} ?:/u;

const TIME_LEFT =
  /^(?:(\d{1,3}) ?(?:d|days?|天)[ ,]*)?(?:(\d{1,4}) ?(?:h|hrs?|hours?|小?[时時])[ ,]*)?(?:(\d{1,4}) ?(?:m|mins?|minutes?|分[钟鐘]?))?(?![a-z\d])/i;

export interface TimeContext {
  /** Minutes east of UTC, for dates that name no zone. */
  zoneOffsetMinutes?: number | undefined;
  /** When the feed was fetched, from which "2 days left" is counted. */
  now?: number | undefined;
}

function timeIn(text: string, { zoneOffsetMinutes, now }: TimeContext): string | null {
  const [found, days = 0, hours = 0, minutes = 0] = TIME_LEFT.exec(text) ?? [];
  if (!found) return readDate((text.split(AFTER_DATE, 1)[0] ?? '').trim(), zoneOffsetMinutes);
  return now === undefined ? null : iso(now + Number(days) * DAY + Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** When an item's free-leech ends, as an ISO time. */
export function freeleechEndOf(entry: FeedEntry, texts: readonly string[], context: TimeContext): string | null {
  // An item has fewer fields than there are spellings of this one.
  const names = [...entry.fields.keys()].filter((name) => FIELDS.has(name));
  let end = firstOf(entry, names, (text) => timeIn(text.slice(0, 200), context));
  for (const text of texts) {
    const written = end === null && /free|fl|[免惠促]/i.test(text) ? IN_TEXT.exec(text)?.[1] : undefined;
    if (written !== undefined) end = timeIn(written, context);
  }
  return end;
}
