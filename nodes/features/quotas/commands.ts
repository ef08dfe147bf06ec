import { withLines, type Command } from '../../core/features/command.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { t } from '../../locales/text.ts';
import { downloaderStats } from '../torrents/stats.ts';
import { quotaStatus } from './status.ts';

export const statusCommand: Command = {
  name: 'status',
  tool: downloaderStats,
  usage: t('quotas.statusUsage'),
  async run({ call }) {
    const [stats, quotas] = await Promise.all([call(downloaderStats, {}), call(quotaStatus, {})]);
    if (!succeeded(quotas.status) || !quotas.data?.length) return stats;
    return stats.code === 'not_allowed' ? quotas : withLines(stats, [quotas.summary]);
  },
};
