import { codeOf, Fault } from '../../lib/fault.ts';
import { badSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';

/** Where a broker is and how to log in, under the option names of the `mqtt` package. */
export interface BrokerAddress {
  protocol: 'mqtt' | 'mqtts';
  host: string;
  port: number;
  protocolVersion: 4 | 5;
  username?: string | undefined;
  password?: string | undefined;
  /** PEM. It replaces the authorities that Node.js trusts. */
  ca?: string | undefined;
}

const PROTOCOLS: Record<string, BrokerAddress['protocol']> = {
  'mqtt:': 'mqtt',
  'tcp:': 'mqtt',
  'mqtts:': 'mqtts',
  'ssl:': 'mqtts',
};

export function readAddress(url: string, rest: Omit<BrokerAddress, 'protocol' | 'host' | 'port'>): BrokerAddress {
  const whole = url.includes('://') ? url : `mqtt://${url}`;
  const parsed = URL.canParse(whole) ? new URL(whole) : undefined;
  const protocol = parsed && PROTOCOLS[parsed.protocol];
  if (!protocol || parsed.hostname === '') {
    throw badSetting('url', t('mqtt.badUrl'));
  }
  if (parsed.username !== '' || parsed.password !== '') {
    throw badSetting('url', t('mqtt.loginInUrl'));
  }
  if (rest.ca !== undefined && !rest.ca.includes('-----BEGIN CERTIFICATE-----'))
    throw badSetting('ca', t('mqtt.badCa'));
  if (rest.ca !== undefined && protocol === 'mqtt') throw badSetting('url', t('mqtt.caNeedsTls'));
  if (rest.password !== undefined && rest.username === undefined)
    throw badSetting('username', t('mqtt.usernameNeeded'));
  const port = Number(parsed.port) || (protocol === 'mqtts' ? 8883 : 1883);
  return { protocol, host: parsed.hostname.replace(/^\[|\]$/g, ''), port, ...rest };
}

/** Return codes of a refused connection, in MQTT 3.1.1 and in 5. */
const BAD_LOGIN: unknown[] = [4, 5, 134, 135];
const BAD_VERSION: unknown[] = [1, 132];

/** Why a connection failed or ended. */
export function connectionFault(error: unknown, { host, port }: BrokerAddress): Fault {
  if (error instanceof Fault) return error;
  const at = `${host}:${port}`;
  const returned = (error as { code?: unknown } | undefined)?.code;
  const code = codeOf(error) ?? 'connection closed';
  if (BAD_LOGIN.includes(returned)) return new Fault('wrong_password', t('mqtt.loginRefused', { at }));
  if (BAD_VERSION.includes(returned)) {
    return new Fault('wrong_version', t('mqtt.wrongVersion', { at }));
  }
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)) {
    return new Fault('certificate', t('mqtt.untrustedCertificate', { at, code }));
  }
  return new Fault('unreachable', t('mqtt.unreachable', { at, code }));
}
