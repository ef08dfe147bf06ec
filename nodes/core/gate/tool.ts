import type { Text } from '../../locales/text.ts';
import type { Caller, Principal } from '../roles.ts';

export type Effect = 'read' | 'write' | 'irreversible';
export type Status = 'done' | 'partial' | 'pending' | 'refused' | 'denied' | 'expired' | 'failed' | 'unknown';

export const succeeded = (status: Status): boolean => status === 'done' || status === 'partial';

/** Unlike a plan that waits, or that a person has turned down or let expire. */
export const wentWrong = (status: Status): boolean =>
  status === 'refused' || status === 'failed' || status === 'unknown';

/** Whether a call waits for a person's approval. */
export const needsApproval = (effect: Tool['effect'] | undefined, by: Principal['kind']): boolean =>
  effect === 'irreversible' || (effect === 'write' && by === 'agent');

export interface Skip {
  id: string;
  name: string | null;
  code: string;
  why: Text;
}

/** What a tool returns. The gate redacts it and picks the caller's language. */
export interface Outcome<Data = unknown> {
  status: Status;
  summary: Text;
  code?: string;
  data?: Data;
  skipped?: Skip[];
  planId?: string;
  /** The length of the whole list, when `data` is one page of it. */
  total?: number;
}

/** What a call answers, at every door. */
export interface Answer extends Omit<Outcome, 'summary' | 'skipped'> {
  summary: string;
  skipped?: { id: string; name: string | null; code: string; reason: string }[];
}

export interface PlanItem {
  id: string;
  /** Already made plain. */
  name: string;
  sizeBytes: number | null;
  ratio: number | null;
  note?: Text;
}

/** What a write would do. It is stored as JSON while it waits, and prompts are rendered from it alone. */
export interface Draft<Work = unknown> {
  /** The action, its count and its size, with no full stop: "Delete 3 torrents (12 GB) and their files". */
  action: Text;
  /** The name of the one thing that it is about, for a prompt in everyday words. */
  subject?: string | undefined;
  /** Shown before the action. */
  warnings?: Text[];
  /** Lines that an approver must see whole, such as a mail's text. Control and bidi characters are taken out. */
  details?: string[];
  items?: PlanItem[];
  skipped?: Skip[];
  /** The answer's `data` while the plan waits, and if it is denied or expires. */
  data?: unknown;
  /** How many entries this takes from a standing rule's daily cap. Absent when only a person may approve it. */
  standingCount?: number;
  /** Everything that `run` needs. It is never shown. */
  work: Work;
}

export interface Context {
  caller: Caller;
  principal: Principal;
  /** Paths and links may be returned: the answer goes to a flow's wire, and no agent is behind it. */
  trusted: boolean;
  /** The filters that chose the call's torrents, or that narrow its list. They come from a flow, not yet checked. */
  within: readonly unknown[];
  /** The work comes from a stored plan, so time has passed since it was drafted. */
  approved: boolean;
  /** The node that gets a plan's outcome. */
  origin: string | undefined;
}

interface Declaration {
  name: string;
  /** In English, for models and the reference tables. */
  description: string;
  /** JSON Schema of the arguments. Nothing is coerced. */
  schema: Record<string, unknown>;
  /** Declared by a user, and so in no role but the owner's until it is added by name. */
  custom?: boolean;
  /** For any other caller, the tool does not exist. */
  offeredTo?(caller: Caller): boolean;
  /** Serves one of our nodes and is listed nowhere. A sender needs the tool named in `needs`, if any. */
  internal?: { needs?: string };
}

export interface ReadTool<Args = unknown> extends Declaration {
  effect: 'read';
  run(args: Args, context: Context): Promise<Outcome>;
}

/** Each step may throw: a `Refusal` answers `refused`, and anything else `failed`. */
export interface WriteTool<Args = unknown, Work = unknown> extends Declaration {
  effect: 'write' | 'irreversible';
  /** Runs even when the state folder cannot be written. */
  alwaysAvailable?: boolean;
  /** Changes nothing. Returns an outcome when there is nothing to do. */
  plan(args: Args, context: Context): Promise<Draft<Work> | Outcome>;
  /** Checks again, with today's rights, and does no more than the draft said. */
  run(work: Work, context: Context): Promise<Outcome>;
  /** After a crash during `run`: finds out what happened, changing nothing. Without it the outcome is `unknown`. */
  recover?(work: Work, context: Context): Promise<Outcome>;
}

export type Tool = ReadTool | WriteTool;

export const isOffered = (tool: Tool, caller: Caller): boolean => tool.offeredTo?.(caller) ?? true;

/** The schema of an object that allows no other keys. */
export function objectSchema(properties: Record<string, unknown>, required: string[] = []): Record<string, unknown> {
  return { type: 'object', properties, ...(required.length > 0 && { required }), additionalProperties: false };
}
