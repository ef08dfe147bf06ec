import { expect, it } from 'vitest';
import * as names from '../../nodes/lib/secret-names.ts';

it.each(['password', 'passkey', 'authkey', 'rsskey', 'api_key', 'ApiKey', 'pass', 'token', 'secret'])(
  'takes %s for a secret everywhere',
  (name) => {
    for (const hide of [names.hideTypedSecrets, names.hidePrintedSecrets, names.hideQuotedSecrets])
      expect(hide(`a ${name}=hunter2&b=1`)).toBe(`a ${name}=[hidden]&b=1`);
    for (const isSecret of [names.isSecretParameter, names.isSecretArgument, names.isSecretField])
      expect(isSecret(name)).toBe(true);
  },
);

it('leaves titles and ordinary fields alone', () => {
  expect(names.hideTypedSecrets('Monkey: King')).toBe('Monkey: King');
  expect(['author', 'key', 'passed'].filter(names.isSecretField)).toEqual([]);
});

it.each(['Mein Passwort: ', 'Kennwort=', 'API-Schlüssel: ', '我的密码：', '密鑰:'])(
  'hides what is typed after %s',
  (name) => expect(names.hideTypedSecrets(`${name}sesame`)).toBe(`${name}[hidden]`),
);
