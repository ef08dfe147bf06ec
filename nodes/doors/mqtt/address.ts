import { codeOf, Fault } from '../../lib/fault.ts';
import { badSetting } from '../../lib/settings.ts';

/** Where a broker is and how to log in, in the words of the `mqtt` package. */
export interface Address {
  protocol: 'mqtt' | 'mqtts';
  host: string;
  port: number;
  protocolVersion: 4 | 5;
  username?: string | undefined;
  password?: string | undefined;
  /** PEM. It replaces the authorities that Node.js trusts. */
  ca?: string | undefined;
}

const PROTOCOLS: Record<string, Address['protocol']> = {
  'mqtt:': 'mqtt',
  'tcp:': 'mqtt',
  'mqtts:': 'mqtts',
  'ssl:': 'mqtts',
};

export function readAddress(url: string, rest: Omit<Address, 'protocol' | 'host' | 'port'>): Address {
  const whole = url.includes('://') ? url : `mqtt://${url}`;
  const parsed = URL.canParse(whole) ? new URL(whole) : undefined;
  const protocol = parsed && PROTOCOLS[parsed.protocol];
  if (!protocol || parsed.hostname === '') {
    throw badSetting(
      'url',
      'must be the address of a broker, starting with mqtt or mqtts',
      '必须是 MQTT 服务器的地址，以 mqtt 或 mqtts 开头',
    );
  }
  if (parsed.username !== '' || parsed.password !== '') {
    throw badSetting(
      'url',
      'cannot hold a login, since flows are saved unencrypted; use the username and password fields',
      '不能包含登录信息，因为流程是明文保存的；请填写用户名和密码栏',
    );
  }
  if (rest.ca !== undefined && !rest.ca.includes('-----BEGIN CERTIFICATE-----'))
    throw badSetting('ca', 'must be the text of a PEM certificate', '必须是 PEM 证书的文本');
  if (rest.ca !== undefined && protocol === 'mqtt')
    throw badSetting('url', 'must start with mqtts when a CA is given', '在填写了 CA 时必须以 mqtts 开头');
  if (rest.password !== undefined && rest.username === undefined)
    throw badSetting('username', 'is needed with a password', '在填写了密码时不能为空');
  const port = Number(parsed.port) || (protocol === 'mqtts' ? 8883 : 1883);
  return { protocol, host: parsed.hostname.replace(/^\[|\]$/g, ''), port, ...rest };
}

/** Return codes of a refused connection, in MQTT 3.1.1 and in 5. */
const BAD_LOGIN: unknown[] = [4, 5, 134, 135];
const BAD_VERSION: unknown[] = [1, 132];

/** Why a connection failed or ended. */
export function explain(error: unknown, { host, port }: Address): Fault {
  if (error instanceof Fault) return error;
  const at = `${host}:${port}`;
  const returned = (error as { code?: unknown } | undefined)?.code;
  const code = codeOf(error) ?? 'connection closed';
  if (BAD_LOGIN.includes(returned))
    return new Fault('wrong_password', `The broker refused the login (${at}).`, `MQTT 服务器拒绝了登录（${at}）。`);
  if (BAD_VERSION.includes(returned)) {
    return new Fault(
      'wrong_version',
      `The broker does not speak this MQTT version (${at}).`,
      `MQTT 服务器不支持此协议版本（${at}）。`,
    );
  }
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)) {
    return new Fault(
      'certificate',
      `The broker's certificate is not trusted (${at}, ${code}).`,
      `MQTT 服务器的证书不受信任（${at}，${code}）。`,
    );
  }
  return new Fault(
    'unreachable',
    `The broker is unreachable (${at}, ${code}).`,
    `无法连接 MQTT 服务器（${at}，${code}）。`,
  );
}
