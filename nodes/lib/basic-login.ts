import { unescape } from 'node:querystring';

/** The value of an `Authorization` header. */
export const basicLogin = (username: string, password: string): string =>
  `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;

/** The same for the login inside a URL, if it has one. */
export const basicLoginIn = ({ username, password }: URL): string | undefined =>
  username || password ? basicLogin(unescape(username), unescape(password)) : undefined;
