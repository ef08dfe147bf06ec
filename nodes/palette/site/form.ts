import { verbatim } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'site',
  labelledBy: 'kind',
  fields: [
    HUB,
    NAME,
    {
      key: 'kind',
      kind: 'choice',
      label: words('Software', '站点程序'),
      default: 'nexusphp',
      choices: {
        nexusphp: verbatim('NexusPHP'),
        mteam: verbatim('M-Team'),
        gazelle: verbatim('Gazelle'),
        unit3d: verbatim('UNIT3D'),
      },
    },
    {
      key: 'url',
      kind: 'text',
      label: words('URL', '地址'),
      required: true,
      placeholder: 'https://site.example',
      hint: words("The site's address. For M-Team, that of its API.", '站点的地址。M-Team 请填它的 API 地址。'),
    },
    {
      key: 'apiKey',
      kind: 'secret',
      label: words('API key', 'API 密钥'),
      hint: words('An API token from your profile, not the passkey.', '在个人设置里生成的 API 令牌，不是 passkey。'),
    },
    {
      key: 'trackers',
      kind: 'list',
      label: words('Trackers', 'Tracker'),
      placeholder: 'tracker.example',
      hint: words("Only if its tracker is not under the site's domain.", '仅当 Tracker 不在站点域名之下时填写。'),
    },
  ],
};
