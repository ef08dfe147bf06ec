import { defineFeature, type Needs } from '../../core/features/feature.ts';
import { STANDING_RULE } from '../../core/plans/plan.ts';
import { Broadcast } from '../../lib/broadcast.ts';
import { sentences, type Text } from '../../locales/text.ts';
import { arr } from '../arr/index.ts';
import type { CleanupParts } from '../cleanup/parts.ts';
import { orphans } from '../orphans/index.ts';
import { torrents } from '../torrents/index.ts';
import { joinResults, needsApprovalToErase, type BinContents, type BinItem, type BinResult } from './contents.ts';
import { eraseTorrents } from './erase-torrents.ts';
import { BinSpace } from './space.ts';
import { torrentItems } from './torrent-items.ts';
import { erasedOutcome } from './wording.ts';

type StoreParts = CleanupParts & Needs<'gate' | 'alerts'> & { binnedOrphans: BinContents };

/** All that is in the bin, of both kinds. */
export class BinStore {
  readonly changed: Broadcast;
  readonly #parts: StoreParts;

  constructor(parts: StoreParts) {
    this.#parts = parts;
    this.changed = new Broadcast(parts.report);
    for (const { changed } of [parts.binned, parts.binnedOrphans]) changed.listen(() => this.changed.send());
  }

  /** Oldest first. */
  items(): BinItem[] {
    return [...torrentItems(this.#parts), ...this.#parts.binnedOrphans.items()].sort((a, b) => a.binnedAt - b.binnedAt);
  }

  /** For items that a person has approved erasing. Never rejects. */
  async erase(items: readonly BinItem[]): Promise<BinResult> {
    const [own, files] = [
      items.filter(({ kind }) => kind === 'torrent'),
      items.filter(({ kind }) => kind === 'orphan'),
    ];
    const results = [await eraseTorrents(this.#parts, own)];
    if (files.length > 0) results.push(await this.#parts.binnedOrphans.erase(files));
    return joinResults(results);
  }

  /** Erases, on the strength of their deletion's approval, those that had one, and audits it. */
  async eraseUnasked(items: readonly BinItem[], why?: Text): Promise<BinResult> {
    const { gate, alerts } = this.#parts;
    const result = await this.erase(items.filter((item) => !needsApprovalToErase(item)));
    for (const planId of new Set(result.done.map((item) => item.planId))) {
      const done = result.done.filter((item) => item.planId === planId);
      const { summary } = erasedOutcome({ done, skipped: [] });
      const call = { door: 'bin', tool: 'bin_empty', args: { ids: done.map(({ id }) => id) } };
      gate.recordFollowUp(
        call,
        { status: 'done', summary: sentences(summary, why), planId },
        done[0]?.approvedBy ?? STANDING_RULE,
      );
    }
    if (result.notes?.length) alerts.send({ event: 'bin', summary: erasedOutcome({ ...result, skipped: [] }).summary });
    return result;
  }
}

/** The part of the bin that admitting a download rests on. The `bin` feature rests on the quotas in turn. */
export const binStore = defineFeature({
  needs: [torrents, arr, orphans, 'settings', 'conditions', 'redaction', 'gate', 'alerts'],
  start(parts) {
    const bin = new BinStore(parts);
    return { bin, binSpace: new BinSpace({ ...parts, bin }) };
  },
}).declare({});
