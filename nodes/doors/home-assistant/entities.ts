import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import { STATES, type State } from '../../connectors/downloaders/contract.ts';
import { stateName } from '../../connectors/downloaders/state-names.ts';

/** A sensor on one field of a device's totals. */
export interface Sensor {
  /** Part of its unique id, and so fixed for good. */
  key: string;
  name: Text;
  field: string;
  /** Discovery options, in Home Assistant's own words. */
  options: Record<string, unknown>;
  /** A field that holds a short list, shown as the attribute `torrents`. */
  list?: string | undefined;
}

const measured = { state_class: 'measurement' };
const COUNT = { ...measured, icon: 'mdi:counter' };
const RATE = { ...measured, device_class: 'data_rate', unit_of_measurement: 'MB/s', suggested_display_precision: 2 };
const SIZE = { ...measured, device_class: 'data_size', unit_of_measurement: 'GB', suggested_display_precision: 1 };
const DAYS = { ...measured, device_class: 'duration', unit_of_measurement: 'd', suggested_display_precision: 0 };
const PERCENT = { ...measured, unit_of_measurement: '%', icon: 'mdi:gauge' };

/** Totals are in bytes. Home Assistant does not scale a number for display, so we do. */
export const BYTES_PER_UNIT: Record<string, number> = { 'MB/s': 1e6, GB: 1e9 };

const sensor = (key: string, name: Text, field: string, options: Sensor['options'], list?: string): Sensor => ({
  key,
  name,
  field,
  options,
  list,
});

const ENGLISH_NAMES: Record<State, string> = {
  metadata: 'Fetching metadata',
  downloading: 'Downloading',
  queued: 'Queued',
  paused: 'Paused',
  checking: 'Checking',
  moving: 'Moving',
  seeding: 'Seeding',
  error: 'In error',
};

const DAYS_UNTIL_FULL = sensor('days_until_full', words('Days until full', '距用满天数'), 'daysUntilFull', DAYS);

export const DOWNLOADER_SENSORS = [
  sensor('download_speed', words('Download speed', '下载速度'), 'downloadRate', RATE),
  sensor('upload_speed', words('Upload speed', '上传速度'), 'uploadRate', RATE),
  sensor('torrents', words('Torrents', '种子数'), 'total', COUNT),
  ...STATES.map((state) =>
    sensor(
      state,
      words(ENGLISH_NAMES[state], stateName(state).zh),
      `states.${state}`,
      COUNT,
      state === 'downloading' ? 'downloadingTorrents' : undefined,
    ),
  ),
  sensor('stalled', words('Stalled', '卡住'), 'stalled', COUNT, 'stalledTorrents'),
  sensor('free_space', words('Free space', '剩余空间'), 'freeBytes', SIZE),
  DAYS_UNTIL_FULL,
];

export const QUOTA_SENSORS = [
  sensor('used', words('Used', '已用'), 'usedBytes', SIZE),
  sensor('remaining', words('Remaining', '剩余'), 'remainingBytes', SIZE),
  sensor('use', words('Use', '使用率'), 'usedPercent', PERCENT),
  DAYS_UNTIL_FULL,
];

export const PENDING_APPROVALS = sensor('pending_approvals', words('Pending approvals', '待批准'), 'pending', {
  ...measured,
  icon: 'mdi:account-check',
});

export const BUTTONS = [
  { key: 'pause_all', control: 'pause-all', name: words('Pause all', '全部暂停'), icon: 'mdi:pause' },
  { key: 'resume_all', control: 'resume-all', name: words('Resume all', '全部继续'), icon: 'mdi:play' },
];
