import { t } from '../../locales/text.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'rss-trigger',
  ports: { input: true, outputs: [t('torrentForms.rssOutputRelease')] },
  fields: [
    NAME,
    HUB,
    {
      key: 'url',
      kind: 'secret',
      label: t('torrentForms.rssUrl'),
      hint: t('torrentForms.rssUrlHint'),
    },
    { key: 'cookie', kind: 'secret', label: t('torrentForms.rssCookie') },
    {
      key: 'every',
      kind: 'duration',
      label: t('torrentForms.rssEvery'),
      default: '15m',
      hint: t('torrentForms.rssEveryHint'),
    },
    {
      key: 'firstRun',
      kind: 'choice',
      label: t('torrentForms.rssFirstRun'),
      default: 'skip',
      choices: {
        skip: t('torrentForms.rssFirstRunSkip'),
        emit: t('torrentForms.rssFirstRunEmit'),
      },
    },
    {
      key: 'include',
      kind: 'pattern',
      label: t('torrentForms.rssInclude'),
      placeholder: 'some show 1080p, /s\\d+e\\d+/',
      hint: t('torrentForms.rssIncludeHint'),
    },
    { key: 'exclude', kind: 'pattern', label: t('torrentForms.rssExclude'), placeholder: 'cam, ts' },
    { key: 'category', kind: 'pattern', label: t('torrentForms.rssCategory') },
    { key: 'minSize', kind: 'size', label: t('torrentForms.rssMinSize'), placeholder: '200 MB' },
    { key: 'maxSize', kind: 'size', label: t('torrentForms.rssMaxSize'), placeholder: '20 GB' },
    { key: 'maxAge', kind: 'duration', label: t('torrentForms.rssMaxAge'), placeholder: '7d' },
    { key: 'minSeeders', kind: 'count', label: t('torrentForms.rssMinSeeders') },
    { key: 'freeleech', kind: 'flag', label: t('torrentForms.rssFreeleech') },
    {
      key: 'utcOffset',
      kind: 'text',
      label: t('torrentForms.rssUtcOffset'),
      ifBlank: '+00:00',
      hint: t('torrentForms.rssUtcOffsetHint'),
    },
  ],
};
