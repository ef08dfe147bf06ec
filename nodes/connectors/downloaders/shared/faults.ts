import { Fault } from '../../../lib/fault.ts';
import { scrubForeign } from '../../../lib/scrub.ts';
import { plain } from '../../../lib/plain.ts';
import { t } from '../../../locales/text.ts';
import { unsupported } from '../abilities.ts';
import { byStatus } from '../../web/status.ts';

/** The client that a fault is about. */
export interface ClientAtHost {
  client: string;
  host: string;
}

export const wrongPassword = ({ client, host }: ClientAtHost): Fault =>
  new Fault('wrong_password', t('downloaders.wrongLogin', { client, host }));

export const missingPassword = ({ client, host }: ClientAtHost): Fault =>
  new Fault('wrong_password', t('downloaders.missingLogin', { client, host }));

/** For a client that has a password but no username. */
export const refusedPassword = ({ client, host }: ClientAtHost, password: string): Fault =>
  password
    ? new Fault('wrong_password', t('downloaders.wrongPassword', { client, host }))
    : new Fault('wrong_password', t('downloaders.missingPassword', { client, host }));

export const v2Unsupported = ({ client }: ClientAtHost): Fault =>
  unsupported(t('downloaders.v2Unsupported', { client }));

/** `since` is the first version that reads hybrids. */
export const hybridUnsupported = ({ client }: ClientAtHost, since: string): Fault =>
  unsupported(t('downloaders.hybridUnsupported', { client, since }));

export const banned = ({ client, host }: ClientAtHost): Fault =>
  new Fault('banned', t('downloaders.banned', { client, host }));

export const badReply = ({ client, host }: ClientAtHost): Fault =>
  new Fault('bad_reply', t('downloaders.badReply', { host, client }));

/** `reason` is foreign text. */
export function rejected({ client, host }: ClientAtHost, reason: string): Fault {
  const shown = plain(scrubForeign(reason));
  return new Fault('rejected', t('downloaders.rejected', { client, host, reason: shown }));
}

/** For an answer to the first contact that the client itself would not give. */
export function wrongServer(server: ClientAtHost, status: number): Fault {
  const { client, host } = server;
  return byStatus(status, {
    unauthorized: () => new Fault('wrong_url', t('proxy.asksForLogin', { host, client })),
    serverError: () => failedStatus(server, status),
    redirect: () => new Fault('wrong_url', t('downloaders.redirected', { host, status, client })),
    other: () => new Fault('wrong_url', t('downloaders.wrongServer', { host, client, status })),
  })();
}

/** The body is left out: a proxy's error page quotes the URL. */
export function failedStatus(server: ClientAtHost, status: number): Fault {
  const { client, host } = server;
  return byStatus(status, {
    proxyError: () => new Fault('unreachable', t('downloaders.unreachableBehindProxy', { client, host, status })),
    other: () => rejected(server, `HTTP ${status}`),
  })();
}
