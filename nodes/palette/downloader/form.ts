import { KINDS } from '../../connectors/downloaders/kinds.ts';
import { t, verbatim } from '../../locales/text.ts';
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
      label: t('connectionForms.downloaderKind'),
      default: 'qbittorrent',
      choices: Object.fromEntries(Array.from(KINDS, ([kind, { name }]) => [kind, verbatim(name)])),
    },
    { key: 'url', kind: 'text', label: t('forms.url'), required: true, placeholder: 'http://nas.local:8080' },
    USERNAME,
    {
      ...PASSWORD,
      hint: t('connectionForms.downloaderPasswordHint'),
    },
    {
      key: 'apiKey',
      kind: 'secret',
      label: t('forms.apiKey'),
      hint: t('connectionForms.downloaderApiKeyHint'),
    },
    { key: 'proxyUsername', kind: 'login', label: t('proxy.username') },
    { key: 'proxyPassword', kind: 'secret', label: t('proxy.password'), hint: t('proxy.passwordHint') },
    {
      key: 'ca',
      kind: 'area',
      label: t('connectionForms.downloaderCa'),
      hint: t('connectionForms.downloaderCaHint'),
    },
    { key: 'pollEvery', kind: 'duration', label: t('connectionForms.downloaderPollEvery'), default: '10s' },
    { key: 'timeout', kind: 'duration', label: t('forms.timeout'), default: '15s' },
    {
      key: 'minFree',
      kind: 'size',
      label: t('connectionForms.downloaderMinFree'),
      placeholder: '50 GB',
      hint: t('connectionForms.downloaderMinFreeHint'),
    },
    {
      key: 'paths',
      kind: 'table',
      label: t('connectionForms.downloaderPaths'),
      hint: t('connectionForms.downloaderPathsHint'),
      columns: [
        {
          key: 'remote',
          kind: 'text',
          label: t('connectionForms.downloaderRemote'),
          placeholder: '/downloads',
          required: true,
          width: 'half',
        },
        {
          key: 'local',
          kind: 'text',
          label: t('connectionForms.downloaderLocal'),
          placeholder: '/mnt/nas/downloads',
          required: true,
          width: 'half',
        },
      ],
    },
    {
      key: 'orphanFolders',
      kind: 'area',
      label: t('orphans.folders'),
      placeholder: '/downloads',
      hint: t('orphans.foldersHint'),
    },
    {
      key: 'orphanExclude',
      kind: 'area',
      label: t('orphans.exclusions'),
      placeholder: '*.srt',
      hint: t('orphans.exclusionsHint'),
    },
    { key: 'orphanAge', kind: 'duration', label: t('orphans.grace'), default: '1d', hint: t('orphans.graceHint') },
    { key: 'orphanCap', kind: 'count', label: t('orphans.cap'), default: '50', hint: t('orphans.capHint') },
  ],
};
