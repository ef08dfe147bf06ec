import { createHash } from 'node:crypto';
import { refused } from '../../core/gate/answers.ts';
import type { Answer, Outcome } from '../../core/gate/outcome.ts';
import {
  bindTool,
  needsApproval,
  type Context,
  type Effect,
  type Tool,
  type WriteSteps,
} from '../../core/gate/tool.ts';
import { detailsOf } from '../../core/plans/details.ts';
import type { Redaction } from '../../core/redaction/redaction.ts';
import { screenJson, screenText } from '../../core/redaction/screen.ts';
import type { Caller } from '../../core/roles.ts';
import { plain } from '../../lib/plain.ts';
import { formatDuration } from '../../lib/units.ts';
import { sentences, t, verbatim, type Text } from '../../locales/text.ts';

export type Args = Record<string, unknown>;

/** How one run of a flow or a program ended. Its text and data are not yet screened. */
export type RunResult =
  | { kind: 'returned'; value: unknown }
  | { kind: 'failed'; reason: string }
  /** The flow ended in one of our nodes, which did not do what it was asked. */
  | { kind: 'not_done'; answer: Pick<Answer, 'status' | 'summary' | 'code' | 'planId'> }
  | { kind: 'timeout' | 'too_much_output' | 'interrupted' };

/** The flow or program behind a tool. */
export interface ToolRunner {
  /** JSON that describes what is run. If it changes, plans that were made before the change are refused. */
  readonly definition: unknown;
  /** Throws a refusal for arguments that `run` would not take. Called before anybody is asked to approve. */
  check?(args: Args): void;
  /** Rejects only if nothing was started. */
  run(args: Args, caller: Caller): Promise<RunResult>;
}

export interface CustomToolSettings {
  name: string;
  description: string;
  schema: Record<string, unknown>;
  effect: Effect;
  timeoutMs: number;
}

/** Characters of JSON from a flow, or bytes from a program. */
export const MOST_OUTPUT = 256_000;

const CHANGED = refused('tool_changed', t('customTools.changed'));

/** A user's flow or program as a tool of the catalogue. `onOutcome` is called after each run. */
export function customTool(parts: {
  settings: CustomToolSettings;
  runner: ToolRunner;
  redaction: Redaction;
  onOutcome: (outcome: Outcome) => void;
}): Tool {
  const { settings, runner, redaction } = parts;
  const { name, description, schema, effect } = settings;
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([schema, effect, runner.definition]))
    .digest('hex');

  const run = async (args: Args, context: Context): Promise<Outcome> => {
    const result = await runner.run(structuredClone(args), context.caller);
    const outcome = outcomeOf(result, settings, context, redaction);
    parts.onOutcome(outcome);
    return outcome;
  };

  const common = { name, description, schema, custom: true };
  if (effect === 'read') return bindTool({ ...common, effect, run }, undefined);
  const steps: WriteSteps<Args, { args: Args; fingerprint: string }, unknown, undefined> = {
    effect,
    async plan(given, { principal }) {
      // As it will be stored, so that what is shown is what runs.
      const args = JSON.parse(JSON.stringify(given)) as Args;
      runner.check?.(args);
      const asks = needsApproval(effect, principal.kind);
      return {
        action: t('customTools.run', { name }),
        details: asks ? detailsOf(Object.entries(args), redaction) : [],
        work: { args, fingerprint },
      };
    },
    run: async (work, context) => (work.fingerprint === fingerprint ? run(work.args, context) : CHANGED),
  };
  return bindTool({ ...common, ...steps }, undefined);
}

function outcomeOf(result: RunResult, settings: CustomToolSettings, context: Context, redaction: Redaction): Outcome {
  const { name, effect } = settings;
  const brief = (text: string): string => plain(screenText(text.slice(0, MOST_OUTPUT), redaction), 300);
  /** A write that was cut short may have done its work all the same. */
  const cutShort = (code: string, problem: Text): Outcome =>
    effect === 'read'
      ? { status: 'failed', code, summary: t('customTools.readCutShort', { name, problem }) }
      : {
          status: 'unknown',
          code,
          summary: t('customTools.writeCutShort', { name, problem }),
        };

  switch (result.kind) {
    case 'timeout':
      return cutShort('timeout', t('customTools.timedOut', { timeout: formatDuration(settings.timeoutMs) }));
    case 'too_much_output':
      return cutShort('too_much_output', t('customTools.tooMuchOutput'));
    case 'interrupted':
      return cutShort('interrupted', t('customTools.interrupted'));
    case 'failed': {
      const reason = brief(result.reason);
      const summary = t('customTools.failed', { name, reason });
      return { status: 'failed', code: 'tool_failed', summary };
    }
    case 'not_done': {
      const { summary, code, planId, status: given } = result.answer;
      // A plan cannot end as pending: this one has run, and the flow made another.
      const status = given === 'pending' && context.approved ? 'partial' : given;
      return { status, code, summary: verbatim(brief(summary)), ...(status === 'pending' && { planId }) };
    }
    case 'returned': {
      const json = jsonOf(result.value);
      if (json === undefined) {
        const summary = t('customTools.badResult', { name, most: MOST_OUTPUT });
        return { status: effect === 'read' ? 'failed' : 'partial', code: 'bad_result', summary };
      }
      // The summary is all of a plan's outcome that is kept, and a read's result has no place in the audit.
      const printed = effect !== 'read' && typeof result.value === 'string' ? brief(result.value) : '';
      return {
        status: 'done',
        summary: sentences(t('customTools.ran', { name }), printed !== '' && verbatim(printed)),
        data: context.trusted ? JSON.parse(json) : screenJson(json, redaction),
      };
    }
  }
}

function jsonOf(value: unknown): string | undefined {
  try {
    // As a list of numbers, a buffer's text would not be screened.
    const json = JSON.stringify(value ?? null, function (this: Args, key, item: unknown) {
      return Buffer.isBuffer(this[key]) ? this[key].toString() : item;
    });
    return json.length <= MOST_OUTPUT ? json : undefined;
  } catch {
    return undefined;
  }
}
