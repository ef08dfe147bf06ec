import type { Clock } from '../../lib/clock.ts';
import { identityOf, isOwner, type Sender } from '../../core/people.ts';
import { count, words } from '../../lib/words.ts';
import { lines, type Text } from '../../locales/text.ts';
import { LONGEST_MESSAGE, refused, TOO_LONG, UNKNOWN_SENDER } from '../../core/gate/answers.ts';
import type { Approvals } from '../../core/plans/approvals.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { Roles } from '../../core/roles.ts';
import type { Answer } from '../../core/gate/tool.ts';
import type { Wording } from '../../core/gate/wording.ts';
import { Questions } from '../voice/questions.ts';
import type { Talk } from '../voice/talk.ts';
import { hearSentence } from '../voice/voice.ts';
import type { Turn } from '../../core/features/command.ts';
import { COMMANDS } from './commands.ts';
import { yesOrNo } from './yes-or-no.ts';

export interface ChatParts {
  gate: Gate;
  approvals: Approvals;
  roles: Roles;
  wording: Wording;
  clock: Clock;
}

export interface Heard {
  /** The kind of door, for the audit. */
  door: string;
  /** The node that gets the outcomes of plans which this message makes. */
  node: string;
  sender: Sender;
  text: string;
  /** The answer will be read aloud. */
  spoken?: boolean;
  /** False leaves the fixed sentences as free text, for an agent to answer. */
  sentences?: boolean;
  /** Something takes this door's free text, so a typed sentence that names no torrent may be meant for it. */
  passesOn?: boolean;
}

const APPROVAL_USAGE = [
  words('/pending: send again what waits for your approval', '/pending：重新发送等待你批准的请求'),
  words('/confirm <code>: approve', '/confirm <确认码>：批准'),
  words('/abort [code]: deny one request, or all of them', '/abort [确认码]：拒绝一个请求，或全部请求'),
];

/** Phones type a full-width slash, and Telegram adds the bot's name in groups. */
const COMMAND = /^[/／]([a-z_]+)(?:@\w+)?(?![a-z_])[\s:：]*(.*)$/is;

/** A hub's open questions, which all of its doors share and which go when it does. */
const questionsAt = new WeakMap<Gate, Questions>();

/** Answers a message. `undefined` means free text from a known sender, which is for the flow to handle. */
export async function converse(parts: ChatParts, heard: Heard): Promise<Answer | undefined> {
  const { gate, approvals, roles, wording, clock } = parts;
  const { door, node, sender } = heard;
  const text = heard.text.trim();
  const [, typed, rest = ''] = COMMAND.exec(text.slice(0, LONGEST_MESSAGE)) ?? [];
  const name = typed?.toLowerCase();
  const command = COMMANDS.find((each) => each.name === name);
  // Only names that we know go into the audit: what else a sender typed may be a code or a password.
  const call = {
    door,
    caller: sender,
    tool: command?.tool ?? (name === 'confirm' || name === 'abort' ? `/${name}` : 'message'),
  };
  const principal = roles.resolve(sender);
  if (!principal) return gate.turnAway(call, UNKNOWN_SENDER);
  if (text.length > LONGEST_MESSAGE) return gate.turnAway(call, TOO_LONG);
  const say = (what: Text): string => what[principal.language];
  const turn: Turn = {
    sender,
    rest,
    say,
    call: (tool, args) => gate.call({ door, caller: sender, tool, args, origin: { node } }),
  };
  const questions = questionsAt.get(gate) ?? new Questions(clock);
  questionsAt.set(gate, questions);
  // An agent has tools. What it writes is never taken for an order, nor for its person's answer.
  const isAgent = sender.kind === 'agent';
  const open = isAgent ? undefined : questions.take(identityOf(sender));
  if (command) return command.run(turn);
  switch (name) {
    case undefined: {
      const talk: Talk = {
        call: (tool, args) => turn.call(tool, args),
        may: (tool) => gate.tools(sender).some((each) => each.name === tool),
        family: principal.ownOnly,
        device: sender.kind === 'device',
        spoken: heard.spoken ?? false,
        // The family assistant would take "is X ready" for a request to download X.
        passesOn: heard.passesOn === true && !heard.spoken && !principal.ownOnly,
      };
      const said = isAgent || heard.sentences === false ? undefined : await hearSentence(talk, text, open);
      if (said) {
        const { question, language, summary, ...result } = said;
        if (question) questions.ask(identityOf(sender), question);
        return { ...result, summary: wording.say(summary, language) };
      }
      const yes = yesOrNo(text);
      return yes === undefined ? undefined : approvals.reply(door, sender, yes);
    }
    case 'confirm':
      return approvals.confirm(door, sender, rest);
    case 'abort':
      return approvals.abort(door, sender, rest);
    case 'pending': {
      const n = approvals.remind(sender);
      return {
        status: 'done',
        summary: say(words(`${count(n, 'request')} waiting for your approval.`, `有 ${n} 个请求等待你批准。`)),
      };
    }
    case 'help':
    case 'start': {
      const tools = gate.tools(sender).map((tool) => tool.name);
      const usable = COMMANDS.filter(({ tool }) => tools.includes(tool)).map(({ usage }) => usage);
      const approving = isOwner(principal.person) ? APPROVAL_USAGE : [];
      return {
        status: 'done',
        summary: say(lines([...usable, ...approving, words('/help: this list', '/help：显示此列表')])),
      };
    }
    default:
      return gate.turnAway(
        call,
        refused(
          'unknown_command',
          'There is no such command; /help lists them.',
          '没有这个命令，发送 /help 查看列表。',
        ),
      );
  }
}
