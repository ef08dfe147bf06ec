// Names that mark a value as a secret. Where hiding too much does little harm, more names are included.

export const HIDDEN = '[hidden]';

/** These count everywhere. */
const CERTAIN = 'password|token|secret';
/** For what a person types, where a bare "key" would hide the rest of "Monkey: King". */
const TYPED = `${CERTAIN}|pass|passkey|authkey|rsskey|api_?key|passwort|kennwort|api.?schlüssel|密[码碼钥鑰]|口令`;
const LIKELY = `${CERTAIN}|pass|key`;
/** Trackers also call a passkey `auth` or `pid`. */
const IN_LINKS = `${LIKELY}|auth|pid`;

const TYPED_VALUE = new RegExp(String.raw`((?:${TYPED})\s*[=:：]\s*)[^\s&，。]+`, 'gi');
const PRINTED_VALUE = new RegExp(String.raw`((?:${LIKELY})(?:=|": ?"))[^\s&"']+`, 'gi');
const QUOTED_VALUE = new RegExp(String.raw`((?:${IN_LINKS})=)[^\s&"')]+`, 'gi');
const PARAMETER = new RegExp(`${IN_LINKS}|sign`, 'i');
const ARGUMENT = new RegExp(`${LIKELY}|auth|cookie|^(code|file|folder|path)$`, 'i');
const FIELD = new RegExp(
  `${CERTAIN}|pass(wd|key|phrase)|(api|auth|rss|private).?key|cookie|authorization|(^|_)(pass|code)$`,
  'i',
);

/** Hides the value of `password: x` or `passkey=x` in a sentence. */
export const hideTypedSecrets = (text: string): string => text.replace(TYPED_VALUE, `$1${HIDDEN}`);

/** Hides the value of `key=x` or `"key": "x"` in a program's output. */
export const hidePrintedSecrets = (text: string): string => text.replace(PRINTED_VALUE, `$1${HIDDEN}`);

/** Hides the value of `key=x` where a client, tracker or server quotes a part of a link. */
export const hideQuotedSecrets = (text: string): string => text.replace(QUOTED_VALUE, `$1${HIDDEN}`);

/** For the name of a query parameter or a cookie. */
export const isSecretParameter = (name: string): boolean => PARAMETER.test(name);

/** For the name of an argument that is about to be logged. Approval codes and paths count too. */
export const isSecretArgument = (name: string): boolean => ARGUMENT.test(name);

/** For the name of a field in a result, where `author`, `key` and `passed` are data that the caller needs. */
export const isSecretField = (name: string): boolean => FIELD.test(name);
