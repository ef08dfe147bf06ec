// Each filter takes one kind of thing out of a text, by its form. `screen.ts` combines them.
import { scrubForeign } from '../../lib/scrub.ts';
import { HIDDEN, hideTypedSecrets } from '../../lib/secret-names.ts';
import { scrubCodes } from '../plans/codes.ts';

export const HIDDEN_PATH = '[path]';

/** A path may hold spaces, so it is taken to run to the next quote, separator or line end. */
const PATH = /(?<![\w:/.])(?:~?\/(?![\d\s/])[^\s/"']{1,255}\/|~\/|[a-z]:[\\/](?!\/)|\\\\\w)[^"'\n:,;，。；]*/gi;

export const hidePaths = (text: string): string => text.replace(PATH, HIDDEN_PATH);

const PATH_START = /(?<![\w:/])(?:\/[^\s/]+\/|[a-z]:[\\/]|\\\\)/i;

/**
 * Text with a path in it must be quoting a client or the system, and so gets `scrubForeign`. Other text is unchanged.
 */
export const scrubIfForeign = (text: string): string => (PATH_START.test(text) ? scrubForeign(text) : text);

/** Hides the code in `/confirm <code>`, `/abort <code>` and the action of a notification's button. */
export const hideCommandCodes = (text: string): string =>
  text.replace(/(\/(?:confirm|abort)[ :]+|STEWARD_(?:CONFIRM|ABORT)_)\S+/gi, `$1${HIDDEN}`);

/** An approval code has no vowels, and is also accepted in two halves. */
const HALVES = /(?<![a-z\d])([^\Waeiou_]{4})[ -]([^\Waeiou_]{4})(?![a-z\d])/gi;

/** Hides whatever could be an approval code, with or without its command. */
export const hideTypedCodes = (text: string): string =>
  scrubCodes(text).replace(HALVES, (found, a: string, b: string) => (scrubCodes(a + b) === a + b ? found : HIDDEN));

/** A long run of letters and digits is a key, unless it stands alone and has the form of a torrent's id. */
const LONG_TOKEN = /[/=]?[a-z\d]{20,}/gi;

export const hideKeys = (text: string): string =>
  hideTypedSecrets(text).replace(LONG_TOKEN, (token) =>
    /^[a-f\d]{40}$/i.test(token) || !/\d/.test(token) ? token : HIDDEN,
  );

/** Keeps lines and tabs. Takes out what could move a cursor, recolour a terminal or reorder text. */
export const withoutControls = (text: string): string => text.replace(/(?![\n\t\u200d])[\p{Cc}\p{Cf}]/gu, '');
