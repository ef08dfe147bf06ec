import { isRecord } from '../../lib/json.ts';
import type { State } from '../../connectors/downloaders/contract.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Call, Gate } from '../../core/gate/gate.ts';
import type { Roles } from '../../core/roles.ts';
import type { Answer } from '../../core/gate/tool.ts';
import { look, toTorrent } from '../torrents/view.ts';
import type { Workshop } from '../workshop.ts';

export interface Control {
  tool: string;
  concerns(state: State): boolean;
}

/** Requests that stand for one call of a tool on every torrent that it concerns. */
export const CONTROLS = new Map<string, Control>([
  ['pause-all', { tool: 'torrent_pause', concerns: (state) => state !== 'paused' && state !== 'error' }],
  ['resume-all', { tool: 'torrent_resume', concerns: (state) => state === 'paused' }],
]);

/** The ids come from one whole list, since pages of `torrent_list` can shift while they are read. */
export async function operate(
  { gate, roles, workshop }: { gate: Gate; roles: Roles; workshop: Workshop },
  control: Control,
  call: Call,
): Promise<Answer> {
  const { args, caller } = call;
  const { downloader, ...others } = isRecord(args) ? args : { downloader: null };
  if (Object.keys(others).length > 0 || (downloader !== undefined && typeof downloader !== 'string')) {
    const why = refused('bad_arguments', "args may hold only a downloader's name.", 'args 只能包含下载器的名称。');
    return gate.turnAway(call, why);
  }
  const callWith = (ids: string[]): Promise<Answer> =>
    gate.call({ ...call, args: { ids, ...(downloader !== undefined && { downloader }) } });
  const principal = roles.resolve(caller);
  if (!principal || !gate.tools(caller).some(({ name }) => name === control.tool)) return callWith([]);

  const { lists, unseen } = await look(workshop.fleet.select(downloader));
  const ids = lists
    .flatMap((list) =>
      Array.from(list.snapshot.entries.values(), (entry) => toTorrent(workshop, { ...list, entry }, false)),
    )
    .filter(({ state, owner }) => control.concerns(state) && (!principal.ownOnly || owner === principal.person?.name))
    .map(({ id }) => id);
  const answer = await callWith(ids);
  if (unseen.length === 0) return answer;
  const summary = [answer.summary, ...unseen.map((why) => why[principal.language])].join(' ');
  return { ...answer, status: answer.status === 'done' ? 'partial' : answer.status, summary };
}
