import type { Entry } from '../../connectors/downloaders/contract.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { plain } from '../../lib/plain.ts';
import { DAY, SECOND } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { loadTitleMatcher } from '../../media/title-matcher.ts';
import type { Title } from '../../media/titles.ts';
import { torrentRestore } from '../bin/tools.ts';
import { torrentDelete } from '../cleanup/delete.ts';
import { torrentPause, torrentResume } from '../controls/pause.ts';
import type { Holding } from '../torrents/holdings.ts';
import { forOwner } from './escalation.ts';
import type { FetchResult } from './fetching.ts';
import { phraseOf } from './phrases.ts';
import { groupIdOf } from './requests.ts';
import type { Scope } from './scope.ts';
import type { Asker } from './settings.ts';
import type { FamilyRequest } from './tables.ts';

const selecting = ({ config }: Scope, entries: readonly Entry[]) => ({
  ids: entries.map(({ id }) => id),
  downloader: config.downloader.name,
});

function changeHoldings({ parts, config, effects }: Scope, entries: readonly Entry[], changes: Partial<Holding>): void {
  for (const entry of entries) {
    const holding = parts.holdings.holdingOf(config.downloader.name, entry);
    if (holding) effects.changeHolding(holding, changes);
  }
}

/** Pauses torrents, and so takes them off their quota. False if the client did not do it. */
export async function stopTorrents(scope: Scope, entries: readonly Entry[]): Promise<boolean> {
  changeHoldings(scope, entries, { unwanted: true });
  const { status, skipped = [] } = await scope.effects.call(torrentPause, {
    caller: 'flow',
    args: selecting(scope, entries),
  });
  return status === 'done' || (skipped.length > 0 && skipped.every(({ code }) => code === 'in_error'));
}

/**
 * Asks to delete stopped torrents with their files. With the bin on, the node's standing rule bins them. Otherwise an
 * owner decides, and `note` is what to tell them.
 */
export async function askToErase(scope: Scope, entries: readonly Entry[]): Promise<{ planId?: string; note?: Text }> {
  const { node, dailyCap } = scope.config;
  const call = {
    caller: 'flow' as const,
    args: { ...selecting(scope, entries), deleteFiles: true },
    origin: { node },
    approvalTtlMs: DAY,
  };
  let outcome = await scope.effects.call(torrentDelete, { ...call, dailyCap });
  // Under a standing rule a private torrent that never finished is left alone, but an owner may still approve it.
  if (outcome.code === 'owes_seed_time' && dailyCap > 0) outcome = await scope.effects.call(torrentDelete, call);
  if (outcome.status === 'done' && outcome.code !== 'rehearsed') return {};
  const paused = t('family.pausedAndUncounted', { name: plain(entries[0]?.name ?? '') });
  const isPlanned = outcome.status === 'pending' || outcome.code === 'rehearsed';
  const note = sentences(paused, isPlanned ? t('family.erasedIfApproved') : outcome.summary);
  return { note, ...(outcome.status === 'pending' && { planId: outcome.planId ?? '' }) };
}

/** Stops what a group has been asked to cancel. It can be repeated, after a fault or a crash. */
export async function finishCancelling(scope: Scope, groupId: string): Promise<boolean> {
  const { requests, busy, effects } = scope;
  const key = `stop/${groupId}`;
  const asked = requests.group(groupId).filter(({ cancelled }) => cancelled === 'asked');
  const [first] = asked;
  if (!first || busy.has(key)) return true;
  busy.add(key);
  try {
    const entries = asked.flatMap((request) => requests.entriesOf(request));
    if (entries.length > 0 && !(await stopTorrents(scope, entries))) return false;
    // Somebody else who waits for it takes it over.
    const isAwaited = requests.all().some((each) => each.leader === groupId && requests.isActive(each));
    const { planId, note } = entries.length > 0 && !isAwaited ? await askToErase(scope, entries) : {};
    if (note) effects.tellOwner(forOwner({ name: first.person }, first.work, t('family.theyCancelled'), note));
    // A request that has gained a torrent meanwhile is stopped again.
    const unchanged = asked.filter(({ id, torrents }) => requests.find(id)?.torrents.length === torrents.length);
    requests.updateAll(unchanged, { cancelled: 'stopped', stage: 'downloading', planId });
    return true;
  } finally {
    busy.delete(key);
    scope.config.downloader.pollWithin(SECOND);
  }
}

/** What has finished stays, since it is theirs to watch. */
export const canBeCancelled = ({ requests }: Pick<Scope, 'requests'>, request: FamilyRequest): boolean =>
  requests.isActive(request) && !requests.entriesOf(request).some(({ complete }) => complete);

export async function cancelGroup(scope: Scope, groupId: string): Promise<void> {
  const open = scope.requests.group(groupId).filter((request) => canBeCancelled(scope, request));
  scope.requests.updateAll(open, { cancelled: 'asked' });
  await finishCancelling(scope, groupId);
}

/** For a cancelled request whose torrent somebody has resumed. */
export function uncancel(scope: Scope, request: FamilyRequest): void {
  if (request.planId !== undefined) scope.effects.withdrawPlan(request.planId);
  changeHoldings(scope, scope.requests.entriesOf(request), { unwanted: undefined });
  scope.requests.update(request, { cancelled: undefined, planId: undefined });
}

async function takeUp(scope: Scope, request: FamilyRequest, entry: Entry, { person }: Asker): Promise<FetchResult> {
  const { parts, config, effects, requests } = scope;
  const { owner = null, quota = null } = parts.holdings.holdingOf(config.downloader.name, entry) ?? {};
  const call = { caller: 'flow' as const, args: selecting(scope, [entry]) };
  // It counts for nothing while it is paused, and the resume checks their quota.
  changeHoldings(scope, [entry], { owner: person.name, quota: person.quota ?? null });
  const isBinned = requests.entriesOf(request).length === 0;
  const restored = isBinned ? await effects.call(torrentRestore, call) : undefined;
  const outcome =
    restored && (!succeeded(restored.status) || restored.code === 'rehearsed')
      ? restored
      : await effects.call(torrentResume, call);
  if (request.planId !== undefined) effects.withdrawPlan(request.planId);
  if (!succeeded(outcome.status)) {
    changeHoldings(scope, [entry], { owner, quota });
    requests.updateAll(
      requests.group(groupIdOf(request)).filter(({ cancelled }) => cancelled),
      { cancelled: 'asked' },
    );
    return { phrase: phraseOf(outcome, 'torrent_add'), detail: outcome.summary };
  }
  changeHoldings(scope, [entry], { unwanted: undefined });
  return {
    phrase: 'started',
    added: { title: request.tried.at(-1) ?? entry.name, torrent: entry, part: request.part },
  };
}

/** A client takes no torrent twice, so what was cancelled and is still there goes on from where it stopped. */
export async function* takeUpCancelled(scope: Scope, work: Title, asker: Asker): AsyncGenerator<FetchResult> {
  const { requests, busy } = scope;
  for (const request of requests.about(await loadTitleMatcher(), asker.person.name, work)) {
    const entry = request.cancelled && requests.listedOf(request).at(-1);
    if (!entry) continue;
    // Until the new request has the torrent, the old one must not see it run and take it back.
    busy.add(request.id);
    try {
      yield await takeUp(scope, request, entry, asker);
    } finally {
      busy.delete(request.id);
    }
  }
}
