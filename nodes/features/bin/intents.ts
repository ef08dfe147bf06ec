import type { Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { refused } from '../../core/gate/answers.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { planStatus } from '../approvals/plan-status.ts';
import { askFirst } from '../torrents/voice/confirmation.ts';
import { sayCount, sayFailure, sayName } from '../torrents/voice/speech.ts';
import { readBin } from './commands.ts';
import { restoreArgsFor, torrentRestore } from './tools.ts';
import type { ShownItem } from './wording.ts';

const NOTHING_TO_UNDO = refused('nothing_to_undo', t('speech.nothingToUndo'));

const sayItems = (items: readonly ShownItem[]): Text =>
  items[0] && items.length === 1 ? sayName(items[0]) : sayCount(items.length);

async function restore(speaker: Speaker, items: readonly ShownItem[]): Promise<SpokenReply> {
  const outcome = await speaker.call(torrentRestore, restoreArgsFor(items));
  const { status, data = [] } = outcome;
  if (!succeeded(status)) return sayFailure(speaker, outcome);
  const restored = t('speech.restored', { what: status === 'done' ? sayItems(items) : sayCount(data.length) });
  return { status, summary: sentences(restored, status === 'partial' && t('voice.othersUnchanged')) };
}

/** A plan that waits is withdrawn. What it has put into the bin is restored. */
async function undoPlan(speaker: Speaker, planId: string): Promise<SpokenReply> {
  if ((await speaker.call(planStatus, { planId })).status === 'pending') {
    const outcome = speaker.withdraw(planId);
    return outcome.status === 'denied'
      ? { status: 'done', summary: t('speech.withdrawn') }
      : sayFailure(speaker, outcome);
  }
  const items = await readBin(speaker.call);
  if (!Array.isArray(items)) return sayFailure(speaker, items);
  const own = items.filter((item) => item.planId === planId);
  return own.length > 0 ? restore(speaker, own) : NOTHING_TO_UNDO;
}

/** The last deletion may be somebody else's, and days old, so it asks. */
async function offerLastDeletion(speaker: Speaker): Promise<SpokenReply> {
  const items = await readBin(speaker.call);
  if (!Array.isArray(items)) return sayFailure(speaker, items);
  const last = items.filter(({ planId }) => planId === items[0]?.planId);
  if (last.length === 0) return NOTHING_TO_UNDO;
  return askFirst('undo', t('speech.askRestore', { what: sayItems(last) }), (later) => restore(later, last));
}

export const undoIntent: Intent<unknown> = {
  name: 'undo',
  isOrder: true,
  async answer(speaker) {
    const { undo, planId } = speaker.recent;
    // Undoing twice does not do it again.
    if (undo) return { ...(await undo(speaker)), undo: undefined };
    if (planId !== undefined) return undoPlan(speaker, planId);
    // It may mean what an agent has just done.
    return speaker.passesOn ? undefined : offerLastDeletion(speaker);
  },
};
