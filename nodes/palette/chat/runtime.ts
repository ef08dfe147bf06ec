import { outcomeOfError, UNKNOWN_SENDER } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Outgoing } from '../../core/notices/channels.ts';
import { identityOf, readSender, type Sender } from '../../core/people.ts';
import { converse, type ChatReply } from '../../doors/chat/conversation.ts';
import type { ChatFormat } from '../../doors/chat/formats/format.ts';
import { homeAssistantFormat, readPhones } from '../../doors/chat/formats/home-assistant.ts';
import { ntfyFormat } from '../../doors/chat/formats/ntfy.ts';
import { plainFormat, textOf } from '../../doors/chat/formats/plain.ts';
import { readBotName, telegramFormat } from '../../doors/chat/formats/telegram.ts';
import { sayOutcome } from '../../doors/voice/outcome.ts';
import { family as familyFeature } from '../../features/family/index.ts';
import type { Hub } from '../../hub.ts';
import { badSetting, choiceSetting, flagSetting, textSetting } from '../../lib/settings.ts';
import { render, t, verbatim } from '../../locales/text.ts';
import type { FlowMessage, RunningNode, SendToOutput } from '../kit/define.ts';
import { grantRoleToDevices } from '../kit/devices.ts';
import { setResult } from '../kit/result.ts';
import { isWired } from '../kit/wires.ts';

function formatOf({ format, phones, botName }: RunningNode['config']): ChatFormat {
  const name = choiceSetting(format, 'format', ['plain', 'telegram', 'home-assistant', 'ntfy']);
  if (name === 'home-assistant') return homeAssistantFormat(readPhones(phones));
  if (name === 'telegram') return telegramFormat(readBotName(botName));
  return { plain: plainFormat, ntfy: ntfyFormat }[name];
}

/** A family member is asked about their agent's plan in a fixed phrase. Buttons still carry the code. */
function familyPrompt(hub: Hub, to: Sender, outgoing: Outgoing): Outgoing {
  const person = outgoing.prompt && hub.roles.familyMember(to);
  const plan = outgoing.prompt && hub.plans.find(outgoing.prompt.planId);
  const { family } = hub.features.use(familyFeature);
  const text = person && plan && family.promptFor(plan, person);
  return text && outgoing.prompt ? { ...outgoing, text, prompt: { ...outgoing.prompt, url: undefined } } : outgoing;
}

/** A family member's answer to a prompt is acknowledged in a fixed phrase too. */
function familyReply(hub: Hub, sender: Sender, reply: ChatReply): ChatReply {
  const person = hub.roles.familyMember(sender);
  if (!person || sender.kind !== 'person' || reply.status === 'pending') return reply;
  const { family } = hub.features.use(familyFeature);
  if (reply.code === 'code_needed') return { ...reply, summary: verbatim(family.phraseFor(reply, 'message', person)) };
  return reply.planId === undefined ? reply : { ...reply, summary: verbatim(family.acknowledge(person)) };
}

export function setUp(running: RunningNode): void {
  const { node, config } = running;
  const hub = running.useHub();
  const format = formatOf(config);
  const devices = choiceSetting(config.senders, 'senders', ['people', 'devices']) === 'devices';
  const sentences = flagSetting(config.sentences, 'sentences');
  const channel = textSetting(config.channel) ?? 'chat';
  if (channel.includes(':')) throw badSetting('channel', t('nodes.colonInChannel'));
  if (devices) grantRoleToDevices(running, hub);

  /** One person who cannot be reached must not keep a prompt from the others, so this never throws. */
  const deliver = (id: string, outgoing: Outgoing, send: SendToOutput = running.send): void => {
    try {
      const worded = familyPrompt(hub, { channel, id, kind: 'person' }, outgoing);
      for (const part of format.write(id, worded)) send(0, { ...outgoing.answering, ...part, senderId: id });
    } catch (error) {
      running.fail(error);
    }
  };
  running.onClose(
    hub.channels.add(node.id, { name: channel, private: !devices, isWired: () => isWired(node, 0), send: deliver }),
  );

  running.onClose(
    hub.plans.listen(node.id, (plan) => {
      const { caller } = plan;
      // Whoever settled their own request has had the outcome as the reply.
      if (caller === 'flow' || caller.channel !== channel || plan.by === identityOf(caller)) return;
      const language = hub.roles.languageFor(caller);
      const answering = { sender: { ...caller } };
      const answer = setResult(answering, hub, caller, plan.outcome);
      const briefly = caller.kind === 'device' || hub.roles.resolve(caller)?.ownOnly;
      const text = briefly ? render(sayOutcome(answer.status), language) : answer.summary;
      deliver(caller.id, { text, language, answering });
    }),
  );

  const turnAway = (caller: Sender, outcome: Outcome): Outcome =>
    hub.gate.recordRefusal(
      { door: 'chat', caller, tool: 'message' },
      hub.roles.resolve(caller) ? outcome : UNKNOWN_SENDER,
    );

  running.status('green', t('nodeStatus.listening'));
  running.onInput(async (msg: FlowMessage, send) => {
    // A message from an agent or a device keeps that sender, whatever platform ids it still carries.
    const carried = readSender(msg.sender);
    const nonPerson = carried?.kind === 'person' ? undefined : carried;
    const incoming = nonPerson ? { id: nonPerson.id, text: textOf(msg) } : format.read(msg);
    if ('ignored' in incoming) return running.status('grey', t('nodeStatus.ignored', { reason: incoming.ignored }));
    const { id } = incoming;
    const sender: Sender =
      nonPerson ?? (devices ? { channel, id, kind: 'device', via: node.id } : { channel, id, kind: 'person' });
    const passesOn = isWired(node, 1);
    const message = { door: 'chat', node: node.id, sender, sentences, passesOn, spoken: sender.kind === 'device' };
    const answer =
      'refusal' in incoming
        ? turnAway(sender, incoming.refusal)
        : await converse(hub, { ...message, text: incoming.text }).catch((error: unknown) =>
            turnAway(sender, outcomeOfError(error)),
          );
    msg.sender = { ...sender };
    if (!nonPerson) msg._door = node.id;
    const stranger = answer?.code === 'unknown_sender';
    if (stranger) running.status('yellow', t('nodeStatus.notListed', { identity: identityOf(sender) }));
    else running.status('green', hub.roles.personOf(sender)?.name ?? identityOf(sender));
    if (!answer) {
      // An agent's own words are not passed on: wired back to it, they would go round for ever.
      if (sender.kind === 'agent' || !('text' in incoming)) return;
      return send(1, format === plainFormat ? msg : Object.assign(msg, { payload: incoming.text, senderId: id }));
    }
    if (stranger && 'overheard' in incoming && incoming.overheard) return;
    const reply = setResult(msg, hub, sender, familyReply(hub, sender, answer));
    const outgoing = { text: reply.summary, language: hub.roles.languageFor(sender), answering: msg };
    if (sender.channel === channel) deliver(id, outgoing, send);
    else hub.channels.forReply(sender.channel, msg._door)?.send(id, outgoing);
  });
}
