import { isUtf8 } from 'node:buffer';

const ALIASES: Record<string, string> = { cp936: 'gbk', ms936: 'gbk', cp950: 'big5', cp932: 'shift_jis' };

/** The standard name for a label such as `GB2312`, or `undefined` if the runtime does not know it. */
function charsetOf(label: string | undefined): string | undefined {
  if (!label) return undefined;
  try {
    const { encoding } = new TextDecoder(ALIASES[label.toLowerCase()] ?? label);
    // Pages labelled GB2312 or GBK use characters from the larger set freely.
    return encoding === 'gbk' ? 'gb18030' : encoding;
  } catch {
    return undefined;
  }
}

// Some Node versions read windows-1252 as Latin-1, which turns its quotes and dashes into control characters.
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

export function decodeAs(bytes: Buffer, charset: string): string {
  if (charset !== 'windows-1252') return new TextDecoder(charset).decode(bytes);
  return bytes.toString('latin1').replace(/[\u0080-\u009f]/g, (mark) => WINDOWS_1252.charAt(mark.charCodeAt(0) - 0x80));
}

const SAMPLE_BYTES = 256 * 1024;
const countMatched = (text: string, pattern: RegExp): number => text.length - text.replace(pattern, '').length;

/** The part from the first byte outside ASCII, which is where encodings start to differ. */
function sampleOf(bytes: Buffer): Buffer {
  let start = 0;
  while (start < bytes.length && (bytes[start] ?? 0) < 0x80) start += 1;
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

/** The share of characters outside ASCII that the charset cannot read. */
function unreadableShare(sample: Buffer, charset: string): number {
  const text = decodeAs(sample, charset);
  return countMatched(text, /[\ufffd\ue000-\uf8ff]/g) / Math.max(1, countMatched(text, /[\u0080-\uffff]+/g));
}

/** Shares of the byte pairs that start outside ASCII. */
interface Pairs {
  count: number;
  /** Both bytes are outside ASCII, which is rare in Western text. */
  high: number;
  /** In the block where the encoding keeps its everyday characters. */
  gbk: number;
  big5: number;
}

/** Nearly any Big5 text is also valid GBK, so validity cannot tell them apart, but these shares do. */
function pairsIn(sample: Buffer): Pairs {
  let [count, high, gbk, big5] = [0, 0, 0, 0];
  for (let at = 0; at < sample.length; at += 1) {
    const lead = sample[at] ?? 0;
    if (lead < 0x80) continue;
    const trail = sample[++at] ?? 0;
    count += 1;
    if (trail >= 0x80) high += 1;
    if (trail >= 0xa1 && ((lead >= 0xb0 && lead <= 0xd7) || (lead >= 0xa1 && lead <= 0xa3))) gbk += 1;
    if (trail >= 0x40 && lead >= 0xa1 && lead <= 0xc6) big5 += 1;
  }
  return { count, high: high / count, gbk: gbk / count, big5: big5 / count };
}

/** Big5 ends about two pairs in five with an ASCII byte, and everyday GBK ends none so. */
function contradicts(pairs: Pairs, charset: string): boolean {
  if (charset === 'gb18030') return pairs.big5 > 0.9 && pairs.high < 0.85 && pairs.gbk <= 0.5;
  return charset === 'big5' && pairs.count >= 12 && pairs.high === 1 && pairs.gbk > pairs.big5;
}

function guessCharset(sample: Buffer, pairs: Pairs, labelledWestern: boolean): string {
  if (pairs.high < 0.25 || (labelledWestern && Math.max(pairs.gbk, pairs.big5) < 0.6)) return 'windows-1252';
  const charset = pairs.big5 > pairs.gbk && (pairs.high < 1 || pairs.count < 12) ? 'big5' : 'gb18030';
  return unreadableShare(sample, charset) < 0.2 ? charset : 'windows-1252';
}

/**
 * Decodes text whose labels may be wrong or missing. Valid UTF-8 is UTF-8, because text in another encoding almost
 * never is by chance. Otherwise the first label that fits counts, and without one the bytes decide.
 */
export function decodeText(bytes: Buffer, labels: (string | undefined)[] = []): string {
  const named = labels.map(charsetOf).filter((name): name is string => name?.startsWith('utf-') === false);
  if (isUtf8(bytes)) {
    const text = bytes.toString('utf8');
    // A short GBK text can be valid UTF-8, but then it has only two-byte sequences and no Chinese.
    const isReallyGbk = named[0] === 'gb18030' && /[\u0180-\u07ff]/.test(text) && !/[\u0800-\uffff]/.test(text);
    return isReallyGbk ? decodeAs(bytes, 'gb18030') : text;
  }
  const sample = sampleOf(bytes);
  // Sites cut descriptions in the middle of a character, and the rest is still UTF-8.
  if (unreadableShare(sample, 'utf-8') < 0.25) return bytes.toString('utf8');
  const pairs = pairsIn(sample);
  // Servers say Latin-1 when they know nothing, so that label does not outrank the bytes.
  const fitting = named.find(
    (name) => name !== 'windows-1252' && !contradicts(pairs, name) && unreadableShare(sample, name) < 0.05,
  );
  return decodeAs(bytes, fitting ?? guessCharset(sample, pairs, named.includes('windows-1252')));
}
