import { render, t, verbatim, type Text } from '../locales/text.ts';

/**
 * Something went wrong, with a stable code and a sentence that names the cause. It never holds a secret, and so has
 * no `cause`: a library's error can carry the request, with its URL and headers.
 */
export class Fault extends Error {
  readonly code: string;
  readonly text: Text;

  constructor(code: string, text: Text) {
    super(render(text, 'en'));
    this.name = 'Fault';
    this.code = code;
    this.text = text;
  }
}

/** The caller's input or rights are the cause. The gate answers `refused` instead of `failed`. */
export class Refusal extends Fault {}

/** The sentence for anything that was thrown. Foreign text still has to be redacted before it is shown. */
export function causeOf(error: unknown): Text {
  if (error instanceof Fault) return error.text;
  if (codeOf(error) === 'MODULE_NOT_FOUND') return t('common.partMissing');
  return verbatim(error instanceof Error ? error.message : String(error));
}

/** The `code` of a fault or of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}
