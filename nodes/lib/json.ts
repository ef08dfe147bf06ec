export function isRecord(value: unknown): value is Record<string, unknown> {
  // The tag also recognises objects made in a function node, which have another realm's prototype.
  return Object.prototype.toString.call(value) === '[object Object]';
}

export const recordOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** A form leaves an unset property out, or saves it empty. Zero and false are values. */
export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

/** Parses JSON, or gives `undefined`. The parser's own message is dropped because it quotes the input. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
