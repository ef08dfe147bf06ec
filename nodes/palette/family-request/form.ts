import { t, verbatim } from '../../locales/text.ts';
import { PHRASES } from '../../features/family/phrases.ts';
import { DOWNLOADER, LANGUAGE_NAMES, NAME, type Column, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'family-request',
  ports: {
    input: true,
    outputs: [t('forms.outputAnswer'), t('torrentForms.familyOutputNotFamily')],
  },
  fields: [
    NAME,
    DOWNLOADER,
    {
      key: 'indexer',
      kind: 'config',
      node: 'indexer',
      label: t('torrentForms.familyIndexer'),
      hint: t('torrentForms.familyIndexerHint'),
    },
    {
      key: 'filmLibrary',
      kind: 'text',
      label: t('torrentForms.familyFilmLibrary'),
      placeholder: '/media/films',
      hint: t('torrentForms.familyFilmLibraryHint'),
    },
    { key: 'seriesLibrary', kind: 'text', label: t('torrentForms.familySeriesLibrary'), placeholder: '/media/series' },
    { key: 'musicLibrary', kind: 'text', label: t('torrentForms.familyMusicLibrary'), placeholder: '/media/music' },
    {
      key: 'dailyCap',
      kind: 'count',
      label: t('torrentForms.familyDailyCap'),
      default: '5',
      hint: t('torrentForms.familyDailyCapHint'),
    },
    {
      key: 'quality',
      kind: 'choice',
      label: t('torrentForms.familyQuality'),
      default: '1080p',
      choices: { '720p': verbatim('720p'), '1080p': verbatim('1080p'), '2160p': verbatim('2160p (4K)') },
    },
    {
      key: 'filmFolder',
      kind: 'text',
      label: t('torrentForms.familyFilmFolder'),
      default: 'Films',
      hint: t('torrentForms.familyFilmFolderHint'),
    },
    { key: 'seriesFolder', kind: 'text', label: t('torrentForms.familySeriesFolder'), default: 'Series' },
    { key: 'musicFolder', kind: 'text', label: t('torrentForms.familyMusicFolder'), default: 'Music' },
    { key: 'stallAfter', kind: 'duration', label: t('torrentForms.familyStallAfter'), default: '30m' },
    {
      key: 'answerWithin',
      kind: 'duration',
      label: t('torrentForms.familyAnswerWithin'),
      default: '30m',
      hint: t('torrentForms.familyAnswerWithinHint'),
    },
    {
      key: 'phrases',
      kind: 'table',
      label: t('torrentForms.familyPhrases'),
      hint: t('torrentForms.familyPhrasesHint', { title: '{title}', owner: '{owner}', choices: '{choices}' }),
      columns: [
        {
          key: 'phrase',
          kind: 'choice',
          label: t('torrentForms.familyPhrase'),
          default: 'ready',
          choices: PHRASES,
          width: 'full',
        },
        ...Object.entries(LANGUAGE_NAMES).map(([key, label]): Column => ({ key, kind: 'text', label })),
      ],
    },
  ],
};
