import { randomBytes } from 'node:crypto';
import {
  bytesOf,
  turnsThatFit,
  type Progress,
  type Provider,
  type ToolCall,
  type ToolListing,
  type Turn,
} from '../../connectors/models/messages.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import type { Clock } from '../../lib/clock.ts';
import { Fault } from '../../lib/fault.ts';
import { parseJson } from '../../lib/json.ts';
import { formatDuration } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';

/** The loop's only access to the hub, which is the same as an MCP client's. */
export interface Toolbox {
  listTools(): ToolListing[];
  /** Calls through the gate. `args` is `undefined` when the model wrote no JSON. Never rejects. */
  callTool(name: string, args: unknown): Promise<Answer>;
}

export interface TurnLimits {
  /** Replies of the model in one turn. */
  steps: number;
  timeMs: number;
  /** The size of one request. */
  bytes: number;
}

export interface LoopParts {
  provider: Provider;
  toolbox: Toolbox;
  /** Turns an answer into what the model may read, in no more than this many bytes. */
  afterTool(answer: Answer, mostBytes: number): string;
  limits: TurnLimits;
  clock: Clock;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export type TurnEnd =
  { kind: 'answered'; text: string; cutShort: boolean } | { kind: 'pending' } | { kind: 'failed'; error: unknown };

export const MOST_CALLS_PER_STEP = 8;

const notRun = (code: string, why: string): Answer => ({ status: 'refused', code, summary: `Not run: ${why}.` });

const CUT_OFF: Answer = { status: 'unknown', code: 'interrupted', summary: 'The turn ended before this call did.' };

const stopped = (): Fault => new Fault('closed', t('agent.stoppedByDeploy'));

const outOfTime = (ms: number): Fault => new Fault('time_limit', t('agent.timeLimit', { time: formatDuration(ms) }));

const outOfSteps = (steps: number): Fault => new Fault('step_limit', t('agent.stepLimit', { steps }));

const contextFull = (): Fault => new Fault('size_limit', t('agent.sizeLimit'));

/** Servers refuse a conversation whose ids repeat, or whose names are not identifiers. */
function wellFormed({ id, name, args, ...rest }: ToolCall, used: Set<string>): ToolCall {
  const unique = /^[\w.:-]{1,64}$/.test(id) && !used.has(id) ? id : `call_${randomBytes(8).toString('hex')}`;
  used.add(unique);
  return { ...rest, id: unique, name: name.slice(0, 64).replace(/[^\w-]/g, '-') || '-', args: args.trim() || '{}' };
}

/**
 * Lets the model answer `text`, calling tools one at a time. Whatever it replies, this ends within the limits, with one
 * result in `turn` for each call. It never rejects.
 */
export async function runTurn(
  parts: LoopParts,
  { system, earlier, text }: { system: string; earlier: readonly Turn[]; text: string },
): Promise<{ turn: Turn; ending: TurnEnd }> {
  const { toolbox, limits } = parts;
  const turn: Turn = [{ role: 'user', text }];
  const usedIds = new Set(earlier.flat().flatMap((message) => (message.role === 'tool' ? message.callId : [])));
  const stop = new AbortController();
  const { signal } = stop;
  const aborted = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
  const close = (): void => stop.abort(stopped());
  const cancelTimer = parts.clock.after(limits.timeMs, () => stop.abort(outOfTime(limits.timeMs)));
  const onProgress = (progress: Progress): void => {
    if (!signal.aborted) parts.onProgress(progress);
  };
  if (parts.signal.aborted) close();
  parts.signal.addEventListener('abort', close);

  /** Resolves with true if one of the calls now waits for approval. */
  async function runCalls(calls: readonly ToolCall[], roomBytes: number): Promise<boolean> {
    let pending = false;
    for (const [index, { id, name, args }] of calls.entries()) {
      let answer: Answer;
      if (pending) answer = notRun('after_pending', 'an earlier call waits for approval; call again after its outcome');
      else if (signal.aborted) answer = notRun('interrupted', 'the turn has ended');
      else if (index >= MOST_CALLS_PER_STEP) answer = notRun('too_many_calls', 'too many calls at once');
      else {
        onProgress({ type: 'tool', name });
        answer = (await Promise.race([toolbox.callTool(name, parseJson(args)), aborted])) ?? CUT_OFF;
        // plan_status also answers `pending`, but of a plan that is not new.
        pending = answer.status === 'pending' && name !== 'plan_status';
      }
      const share = roomBytes / 2 / Math.min(calls.length, MOST_CALLS_PER_STEP);
      turn.push({ role: 'tool', callId: id, text: parts.afterTool(answer, share) });
    }
    return pending;
  }

  async function run(): Promise<TurnEnd> {
    let unread = 0;
    for (let step = 0; step < limits.steps; step += 1) {
      signal.throwIfAborted();
      const tools = toolbox.listTools();
      const roomBytes = limits.bytes - bytesOf([system, tools]);
      const messages = turnsThatFit([...earlier, turn], roomBytes, unread).flat();
      if (messages.length === 0) throw contextFull();
      const asked = parts.provider({ system, messages, tools }, { signal, onProgress });
      const completion = await Promise.race([aborted, asked]);
      if (!completion) throw signal.reason;
      const calls = completion.reply.calls.map((call) => wellFormed(call, usedIds));
      turn.push({ ...completion.reply, calls });
      if (calls.length === 0) return { kind: 'answered', text: completion.reply.text, cutShort: completion.cutShort };
      if (await runCalls(calls, roomBytes)) return { kind: 'pending' };
      unread = calls.length;
    }
    signal.throwIfAborted();
    throw outOfSteps(limits.steps);
  }

  const ending = await run().catch((error: unknown): TurnEnd => ({ kind: 'failed', error }));
  cancelTimer();
  parts.signal.removeEventListener('abort', close);
  return { turn, ending };
}
