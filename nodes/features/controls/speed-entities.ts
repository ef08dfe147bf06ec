import type { SpeedLimits } from '../../connectors/downloaders/contract.ts';
import type { Setting } from '../../core/features/entity.ts';
import { t } from '../../locales/text.ts';
import { speedLimit, type SpeedParts } from './speed-limit.ts';

const LIMIT_OPTIONS = {
  device_class: 'data_rate',
  unit_of_measurement: 'MB/s',
  min: 0,
  max: 2000,
  step: 0.001,
  mode: 'box',
};

/** In the device's state, no limit is 0, since `null` means unknown. */
const settingFor = (argument: keyof SpeedLimits, field: string) => ({
  device: 'downloader',
  tool: speedLimit,
  argument,
  field,
  changes: ({ speeds }: SpeedParts) => speeds.changed,
  read({ name, online }: { name: string; online: boolean }, { downloaders, speeds }: SpeedParts) {
    const limits = online ? speeds.shown(downloaders.select(name)[0]) : undefined;
    return { [field]: limits ? (limits[argument] ?? (argument === 'turtle' ? null : 0)) : null };
  },
});

export const SPEED_ENTITIES: Setting<SpeedParts>[] = [
  {
    platform: 'switch',
    key: 'turtle',
    name: t('controls.turtleEntity'),
    options: { icon: 'mdi:tortoise' },
    existsOn: (name, { downloaders }) => downloaders.select(name)[0].probe.controls.turtle,
    ...settingFor('turtle', 'turtle'),
  },
  {
    platform: 'number',
    key: 'download_limit',
    name: t('controls.downLimitEntity'),
    options: { ...LIMIT_OPTIONS, icon: 'mdi:download' },
    ...settingFor('down', 'downloadLimit'),
  },
  {
    platform: 'number',
    key: 'upload_limit',
    name: t('controls.upLimitEntity'),
    options: { ...LIMIT_OPTIONS, icon: 'mdi:upload' },
    ...settingFor('up', 'uploadLimit'),
  },
];
