/** Tells one JSON value from an edited copy. It is no defence against forgery, but it also runs on a plain HTTP page. */
export function checksumOf(value: unknown): string {
  const text = JSON.stringify(value);
  let sum = 0;
  for (let at = 0; at < text.length; at += 1) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) >>> 0;
  return `${text.length}-${sum}`;
}
