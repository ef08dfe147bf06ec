import { lines, translationsOf, type Text } from '../../locales/text.ts';
import type { Outcome } from '../gate/outcome.ts';
import type { CallTool } from '../gate/tool.ts';

/** One use of a command, by a known sender. */
export interface CommandCall {
  /** What follows the command's name. */
  rest: string;
  /** Calls a tool through the gate, as the sender. */
  call: CallTool;
}

/** A chat command, such as `/pause`. The outcome's `summary` is what is sent back, and may run to several lines. */
export interface Command {
  name: string;
  /** Help lists the command only for those who may use this tool. */
  tool: { name: string };
  usage: Text;
  run(command: CommandCall): Promise<Outcome>;
}

export const withLines = <Data>(outcome: Outcome<Data>, more: readonly Text[]): Outcome<Data> => ({
  ...outcome,
  summary: lines([outcome.summary, ...more]),
});

/** Splits a message that lists a command's keywords with commas, and returns those of all languages. */
export const keywordsOf = (list: Text): string[] =>
  Object.values(translationsOf(list)).flatMap((words) => words.split(',').map((word) => word.trim().toLowerCase()));
