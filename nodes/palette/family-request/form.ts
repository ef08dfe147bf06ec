import { verbatim } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { PHRASES } from '../../features/family/phrases.ts';
import { DOWNLOADER, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'family-request',
  ports: {
    input: true,
    outputs: [words('answer', '回答'), words('from someone who is not family', '来自家人以外的人')],
  },
  fields: [
    NAME,
    DOWNLOADER,
    {
      key: 'indexer',
      kind: 'config',
      node: 'indexer',
      label: words('Indexer', '索引器'),
      hint: words("With none, all of the hub's indexers are asked at once.", '不选则同时查询中枢的所有索引器。'),
    },
    {
      key: 'filmLibrary',
      kind: 'text',
      label: words('Film library', '电影库'),
      placeholder: '/media/films',
      hint: words(
        "As the downloader sees it. Left blank, what is finished stays in the person's folder.",
        '填写下载器看到的路径。留空则下载完成后留在此人的文件夹里。',
      ),
    },
    { key: 'musicLibrary', kind: 'text', label: words('Music library', '音乐库'), placeholder: '/media/music' },
    {
      key: 'dailyCap',
      kind: 'count',
      label: words('Removals a day', '每天移除'),
      default: '5',
      hint: words(
        'How many entries a day leave the downloader, and so the quota, once their files are in the library. 0 keeps all.',
        '文件进入媒体库后，每天最多从下载器（也就是从配额）移除多少个任务。填 0 则全部保留。',
      ),
    },
    {
      key: 'quality',
      kind: 'choice',
      label: words('Quality', '画质'),
      default: '1080p',
      choices: { '720p': verbatim('720p'), '1080p': verbatim('1080p'), '2160p': verbatim('2160p (4K)') },
    },
    {
      key: 'filmFolder',
      kind: 'text',
      label: words('Film subfolder', '电影子文件夹'),
      default: 'Films',
      hint: words("Inside the folder of the person's quota.", '位于此人的配额文件夹之内。'),
    },
    { key: 'musicFolder', kind: 'text', label: words('Music subfolder', '音乐子文件夹'), default: 'Music' },
    { key: 'stallAfter', kind: 'duration', label: words('Stalled after', '多久算卡住'), default: '30m' },
    {
      key: 'answerWithin',
      kind: 'duration',
      label: words('Question lasts', '提问有效期'),
      default: '30m',
      hint: words('How long "Do you mean …?" waits for a yes.', '问出“您是想要……吗？”之后等多久。'),
    },
    {
      key: 'phrases',
      kind: 'table',
      label: words('Own phrases', '自定义话术'),
      hint: words('They may hold {title}, {owner} and {choices}.', '可以使用 {title}、{owner} 和 {choices}。'),
      columns: [
        {
          key: 'phrase',
          kind: 'choice',
          label: words('In place of', '替换'),
          default: 'ready',
          choices: PHRASES,
          width: 'full',
        },
        { key: 'en', kind: 'text', label: verbatim('English') },
        { key: 'zh', kind: 'text', label: verbatim('简体中文') },
      ],
    },
  ],
};
