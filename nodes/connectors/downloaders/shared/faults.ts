import { Fault } from '../../../lib/fault.ts';
import { scrubForeign } from '../../../lib/scrub.ts';
import { plain } from '../../../lib/plain.ts';
import { unsupported } from '../abilities.ts';

/** Who a fault is about. */
export interface Peer {
  client: string;
  host: string;
}

export const wrongPassword = ({ client, host }: Peer): Fault =>
  new Fault(
    'wrong_password',
    `${client} at ${host} refused the username or password. It is not tried again until you correct it and deploy.`,
    `${host} 上的 ${client} 拒绝了用户名或密码。改正并重新部署之前不会再尝试。`,
  );

export const missingPassword = ({ client, host }: Peer): Fault =>
  new Fault(
    'wrong_password',
    `${client} at ${host} needs a username and password; enter them and deploy.`,
    `${host} 上的 ${client} 需要用户名和密码，请填写后重新部署。`,
  );

/** For a client that has a password but no username. */
export const refusedSecret = ({ client, host }: Peer, password: string): Fault =>
  password
    ? new Fault(
        'wrong_password',
        `${client} at ${host} refused the password. It is not tried again until you correct it and deploy.`,
        `${host} 上的 ${client} 拒绝了密码。改正并重新部署之前不会再尝试。`,
      )
    : new Fault(
        'wrong_password',
        `${client} at ${host} needs a password; enter it and deploy.`,
        `${host} 上的 ${client} 需要密码，请填写后重新部署。`,
      );

export const noV2 = ({ client }: Peer): Fault =>
  unsupported(
    `${client} cannot take this torrent, which is BitTorrent v2 only. Pick a v1 or hybrid version of it.`,
    `${client} 无法添加这个仅有 BitTorrent v2 格式的种子，请换用 v1 或混合格式的版本。`,
  );

/** `since` is the first version that reads hybrids. */
export const misread = ({ client }: Peer, since: string): Fault =>
  unsupported(
    `${client} cannot read this torrent; before ${since} it reads no hybrid ones. Update it, or pick a v1 version.`,
    `${client} 无法读取这个种子（${since} 之前的版本不支持混合格式）。请升级，或换用 v1 格式的版本。`,
  );

export const banned = ({ client, host }: Peer): Fault =>
  new Fault(
    'banned',
    `${client} at ${host} has banned this address after too many failed logins; restarting ${client} lifts the ban.`,
    `登录失败次数过多，${host} 上的 ${client} 已封禁本机地址；重启 ${client} 可以解除封禁。`,
  );

export const badReply = ({ client, host }: Peer): Fault =>
  new Fault(
    'bad_reply',
    `The reply from ${host} is cut off, or is not what ${client} sends.`,
    `${host} 的应答不完整，或者不是 ${client} 的格式。`,
  );

/** `reason` is foreign text. */
export function rejected({ client, host }: Peer, reason: string): Fault {
  const shown = plain(scrubForeign(reason));
  return new Fault(
    'rejected',
    `${client} at ${host} rejected the request (${shown}).`,
    `${host} 上的 ${client} 拒绝了请求（${shown}）。`,
  );
}

/** For an answer to the first contact that the client itself would not give. */
export function stranger(peer: Peer, status: number): Fault {
  const { client, host } = peer;
  if (status >= 500) return failedStatus(peer, status);
  if (status >= 300 && status < 400) {
    return new Fault(
      'wrong_url',
      `${host} redirects elsewhere (HTTP ${status}); set the URL to the address that a browser ends up at for ${client}.`,
      `${host} 重定向到了别处（HTTP ${status}），请把网址改为浏览器打开 ${client} 后的最终地址。`,
    );
  }
  return new Fault(
    'wrong_url',
    `${host} answers, but not as ${client} (HTTP ${status}); check the URL, its port and the kind of downloader.`,
    `${host} 有应答，但不是 ${client}（HTTP ${status}），请检查网址、端口和下载器类型。`,
  );
}

/** The body is left out: a proxy's error page quotes the URL. */
export function failedStatus(peer: Peer, status: number): Fault {
  if (status < 502) return rejected(peer, `HTTP ${status}`);
  return new Fault(
    'unreachable',
    `${peer.client} is unreachable behind the proxy at ${peer.host} (HTTP ${status}).`,
    `无法通过 ${peer.host} 上的代理连接 ${peer.client}（HTTP ${status}）。`,
  );
}
