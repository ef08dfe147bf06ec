import { familyYesOrNo, yesOrNo } from '../../core/dialogue/replies.ts';
import type { Speaker } from '../../core/features/intent.ts';
import { LONGEST_MESSAGE, refused, TOO_LONG, UNKNOWN_SENDER } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { CallTool } from '../../core/gate/tool.ts';
import type { Core } from '../../core/hub/core.ts';
import { identityOf, isOwner, type Sender } from '../../core/people.ts';
import type { Language } from '../../locales/languages.ts';
import { lines, t } from '../../locales/text.ts';
import { hearSentence, recentAfter, type Dialogues } from '../voice/voice.ts';

/** A rehearsal supplies a gate and approvals of its own, which change nothing. */
export type ChatParts = Pick<Core, 'roles' | 'features' | 'notifier' | 'clock'> & {
  gate: Pick<Core['gate'], 'run' | 'tools' | 'recordRefusal' | 'answer'>;
  approvals: Pick<Core['approvals'], 'confirm' | 'abort' | 'reply' | 'remind'>;
  dialogues: Dialogues;
};

export interface ChatMessage {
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
  /** A flow receives this door's free text, so a typed sentence that names no torrent may be meant for that flow. */
  passesOn?: boolean;
}

const APPROVAL_USAGE = [t('chat.usagePending'), t('chat.usageConfirm'), t('chat.usageAbort')];

/** Phones type a full-width slash, and Telegram adds the bot's name in groups. */
const COMMAND = /^[/／]([a-z_]+)(?:@\w+)?(?![a-z_])[\s:：]*(.*)$/is;

/** `language` is set when the reply is not to be in the sender's own language. */
export type ChatReply = Outcome & { language?: Language };

const mayUse = ({ gate }: ChatParts, sender: Sender, tool: { name: string }): boolean =>
  gate.tools(sender).some(({ name }) => name === tool.name);

function help(parts: ChatParts, sender: Sender): Outcome {
  const usable = parts.features.commands.filter(({ tool }) => mayUse(parts, sender, tool)).map(({ usage }) => usage);
  const approving = isOwner(parts.roles.personOf(sender)) ? APPROVAL_USAGE : [];
  return { status: 'done', summary: lines([...usable, ...approving, t('chat.usageHelp')]) };
}

/** Answers a message. `undefined` means free text from a known sender, which is for the flow to handle. */
export async function converse(parts: ChatParts, message: ChatMessage): Promise<ChatReply | undefined> {
  const { gate, approvals, roles, features, dialogues } = parts;
  const { door, node, sender, spoken = false } = message;
  const text = message.text.trim();
  const [, typed, rest = ''] = COMMAND.exec(text.slice(0, LONGEST_MESSAGE)) ?? [];
  const name = typed?.toLowerCase();
  const command = features.commands.find((each) => each.name === name);
  // Only names that we know go into the audit: what else a sender typed may be a code or a password.
  const audited = {
    door,
    caller: sender,
    tool: command?.tool.name ?? (name === 'confirm' || name === 'abort' ? `/${name}` : 'message'),
  };
  const principal = roles.resolve(sender);
  if (!principal) return gate.recordRefusal(audited, UNKNOWN_SENDER);
  if (text.length > LONGEST_MESSAGE) return gate.recordRefusal(audited, TOO_LONG);

  const call: CallTool = (tool, args, within) =>
    gate.run(tool, { door, caller: sender, args, within, origin: { node } });
  // An agent has tools. What it writes is never read as a fixed sentence, nor as its person's reply to a question.
  const isAgent = sender.kind === 'agent';
  const identity = identityOf(sender);
  const open = isAgent ? undefined : dialogues.questions.get(identity);
  const recent = dialogues.recent.get(identity) ?? {};
  // Only the very next message can answer a question. After a command or free text, "undo that" may mean that.
  if (!isAgent) for (const memory of [dialogues.questions, dialogues.recent]) memory.set(identity, undefined);
  if (command) return command.run({ rest, call });
  switch (name) {
    case undefined: {
      const first = isAgent || open ? undefined : await features.answerFirst({ sender, text });
      if (first) return first;
      const speaker: Speaker = {
        call,
        may: (tool) => mayUse(parts, sender, tool),
        language: roles.languageFor(sender),
        isFamily: principal.ownOnly,
        isDevice: sender.kind === 'device',
        reachesAnOwner: () => parts.notifier.reachesAnOwner(),
        isHeardAloud: spoken,
        // The family assistant would take "is X ready" for a request to download X.
        passesOn: message.passesOn === true && !spoken && !principal.ownOnly,
        now: parts.clock.now(),
        recent,
        withdraw: (planId) => approvals.abort(door, sender, planId),
      };
      const said =
        isAgent || message.sentences === false ? undefined : await hearSentence(features, speaker, text, open);
      if (said) {
        const { followUp, isOrder, about: _about, undo: _undo, ...reply } = said;
        if (followUp) dialogues.questions.set(identity, { followUp, isOrder, language: reply.language });
        dialogues.recent.set(identity, recentAfter(recent, said));
        return reply;
      }
      const yes = principal.ownOnly ? await familyYesOrNo(text, speaker.language) : yesOrNo(text);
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
        summary: t('chat.pendingCount', { n }),
      };
    }
    case 'help':
    case 'start':
      return help(parts, sender);
    default:
      return gate.recordRefusal(audited, refused('unknown_command', t('chat.unknownCommand')));
  }
}
