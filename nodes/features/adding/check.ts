import type { Outcome } from '../../core/gate/outcome.ts';
import { defineReadTool, type Context } from '../../core/gate/tool.ts';
import { sentences, t } from '../../locales/text.ts';
import { freedBytesOf } from '../bin/space.ts';
import { admit, leastBytesOf, neededBytes, readCapacity } from '../quotas/admission.ts';
import type { CleanupAdvice } from '../quotas/advice.ts';
import type { QuotaUse } from '../quotas/quotas.ts';
import { torrentAdd } from './add.ts';
import { AddArgs } from './arguments.ts';
import { contentWithoutFetching, titleOf, type Content } from './content.ts';
import { destinationOf } from './destination.ts';
import type { AddParts } from './parts.ts';
import { withContent } from './with-content.ts';

/** What `quota_check` found out. */
export interface Check extends Partial<CleanupAdvice> {
  learned: { title: string | null; infohash: string | null; sizeBytes: number | null };
  quota?: QuotaUse;
}

async function check(
  parts: AddParts,
  args: AddArgs,
  content: Content | undefined,
  context: Context,
): Promise<Outcome<Check>> {
  const { downloaders, quotas } = parts;
  const { quota, folder } = destinationOf(quotas, args, context);
  const [downloader] = downloaders.select(args.downloader);
  await downloader.fresh();
  const capacity = await readCapacity(parts, downloader, quota, folder);
  const size = content?.size ?? { bytes: null, hint: args.sizeBytes ?? null };
  const torrent = content ?? { size, ids: [], name: null };
  let bytes = admit(parts, capacity, torrent, context);
  if (typeof bytes !== 'number' && bytes.code === 'low_space') {
    // The add would take the room from the bin.
    const lacking = neededBytes(parts, downloader, leastBytesOf(torrent)) - (capacity.freeBytes ?? 0);
    const freed = freedBytesOf(await parts.binSpace.itemsToFree(capacity, lacking));
    bytes = admit(parts, { ...capacity, freeBytes: (capacity.freeBytes ?? 0) + freed }, torrent, context);
  }
  const title = titleOf(content, args.link);
  const learned = {
    title: content?.name ?? null,
    infohash: content?.ids[0] ?? null,
    sizeBytes: size.bytes ?? size.hint,
  };
  const data: Check = { learned, ...(capacity.quota && { quota: quotas.useOf(capacity.quota) }) };
  if (typeof bytes === 'number') return { status: 'done', summary: t('adding.fits', { title }), data };
  const summary = sentences(t('adding.doesNotFit', { title }), bytes.summary);
  return { ...bytes, summary, data: { ...data, ...bytes.data } };
}

/** The quota-guard node routes by this tool's outcome. */
export const quotaCheck = defineReadTool({
  name: 'quota_check',
  description: 'Tells whether an add would fit now, reserving nothing.',
  effect: 'read',
  internal: { needs: torrentAdd },
  schema: AddArgs,
  run: async (args, context, parts: AddParts) =>
    context.trusted
      ? withContent(parts, args, 'check', (content) => check(parts, args, content, context))
      : check(parts, args, contentWithoutFetching(args), context),
});
