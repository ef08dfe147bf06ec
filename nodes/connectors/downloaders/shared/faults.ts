import { Fault } from '../../../lib/fault.ts';
import { scrubForeign } from '../../../lib/scrub.ts';
import { plain } from '../../../lib/plain.ts';
import { t } from '../../../locales/text.ts';
import { unsupported } from '../abilities.ts';

/** Who a fault is about. */
export interface Peer {
  client: string;
  host: string;
}

export const wrongPassword = ({ client, host }: Peer): Fault =>
  new Fault('wrong_password', t('downloaders.wrongLogin', { client, host }));

export const missingPassword = ({ client, host }: Peer): Fault =>
  new Fault('wrong_password', t('downloaders.missingLogin', { client, host }));

/** For a client that has a password but no username. */
export const refusedSecret = ({ client, host }: Peer, password: string): Fault =>
  password
    ? new Fault('wrong_password', t('downloaders.wrongPassword', { client, host }))
    : new Fault('wrong_password', t('downloaders.missingPassword', { client, host }));

export const noV2 = ({ client }: Peer): Fault => unsupported(t('downloaders.v2Unsupported', { client }));

/** `since` is the first version that reads hybrids. */
export const misread = ({ client }: Peer, since: string): Fault =>
  unsupported(t('downloaders.hybridUnsupported', { client, since }));

export const banned = ({ client, host }: Peer): Fault => new Fault('banned', t('downloaders.banned', { client, host }));

export const badReply = ({ client, host }: Peer): Fault =>
  new Fault('bad_reply', t('downloaders.badReply', { host, client }));

/** `reason` is foreign text. */
export function rejected({ client, host }: Peer, reason: string): Fault {
  const shown = plain(scrubForeign(reason));
  return new Fault('rejected', t('downloaders.rejected', { client, host, reason: shown }));
}

/** For an answer to the first contact that the client itself would not give. */
export function stranger(peer: Peer, status: number): Fault {
  const { client, host } = peer;
  if (status >= 500) return failedStatus(peer, status);
  if (status >= 300 && status < 400) {
    return new Fault('wrong_url', t('downloaders.redirected', { host, status, client }));
  }
  return new Fault('wrong_url', t('downloaders.wrongServer', { host, client, status }));
}

/** The body is left out: a proxy's error page quotes the URL. */
export function failedStatus(peer: Peer, status: number): Fault {
  if (status < 502) return rejected(peer, `HTTP ${status}`);
  return new Fault(
    'unreachable',
    t('downloaders.unreachableBehindProxy', { client: peer.client, host: peer.host, status }),
  );
}
