import { words } from '../../lib/words.ts';
import { DOWNLOADER, NAME, WHERE, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'stall-watch',
  ports: { input: false, outputs: [words('stalled', '卡住'), words('recovered', '恢复')] },
  fields: [
    NAME,
    DOWNLOADER,
    {
      key: 'after',
      kind: 'duration',
      label: words('After', '等待时长'),
      default: '30m',
      hint: words('How long a download may get no new data.', '下载多久没有新数据就算卡住。'),
    },
    WHERE,
    { key: 'reannounce', kind: 'flag', label: words('Re-announce once before alerting', '告警前先重新汇报一次') },
  ],
};
