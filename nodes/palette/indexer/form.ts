import { words } from '../../lib/words.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'indexer',
  fields: [
    HUB,
    { ...NAME, placeholder: 'prowlarr' },
    {
      key: 'url',
      kind: 'text',
      label: words('Torznab URL', 'Torznab 地址'),
      required: true,
      placeholder: 'http://nas.local:9696/1/api',
    },
    { key: 'apiKey', kind: 'secret', label: words('API key', 'API 密钥') },
    { key: 'timeout', kind: 'duration', label: words('Timeout', '超时'), default: '20s' },
    {
      key: 'grace',
      kind: 'duration',
      label: words('Grace', '宽限时间'),
      default: '3s',
      hint: words('How long it is waited for once another indexer has answered.', '其他索引器已应答后，还等它多久。'),
    },
  ],
};
