import type { Answer } from '../../core/gate/outcome.ts';
import type { Caller } from '../../core/roles.ts';
import type { ChatReply } from '../../doors/chat/conversation.ts';
import type { Hub } from '../../hub.ts';
import { recordOf } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { inEachLanguage, verbatim, type Text } from '../../locales/text.ts';
import type { FlowMessage } from './define.ts';

/**
 * Puts an outcome into `msg.result`, without its data, and gives it as an answer. Where the hub's people read several
 * languages, `msg._summary` carries the summary in each, so that a notify node can give everyone their own.
 */
export function setResult(
  msg: FlowMessage,
  { gate, roles, redaction }: Hub,
  caller: Caller,
  outcome: ChatReply,
): Answer {
  const answer = gate.answer(caller, outcome);
  const { data: _data, ...result } = answer;
  msg.result = result;
  if (roles.people.some(({ language }) => language !== (outcome.language ?? roles.language)))
    msg._summary = redaction.translations(outcome.summary);
  return answer;
}

/** A text of a message, with its translations if it is still the summary that they belong to. */
export function withTranslations(text: string, { _summary }: FlowMessage): Text {
  const carried = recordOf(_summary);
  if (!Object.values(carried).includes(text)) return verbatim(text);
  return inEachLanguage((language) => textSetting(carried[language]) ?? text);
}

/** The message for an event, which answers no input. */
export function eventMessage(hub: Hub, event: string, summary: Text, properties: FlowMessage): FlowMessage {
  const { status, summary: said } = setResult(properties, hub, 'flow', { status: 'done', summary });
  return Object.assign(properties, { result: { status, summary: said, event } });
}
