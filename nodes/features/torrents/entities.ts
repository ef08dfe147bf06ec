import { STATES, type State } from '../../connectors/downloaders/contract.ts';
import type { Fleet } from '../../connectors/downloaders/fleet.ts';
import { SENSOR_OPTIONS, type Device, type Sensor } from '../../core/features/entity.ts';
import { words } from '../../lib/words.ts';
import { verbatim, type Text } from '../../locales/text.ts';
import type { DownloaderStates } from './downloader-states.ts';

export const DOWNLOADER_DEVICE: Device<{ fleet: Fleet; downloaderStates: DownloaderStates }> = {
  kind: 'downloader',
  hasShortIds: true,
  hasEvents: true,
  title: verbatim,
  names: ({ fleet }) => fleet.all().map(({ name }) => name),
  read: (name, { downloaderStates }) => downloaderStates.read(name),
  changes: ({ fleet, downloaderStates }) => [fleet.polled, fleet.changed, downloaderStates.measured],
};

const STATE_NAMES: Record<State, Text> = {
  metadata: words('Fetching metadata', '获取信息中'),
  downloading: words('Downloading', '下载中'),
  queued: words('Queued', '排队中'),
  paused: words('Paused', '已暂停'),
  checking: words('Checking', '校验中'),
  moving: words('Moving', '移动中'),
  seeding: words('Seeding', '做种中'),
  error: words('In error', '出错'),
};

const { count: COUNT, rate: RATE, size: SIZE } = SENSOR_OPTIONS;

export const DOWNLOADER_SENSORS = [
  { key: 'download_speed', name: words('Download speed', '下载速度'), field: 'downloadRate', options: RATE },
  { key: 'upload_speed', name: words('Upload speed', '上传速度'), field: 'uploadRate', options: RATE },
  { key: 'torrents', name: words('Torrents', '种子数'), field: 'total', options: COUNT },
  ...STATES.map((state) => ({
    key: state,
    name: STATE_NAMES[state],
    field: `states.${state}`,
    options: COUNT,
    ...(state === 'downloading' && { list: 'downloadingTorrents' }),
  })),
  { key: 'free_space', name: words('Free space', '剩余空间'), field: 'freeBytes', options: SIZE },
].map((sensor): Sensor<unknown> => ({ ...sensor, platform: 'sensor', device: 'downloader' }));
