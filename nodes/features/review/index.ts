import { defineFeature } from '../../core/features/feature.ts';
import { refused } from '../../core/gate/answers.ts';
import type { ReviewActions } from '../../core/plans/review.ts';
import { t } from '../../locales/text.ts';
import { binStore } from '../bin/store.ts';
import { restoreArgsFor, torrentRestore } from '../bin/tools.ts';
import { torrentLabel } from '../controls/label.ts';

/** What an owner can do on the review screen, besides approving and denying. Both go through the gate. */
export const review = defineFeature({
  needs: [binStore, 'settings', 'gate'],
  start({ bin, settings, gate }) {
    const binnedBy = (planId: string) => bin.items().filter((item) => item.planId === planId);
    const reviewActions: ReviewActions = {
      canKeep: ({ files, ratio }) => files !== undefined && ratio !== undefined,
      async keep({ id, downloader }, call) {
        const [label] = settings.protectLabels;
        if (label === undefined) return refused('no_protect_label', t('review.noProtectLabel'));
        return gate.run(torrentLabel, {
          ...call,
          args: { ids: [id], add: [label], ...(downloader && { downloader }) },
        });
      },
      countUndoable: (planId) => binnedBy(planId).length,
      async undo(planId, call) {
        const items = binnedBy(planId);
        if (items.length === 0) return refused('not_found', t('review.nothingToUndo'));
        return gate.run(torrentRestore, { ...call, args: restoreArgsFor(items) });
      },
    };
    return { reviewActions };
  },
}).declare({});
