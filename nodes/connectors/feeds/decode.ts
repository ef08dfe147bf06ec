import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { codeOf } from '../../lib/fault.ts';
import { decodeAs, decodeText } from '../web/charset.ts';
import { feedFault, MAX_FEED_BYTES } from './faults.ts';

/** A feed can be a .gz file, which no HTTP header announces. */
async function unpack(bytes: Buffer): Promise<Buffer> {
  if (bytes.length > MAX_FEED_BYTES) throw feedFault('too_large');
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: MAX_FEED_BYTES });
  } catch (error) {
    throw feedFault(codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? 'too_large' : 'feed_bad_gzip');
  }
}

/** Without a byte order mark, UTF-16 still shows in the zero byte of the document's first, ASCII, character. */
function wideCharset([first, second]: Buffer): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return undefined;
}

function decodeNarrow(bytes: Buffer, contentType: string): string {
  const opening = bytes.toString('latin1', 0, 1024);
  const labels = [
    /charset\s{0,9}=[\s"']{0,9}([\w-]{1,40})/i.exec(contentType)?.[1],
    /(?:encoding|charset)\s{0,9}=[\s"']{0,9}([\w-]{1,40})/i.exec(opening)?.[1],
  ];
  // A template saved with a byte order mark puts it in front of any encoding.
  return decodeText(opening.startsWith('\xef\xbb\xbf') ? bytes.subarray(3) : bytes, labels);
}

/** The text of a feed, with every line end as `\n`. */
export async function decodeFeed(body: Buffer, contentType = ''): Promise<string> {
  const bytes = await unpack(body);
  const wide = wideCharset(bytes);
  const text = wide ? decodeAs(bytes, wide) : decodeNarrow(bytes, contentType);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
