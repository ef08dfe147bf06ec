/** What an HTTP status can mean, the most specific first. */
const MEANINGS = [
  ['unauthorized', (status) => status === 401],
  ['loginRefused', (status) => status === 401 || status === 403],
  ['notFound', (status) => status === 404],
  ['gone', (status) => status === 410],
  ['timedOut', (status) => status === 408],
  ['rateLimited', (status) => status === 429],
  ['unavailable', (status) => status === 503],
  ['proxyError', (status) => status >= 502],
  ['serverError', (status) => status >= 500],
  ['clientError', (status) => status >= 400 && status < 500],
  ['redirect', (status) => status >= 300 && status < 400],
] as const satisfies [string, (status: number) => boolean][];

type StatusMeaning = (typeof MEANINGS)[number][0];

/** Picks the case for the most specific meaning of `status` that has one, and otherwise `other`. */
export function byStatus<Cases extends Partial<Record<StatusMeaning, unknown>> & { other: unknown }>(
  status: number,
  cases: Cases & Record<Exclude<keyof Cases, StatusMeaning | 'other'>, never>,
): Cases[keyof Cases] {
  const meaning = MEANINGS.find(([name, applies]) => name in cases && applies(status))?.[0] ?? 'other';
  return cases[meaning] as Cases[keyof Cases];
}
