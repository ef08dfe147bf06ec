import { STATES, type State } from '../../connectors/downloaders/contract.ts';
import type { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import { SENSOR_OPTIONS, type Device, type Sensor } from '../../core/features/entity.ts';
import { t, verbatim, type Text } from '../../locales/text.ts';
import type { DownloaderStates } from './downloader-states.ts';

export const DOWNLOADER_DEVICE: Device<{ downloaders: DownloaderRegistry; downloaderStates: DownloaderStates }> = {
  kind: 'downloader',
  hasShortIds: true,
  hasEvents: true,
  title: verbatim,
  names: ({ downloaders }) => downloaders.all().map(({ name }) => name),
  read: (name, { downloaderStates }) => downloaderStates.read(name),
  isStarting(name, { downloaders }) {
    const [{ snapshot, fault }] = downloaders.select(name);
    return !snapshot && !fault;
  },
  changes: ({ downloaders, downloaderStates }) => [downloaders.polled, downloaders.changed, downloaderStates.measured],
};

const STATE_NAMES: Record<State, Text> = {
  metadata: t('torrents.sensorMetadata'),
  downloading: t('torrents.sensorDownloading'),
  queued: t('torrents.sensorQueued'),
  paused: t('torrents.sensorPaused'),
  checking: t('torrents.sensorChecking'),
  moving: t('torrents.sensorMoving'),
  seeding: t('torrents.sensorSeeding'),
  error: t('torrents.sensorError'),
};

const { count: COUNT, rate: RATE, size: SIZE } = SENSOR_OPTIONS;

export const DOWNLOADER_SENSORS = [
  { key: 'download_speed', name: t('torrents.sensorDownloadSpeed'), field: 'downloadRate', options: RATE },
  { key: 'upload_speed', name: t('torrents.sensorUploadSpeed'), field: 'uploadRate', options: RATE },
  { key: 'torrents', name: t('torrents.sensorTorrents'), field: 'total', options: COUNT },
  ...STATES.map((state) => ({
    key: state,
    name: STATE_NAMES[state],
    field: `states.${state}`,
    options: COUNT,
    ...(state === 'downloading' && { list: 'downloadingTorrents' }),
  })),
  { key: 'free_space', name: t('torrents.sensorFreeSpace'), field: 'freeBytes', options: SIZE },
].map((sensor): Sensor<unknown> => ({ ...sensor, platform: 'sensor', device: 'downloader' }));
