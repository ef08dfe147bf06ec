import { decodeHTMLStrict } from 'entities/lib/decode.js';

/** A name in the wrong letter case still counts. An invalid code point gives nothing, rather than U+FFFD in a title. */
function characterFor(reference: string): string {
  const written = [reference, reference.toLowerCase()].find((form) => decodeHTMLStrict(form) !== form);
  return written === undefined ? reference : decodeHTMLStrict(written).replace('\ufffd', '');
}

/** One round of XML's and HTML's fixed references. A bare ampersand stays, so `?a=1&copy=2` is still a link. */
export function decodeReferences(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:#\d{1,8}|#x[\da-f]{1,8}|[a-z][a-z\d]{1,7});/gi, characterFor);
}

export const stripTags = (html: string): string => html.replace(/<\/?[a-z][^<>]*>/gi, '');

/**
 * Folds full-width forms and leaves single spaces. Lines are kept. `normalize` is not used because it takes quadratic
 * time on a long run of combining marks.
 */
export const folded = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\s{2,}|[^\S \n]/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
    .trim();

/** What a reader would see of HTML or BBCode. */
export function visibleText(markup: string): string {
  const text = markup.includes('<')
    ? stripTags(markup.replace(/<\/?(?:br|p|div|li|tr|h\d)\b[^<>]*>/gi, '\n').replace(/<\/t[dh]>/gi, ' '))
    : markup;
  return folded(
    decodeReferences(text).replace(/\[\/?(?:[biu]|color|size|font|center|quote|code)(?:=[^[\]]{0,40})?\]/gi, ''),
  );
}
