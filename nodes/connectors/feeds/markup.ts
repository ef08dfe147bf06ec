// In code point order from U+00A0.
const LATIN_1 = `nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3
  acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig
  Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash
  Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc
  euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute
  thorn yuml`;

const OTHERS = `amp& lt< gt> quot" apos' ndash– mdash— lsquo‘ rsquo’ sbquo‚ ldquo“ rdquo” bdquo„ hellip… bull• trade™ euro€
  prime′ larr← rarr→ hearts♥ infin∞ minus− OEligŒ oeligœ ScaronŠ scaronš YumlŸ ensp\u2002 emsp\u2003 thinsp\u2009`;

const NAMED = new Map([
  ...LATIN_1.split(/\s+/).map((name, index) => [name, String.fromCharCode(0xa0 + index)] as const),
  ...OTHERS.split(/[ \n]+/).map((pair) => [pair.slice(0, -1), pair.slice(-1)] as const),
]);

function characterFor(reference: string, name: string): string {
  if (!name.startsWith('#')) return NAMED.get(name) ?? NAMED.get(name.toLowerCase()) ?? reference;
  const point = Number(`0${name.slice(1)}`);
  const valid = point > 0 && point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
  return valid ? String.fromCodePoint(point) : '';
}

/** One round of XML's and HTML's fixed references. A bare ampersand stays, so `?a=1&copy=2` is still a link. */
export function decodeReferences(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(#\d{1,8}|#x[\da-f]{1,8}|[a-z][a-z\d]{1,7});/gi, characterFor);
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
