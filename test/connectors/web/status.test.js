import { expect, test } from 'vitest';
import { byStatus } from '../../../nodes/connectors/web/status.ts';

const casesFor = (...meanings) => Object.fromEntries([...meanings, 'other'].map((meaning) => [meaning, meaning]));

test.each([
  [401, ['unauthorized', 'loginRefused', 'clientError']],
  [403, ['loginRefused', 'clientError']],
  [404, ['notFound', 'clientError']],
  [408, ['timedOut', 'clientError']],
  [410, ['gone', 'clientError']],
  [429, ['rateLimited', 'clientError']],
  [502, ['proxyError', 'serverError']],
  [503, ['unavailable', 'proxyError', 'serverError']],
  [302, ['redirect']],
])('HTTP %i takes the most specific case that the caller has', (status, meanings) => {
  const picked = meanings.map((_, from) => byStatus(status, casesFor(...meanings.slice(from).reverse())));
  expect(picked).toEqual(meanings);
});

test.each([204, 400, 501])('HTTP %i takes `other` when no case applies', (status) => {
  expect(byStatus(status, casesFor('redirect', 'loginRefused', 'notFound', 'proxyError'))).toBe('other');
});
