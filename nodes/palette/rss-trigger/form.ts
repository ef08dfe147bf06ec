import { words } from '../../lib/words.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'rss-trigger',
  ports: { input: true, outputs: [words('release', '资源')] },
  fields: [
    NAME,
    HUB,
    {
      key: 'url',
      kind: 'secret',
      label: words('Feed URL', '订阅地址'),
      hint: words('Kept as a credential, since it may hold a passkey.', '地址可能含有密钥，因此作为凭据保存。'),
    },
    { key: 'cookie', kind: 'secret', label: words('Cookie', 'Cookie') },
    {
      key: 'every',
      kind: 'duration',
      label: words('Every', '读取间隔'),
      default: '15m',
      hint: words('With 0, only an input polls it.', '填 0 则只在收到输入时读取。'),
    },
    {
      key: 'firstRun',
      kind: 'choice',
      label: words('First poll', '首次读取'),
      default: 'skip',
      choices: {
        skip: words('skip what is already listed', '跳过已有的条目'),
        emit: words('send what is already listed', '发出已有的条目'),
      },
    },
    {
      key: 'include',
      kind: 'text',
      label: words('Include', '包含'),
      placeholder: 'some show 1080p, /s\\d+e\\d+/',
      hint: words(
        'Words, with commas between alternatives, or a /regular expression/.',
        '关键词（逗号分隔多组）或 /正则表达式/。',
      ),
    },
    { key: 'exclude', kind: 'text', label: words('Exclude', '排除'), placeholder: 'cam, ts' },
    { key: 'category', kind: 'text', label: words('Category', '分类') },
    { key: 'minSize', kind: 'size', label: words('Smallest', '最小'), placeholder: '200 MB' },
    { key: 'maxSize', kind: 'size', label: words('Largest', '最大'), placeholder: '20 GB' },
    { key: 'maxAge', kind: 'duration', label: words('Oldest', '最长发布时间'), placeholder: '7d' },
    { key: 'minSeeders', kind: 'count', label: words('Fewest seeders', '最少做种数') },
    { key: 'freeleech', kind: 'flag', label: words('Free-leech only', '仅限免费种子') },
    {
      key: 'utcOffset',
      kind: 'text',
      label: words('Time zone', '时区'),
      placeholder: '+00:00',
      hint: words('For dates that name no zone, such as +08:00.', '用于没有写明时区的日期，例如 +08:00。'),
    },
  ],
};
