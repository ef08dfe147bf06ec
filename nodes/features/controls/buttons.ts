import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Button } from '../../core/features/entity.ts';
import type { Needs } from '../../core/features/feature.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Call } from '../../core/gate/gate.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { isRecord } from '../../lib/json.ts';
import { join, t } from '../../locales/text.ts';
import { readLists, toTorrent } from '../torrents/view.ts';
import type { ControlParts } from './parts.ts';
import { torrentPause, torrentResume } from './pause.ts';
import { willResume } from './planned-resumes.ts';

type Parts = ControlParts & Needs<'roles'>;

interface Selection {
  tool: typeof torrentResume;
  appliesTo: (listed: ListedTorrent, parts: Parts) => boolean;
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
    .flatMap((list) => Array.from(list.snapshot.entries.values(), (entry) => ({ ...list, entry })))
    .filter((listed) => appliesTo(listed, parts) && !parts.binned.has(listed))
    .map((listed) => toTorrent(parts, listed, false))
    .filter(({ owner }) => !principal.ownOnly || owner === principal.person?.name)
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
    ...buttonFor({
      tool: torrentPause,
      appliesTo: (listed, parts) => !['paused', 'error'].includes(listed.entry.state) || willResume(parts, listed),
    }),
  },
  {
    key: 'resume_all',
    request: 'resume-all',
    name: t('controls.resumeAll'),
    options: { icon: 'mdi:play' },
    ...buttonFor({ tool: torrentResume, appliesTo: ({ entry }) => entry.state === 'paused' }),
  },
];
