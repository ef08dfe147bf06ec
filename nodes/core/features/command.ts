import type { Sender } from '../people.ts';
import type { Text } from '../../locales/text.ts';
import type { Answer } from '../gate/tool.ts';

/** One message from a known sender, and what a command may do about it. */
export interface Turn {
  sender: Sender;
  /** What follows the command's name. */
  rest: string;
  /** Through the gate, as the sender. */
  call(tool: string, args: object): Promise<Answer>;
  /** In the sender's language. */
  say(text: Text): string;
}

/** The answer's `summary` is what is sent back, and may run to several lines. */
export interface Command {
  name: string;
  /** Help lists the command only for those who may use this tool. */
  tool: string;
  usage: Text;
  run(turn: Turn): Promise<Answer>;
}

export const withLines = (answer: Answer, lines: readonly string[]): Answer => ({
  ...answer,
  summary: [answer.summary, ...lines].join('\n'),
});
