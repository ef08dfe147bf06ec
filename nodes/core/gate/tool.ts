import type * as Type from '@sinclair/typebox';
import type { Renames } from '../../lib/row-ids.ts';
import type { Draft } from '../plans/draft.ts';
import type { Caller, Principal } from '../roles.ts';
import type { Outcome } from './outcome.ts';

export type Effect = 'read' | 'write' | 'irreversible';

/** Whether a call waits for a person's approval. */
export const needsApproval = (effect: Tool['effect'] | undefined, by: Principal['kind']): boolean =>
  effect === 'irreversible' || (effect === 'write' && by === 'agent');

/** Torrents that one list chose. */
export interface ListChoice {
  ids: string[];
  /** Not yet checked. */
  filters: readonly unknown[];
  /** How many torrents that list had. */
  listed?: number | undefined;
  /** The free space that it was to make. */
  untilFree?: string | undefined;
}

export interface Context {
  caller: Caller;
  principal: Principal;
  /** Paths and links may be returned: the answer goes to a flow's wire, and no agent is behind it. */
  trusted: boolean;
  /** The filters that chose the call's torrents, or that narrow its list. They come from a flow, not yet checked. */
  within: readonly unknown[];
  /** For torrents that come from a flow's lists, which list chose which. These apply on top of `within`. */
  choices: readonly ListChoice[];
  /** The asking node may run some plans without approval. */
  hasStandingRule: boolean;
  /** The work comes from a stored plan, so time has passed since it was drafted. */
  approved: boolean;
  /** That plan, and who let it run. */
  plan?: { id: string; by: string; isStanding: boolean };
  /** The node that gets a plan's outcome. */
  origin: string | undefined;
}

interface Declaration {
  name: string;
  /** In English, for models and the reference tables. */
  description: string;
  /** Declared by a user, and so in no role but the owner's until it is added by name. */
  custom?: boolean;
  /**
   * Serves one of our nodes and is listed nowhere. With `needs`, only a sender who may use that tool may use this one.
   */
  internal?: { needs?: { name: string } };
}

/** Each step gets the parts of the tool's feature as its last argument. */
export interface ReadSteps<Args, Data, Parts> {
  effect: 'read';
  run: (args: Args, context: Context, parts: Parts) => Promise<Outcome<Data>>;
}

/** Each step may throw: a `Refusal` answers `refused`, and anything else `failed`. */
export interface WriteSteps<Args, Work, Data, Parts> {
  effect: 'write' | 'irreversible';
  /** Runs even when the state folder cannot be written. */
  alwaysAvailable?: boolean;
  /** Some of its drafts wait for an owner, whoever asks. */
  mayNeedOwner?: boolean;
  /** Changes nothing. Returns an outcome when there is nothing to do. */
  plan: (args: Args, context: Context, parts: Parts) => Promise<Draft<Work> | Outcome>;
  /** Checks again, with the caller's present rights, and does no more than the draft said. */
  run: (work: Work, context: Context, parts: Parts) => Promise<Outcome<Data>>;
  /** After a crash during `run`: finds out what happened, changing nothing. Without it the outcome is `unknown`. */
  recover?: (work: Work, context: Context, parts: Parts) => Promise<Outcome>;
  /** Lets an approver leave items out: the work without the draft's items at these positions, counted from 0. */
  leaveOut?: (work: Work, positions: ReadonlySet<number>) => Work;
  /** For work that holds the name of a person or a quota: that work after a rename. */
  renameWork?: (work: Work, renames: Renames) => Work;
}

interface Definition<Schema, Parts> extends Declaration {
  /** Gives both the check of the arguments and their type. Nothing is coerced. */
  schema: Schema | ((parts: Parts) => Schema);
  /** For any other caller, the tool does not exist. */
  offeredTo?: (caller: Caller, parts: Parts) => boolean;
}

export const defineReadTool = <Schema extends Type.TObject, Data, Parts>(
  tool: Definition<Schema, Parts> & ReadSteps<Type.Static<Schema>, Data, Parts>,
) => tool;

export const defineWriteTool = <Schema extends Type.TObject, Work, Data, Parts>(
  tool: Definition<Schema, Parts> & WriteSteps<Type.Static<Schema>, Work, Data, Parts>,
) => tool;

/** Any tool that can run on these parts. */
export type ToolDefinition<Parts = never> = Definition<Record<string, unknown>, Parts> &
  (
    | ReadSteps<never, unknown, Parts>
    | (Omit<WriteSteps<never, never, unknown, Parts>, 'plan' | 'leaveOut' | 'renameWork'> & {
        leaveOut?: (work: never, positions: ReadonlySet<number>) => unknown;
        plan: WriteSteps<never, unknown, unknown, Parts>['plan'];
        renameWork?: (work: never, renames: Renames) => unknown;
      })
  );

/** What a call inside the pack needs of a tool, to type its arguments and its data. */
export interface Callable<Schema extends Type.TObject = Type.TObject, Data = unknown> {
  name: string;
  schema: Schema | ((parts: never) => Schema);
  run: (input: never, context: Context, parts: never) => Promise<Outcome<Data>>;
}

/** Calls a tool through the gate, for a caller that is already known. */
export type CallTool = <Schema extends Type.TObject, Data>(
  tool: Callable<Schema, Data>,
  args: NoInfer<Type.Static<Schema>>,
  /** The conditions that chose its torrents. */
  within?: readonly unknown[],
) => Promise<Outcome<Data>>;

interface Registered extends Declaration {
  /** JSON Schema of the arguments. */
  schema: Record<string, unknown>;
  offeredTo?: (caller: Caller) => boolean;
}

export type ReadTool = Registered & ReadSteps<unknown, unknown, void>;
export type WriteTool = Registered & WriteSteps<unknown, unknown, unknown, void>;

/** A tool in a hub's catalogue. */
export type Tool = ReadTool | WriteTool;

/** Whether a call of this tool can end up waiting for approval. */
export const mayWait = (tool: Tool, by: Principal['kind']): boolean =>
  tool.effect !== 'read' && (tool.mayNeedOwner === true || needsApproval(tool.effect, by));

export const isOffered = (tool: Tool, caller: Caller): boolean => tool.offeredTo?.(caller) ?? true;

/** The casts hold because the gate passes only arguments that fit the schema, and only work that `plan` made. */
export function bindTool<Parts>(tool: ToolDefinition<Parts>, parts: Parts): Tool {
  const { name, description, custom, internal, schema, offeredTo } = tool;
  const bind =
    <Result>(step: (input: never, context: Context, parts: Parts) => Result) =>
    (input: unknown, context: Context): Result =>
      step(input as never, context, parts);
  const common = {
    name,
    description,
    custom,
    internal,
    schema: typeof schema === 'function' ? schema(parts) : schema,
    offeredTo: offeredTo && ((caller: Caller) => offeredTo(caller, parts)),
    run: bind(tool.run),
  };
  if (tool.effect === 'read') return { ...common, effect: tool.effect };
  const { effect, alwaysAvailable, mayNeedOwner, plan, recover } = tool;
  const leaveOut = tool.leaveOut as WriteTool['leaveOut'];
  return {
    ...common,
    effect,
    alwaysAvailable,
    mayNeedOwner,
    leaveOut,
    plan: bind(plan),
    recover: recover && bind(recover),
  };
}
