import type { State } from '../../connectors/downloaders/contract.ts';
import type { Button } from '../../core/features/entity.ts';
import type { Needs } from '../../core/features/feature.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Call } from '../../core/gate/gate.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { isRecord } from '../../lib/json.ts';
import { join, t } from '../../locales/text.ts';
import type { Torrents } from '../torrents/parts.ts';
import { readLists, toTorrent } from '../torrents/view.ts';
import { torrentPause, torrentResume } from './pause.ts';

type Parts = Torrents & Needs<'gate' | 'roles'>;

interface Selection {
  tool: typeof torrentPause;
  appliesTo: (state: State) => boolean;
}

/** The ids come from one whole list, since pages of `torrent_list` can shift while they are read. */
async function callOnAll({ tool, appliesTo }: Selection, call: Omit<Call, 'tool'>, parts: Parts): Promise<Outcome> {
  const { gate, roles, downloaders } = parts;
  const { args, caller } = call;
  const { downloader, ...others } = isRecord(args) ? args : { downloader: null };
  if (Object.keys(others).length > 0 || (downloader !== undefined && typeof downloader !== 'string')) {
    const why = refused('bad_arguments', t('controls.onlyDownloaderArgument'));
    return gate.recordRefusal({ ...call, tool: tool.name }, why);
  }
  const callWith = (ids: string[]): Promise<Outcome> =>
    gate.run(tool, { ...call, args: { ids, ...(downloader !== undefined && { downloader }) } });
  const principal = roles.resolve(caller);
  if (!principal || !gate.tools(caller).some(({ name }) => name === tool.name)) return callWith([]);

  const { lists, unanswered } = await readLists(downloaders.select(downloader));
  const ids = lists
    .flatMap((list) =>
      Array.from(list.snapshot.entries.values(), (entry) => toTorrent(parts, { ...list, entry }, false)),
    )
    .filter(({ state, owner }) => appliesTo(state) && (!principal.ownOnly || owner === principal.person?.name))
    .map(({ id }) => id);
  const outcome = await callWith(ids);
  if (unanswered.length === 0) return outcome;
  return {
    ...outcome,
    status: outcome.status === 'done' ? 'partial' : outcome.status,
    summary: join([outcome.summary, ...unanswered], ' '),
  };
}

const buttonFor = (selection: Selection) => ({
  platform: 'button' as const,
  device: 'downloader',
  tool: selection.tool,
  press: (call: Omit<Call, 'tool'>, parts: Parts) => callOnAll(selection, call, parts),
});

export const BUTTONS: Button<Parts>[] = [
  {
    key: 'pause_all',
    request: 'pause-all',
    name: t('controls.pauseAll'),
    options: { icon: 'mdi:pause' },
    ...buttonFor({ tool: torrentPause, appliesTo: (state) => state !== 'paused' && state !== 'error' }),
  },
  {
    key: 'resume_all',
    request: 'resume-all',
    name: t('controls.resumeAll'),
    options: { icon: 'mdi:play' },
    ...buttonFor({ tool: torrentResume, appliesTo: (state) => state === 'paused' }),
  },
];
