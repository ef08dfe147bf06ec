import { words } from '../../lib/words.ts';
import { ACT_AS, DOWNLOADER, NAME, QUOTA, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'torrent-add',
  ports: { input: true, outputs: [words('added', '已添加'), words('not added', '未添加')] },
  fields: [
    NAME,
    DOWNLOADER,
    {
      ...QUOTA,
      hint: words(
        'A quota of the hub. Left blank, the one that quota-guard checked, if any.',
        '中枢里的配额。留空则沿用 quota-guard 检查过的配额（如果有）。',
      ),
    },
    {
      key: 'folder',
      kind: 'text',
      label: words('Folder', '文件夹'),
      hint: words(
        "As the downloader sees it; with a quota, inside the quota's folder.",
        '按下载器看到的路径填写；使用配额时须位于配额文件夹之内。',
      ),
    },
    { key: 'labels', kind: 'list', label: words('Labels', '标签'), placeholder: 'films, family' },
    { key: 'paused', kind: 'flag', label: words('Add it paused', '添加后暂停') },
    ACT_AS,
  ],
};
