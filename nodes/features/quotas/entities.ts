import type { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import { SENSOR_OPTIONS, unknownFields, type Device, type Sensor } from '../../core/features/entity.ts';
import { t } from '../../locales/text.ts';
import type { Forecast, UseHistory } from './forecast.ts';
import type { Quotas } from './quotas.ts';

interface Parts {
  downloaders: DownloaderRegistry;
  quotas: Quotas;
  useHistory: UseHistory;
}

export const QUOTA_DEVICE: Device<Parts> = {
  kind: 'quota',
  title: (name) => t('quotas.device', { name }),
  names: ({ quotas }) => quotas.all.map(({ name }) => name),
  read(name, { downloaders, quotas }) {
    const { name: _name, maxItemBytes, maxTotalBytes, ...use } = quotas.useOf(quotas.named(name));
    const online = downloaders.all().every(({ snapshot, fault }) => snapshot && !fault);
    const usedPercent = maxTotalBytes > 0 ? Math.round((1000 * use.usedBytes) / maxTotalBytes) / 10 : 100;
    const numbers = { ...use, usedPercent };
    return {
      name,
      online,
      problems: online && use.remainingBytes === 0 ? ['full'] : [],
      maxItemBytes,
      maxTotalBytes,
      ...(online ? numbers : unknownFields(Object.keys(numbers))),
    };
  },
  changes: ({ downloaders }) => [downloaders.polled],
};

const daysUntilFull = (device: Forecast['kind']): Sensor<Parts> => ({
  platform: 'sensor',
  device,
  key: 'days_until_full',
  name: t('quotas.sensorDaysUntilFull'),
  field: 'daysUntilFull',
  options: SENSOR_OPTIONS.days,
  read: ({ name, online }, { useHistory }) => ({
    daysUntilFull: online ? useHistory.forecast(device, name).daysUntilFull : null,
  }),
});

export const QUOTA_SENSORS = [
  ...[
    { key: 'used', name: t('quotas.sensorUsed'), field: 'usedBytes', options: SENSOR_OPTIONS.size },
    { key: 'remaining', name: t('quotas.sensorRemaining'), field: 'remainingBytes', options: SENSOR_OPTIONS.size },
    { key: 'use', name: t('quotas.sensorUse'), field: 'usedPercent', options: SENSOR_OPTIONS.percent },
  ].map((sensor): Sensor<Parts> => ({ ...sensor, platform: 'sensor', device: 'quota' })),
  daysUntilFull('quota'),
  daysUntilFull('downloader'),
];
