import * as Type from '@sinclair/typebox';
import { defineReadTool, type Context } from '../../core/gate/tool.ts';
import type { Quota } from '../../core/hub/settings.ts';
import type { Table } from '../../core/journal/table.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { formatSize } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { readLists } from '../torrents/view.ts';
import type { QuotaParts } from './parts.ts';
import type { QuotaUse } from './quotas.ts';

/** Measuring wakes the disks, so it is done far less often than polling. */
const POLLS_PER_MEASUREMENT = 60;

export function visibleQuotas({ quotas }: QuotaParts, { principal }: Context): Quota[] {
  return quotas.all.filter(({ name }) => !principal.ownOnly || name === principal.person?.quota);
}

function describe(use: QuotaUse): Text {
  return t('quotas.use', {
    name: plain(use.name, 60),
    used: formatSize(use.usedBytes),
    total: formatSize(use.maxTotalBytes),
    left: formatSize(use.remainingBytes),
  });
}

export const quotaStatus = defineReadTool({
  name: 'quota_status',
  description: 'Gives the limits, use and remaining room of each quota.',
  effect: 'read',
  schema: Arguments({
    quota: Type.Optional(Type.String({ minLength: 1, description: "A quota's name. Left out, all of them." })),
  }),
  async run({ quota }, context, parts: QuotaParts) {
    if (quota !== undefined) parts.quotas.named(quota);
    const chosen = visibleQuotas(parts, context).filter(({ name }) => (quota ?? name) === name);
    if (chosen.length === 0) return { status: 'done', summary: t('quotas.noneSet'), data: [] };
    const { unanswered } = await readLists(parts.downloaders.all());
    await Promise.all(chosen.map((each) => parts.quotas.measure(each)));
    const data = chosen.map((each) => parts.quotas.useOf(each));
    return {
      status: unanswered.length > 0 ? 'partial' : 'done',
      summary: sentences(...data.map(describe), ...unanswered),
      data,
    };
  },
});

/** Measures mounted quota folders now and then, and alerts once each time that other files push one over. */
export function watchQuotaFolders(parts: QuotaParts, over: Table<true>): void {
  const { downloaders, quotas, journal, clock, alerts } = parts;
  let dueAt = -Infinity;
  const check = async (quota: Quota): Promise<void> => {
    await quotas.measure(quota);
    const use = quotas.useOf(quota);
    if (use.otherBytes === null || parts.closing.aborted) return;
    const isOver = use.otherBytes > 0 && use.usedBytes > use.maxTotalBytes;
    if (isOver === over.rows.has(quota.name)) return;
    if (isOver) {
      const other = formatSize(use.otherBytes);
      const cause = t('quotas.pushedOver', { other });
      alerts.send({ event: 'quota', summary: sentences(describe(use), cause) });
    }
    journal.commitOrDefer(isOver ? over.put(quota.name, true) : over.drop(quota.name));
  };
  downloaders.polled.listen(({ downloader, snapshot }) => {
    if (!snapshot || clock.steady() < dueAt) return;
    dueAt = clock.steady() + POLLS_PER_MEASUREMENT * downloader.pollEveryMs;
    for (const quota of quotas.all) check(quota).catch(parts.report);
  });
}
