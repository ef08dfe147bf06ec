import { Fault } from '../../../lib/fault.ts';
import { ALL_ABILITIES } from '../abilities.ts';
import type { Abilities } from '../contract.ts';
import { checkedIds } from '../shared/arguments.ts';
import { listOf } from '../shared/values.ts';
import type { DelugeSession } from './session.ts';

export async function getAbilities(session: DelugeSession): Promise<Abilities> {
  const plugins = listOf(await session.call('core.get_enabled_plugins'));
  return { ...ALL_ABILITIES, labels: plugins.includes('Label') ? 'one-word' : 'switched-off' };
}

export async function present(session: DelugeSession, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const all = new Set(listOf(await session.call('core.get_session_state')));
  return ids.filter((id) => all.has(id));
}

/** An empty list means every torrent to Deluge, and an unknown id ends the batch where it stands. */
export async function writeTo(
  session: DelugeSession,
  method: string,
  unchecked: readonly string[],
  ...more: unknown[]
): Promise<void> {
  const ids = await present(session, checkedIds(unchecked));
  if (ids.length === 0) return;
  await session.call(method, ids, ...more).catch((error: unknown) => {
    // `rejected` would promise that nothing was done.
    const partly = error instanceof Fault && error.code === 'rejected' && ids.length > 1;
    throw partly ? new Fault('bad_reply', error.text) : error;
  });
}

export async function ensureLabel(session: DelugeSession, label: string): Promise<void> {
  const exists = async (): Promise<boolean> => listOf(await session.call('label.get_labels')).includes(label);
  if (await exists()) return;
  await session.call('label.add', label).catch(async (error: unknown) => {
    // Another add may have made it meanwhile.
    if (!(await exists())) throw error;
  });
}
