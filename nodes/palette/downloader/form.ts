import { verbatim } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { HUB, NAME, PASSWORD, USERNAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'downloader',
  labelledBy: 'kind',
  fields: [
    HUB,
    { ...NAME, placeholder: 'nas' },
    {
      key: 'kind',
      kind: 'choice',
      label: words('Client', '客户端'),
      default: 'qbittorrent',
      choices: {
        qbittorrent: verbatim('qBittorrent'),
        transmission: verbatim('Transmission'),
        deluge: verbatim('Deluge'),
        aria2: verbatim('aria2'),
      },
    },
    { key: 'url', kind: 'text', label: words('URL', '地址'), required: true, placeholder: 'http://nas.local:8080' },
    USERNAME,
    {
      ...PASSWORD,
      hint: words(
        "For Deluge, its web page's password; for aria2, its RPC secret. Neither has a username.",
        'Deluge 填网页密码，aria2 填 RPC 密钥；两者都不需要用户名。',
      ),
    },
    {
      key: 'apiKey',
      kind: 'secret',
      label: words('API key', 'API 密钥'),
      hint: words('For qBittorrent 5.2 or later, in place of a login.', '适用于 qBittorrent 5.2 及以上，可代替登录。'),
    },
    {
      key: 'ca',
      kind: 'area',
      label: words('Trusted certificate', '信任的证书'),
      hint: words(
        'For HTTPS with a private certificate: that certificate or its authority, as PEM text or the path of a file.',
        '用于使用私有证书的 HTTPS：填写该证书或其签发机构的证书，可以是 PEM 文本或文件路径。',
      ),
    },
    { key: 'pollEvery', kind: 'duration', label: words('Poll every', '轮询间隔'), default: '10s' },
    { key: 'timeout', kind: 'duration', label: words('Timeout', '超时'), default: '15s' },
    {
      key: 'minFree',
      kind: 'size',
      label: words('Keep free', '最低剩余空间'),
      placeholder: '50 GB',
      hint: words('Adding and resuming stop at this much free space.', '剩余空间低于此值时，不再添加或继续下载。'),
    },
    {
      key: 'paths',
      kind: 'table',
      label: words('Paths', '路径映射'),
      hint: words(
        "Where Node-RED sees the downloader's folders under other paths, as in Docker. It can then check the files themselves.",
        'Node-RED 看到的下载器文件夹路径不同时（例如在 Docker 中）填写，这样就能直接检查文件本身。',
      ),
      columns: [
        {
          key: 'remote',
          kind: 'text',
          label: words('For the downloader', '下载器中的路径'),
          placeholder: '/downloads',
          required: true,
          width: 'half',
        },
        {
          key: 'local',
          kind: 'text',
          label: words('For Node-RED', 'Node-RED 中的路径'),
          placeholder: '/mnt/nas/downloads',
          required: true,
          width: 'half',
        },
      ],
    },
  ],
};
