import { readSender } from '../../core/people.ts';
import { Fault } from '../../lib/fault.ts';
import { recordOf } from '../../lib/json.ts';
import { choiceSetting, textSetting } from '../../lib/settings.ts';
import { t, type Text } from '../../locales/text.ts';
import { defineNode, type FlowMessage } from '../kit/define.ts';
import { withTranslations } from '../kit/result.ts';
import { form } from './form.ts';

function noticeOf({ result, payload }: FlowMessage): { text: string; event: string | undefined } {
  const { summary, event } = recordOf(result);
  const text = textSetting(summary) ?? (typeof payload === 'string' ? textSetting(payload) : undefined);
  if (text !== undefined) return { text, event: textSetting(event) };
  throw new Fault('nothing_to_say', t('nodes.nothingToSend'));
}

export const register = defineNode(form, (running) => {
  const hub = running.useHub();
  const { notifier, redaction } = hub;
  const to = textSetting(running.config.to) ?? 'owner';
  const by = choiceSetting(running.config.by, 'by', ['all', 'chat', 'mail', 'webhook']);

  const answer = (msg: FlowMessage, text: Text): void => {
    const sender = readSender(msg.sender);
    if (!sender) throw new Fault('no_sender', t('nodes.noSenderToAnswer'));
    const language = hub.roles.languageFor(sender);
    const door = hub.channels.forReply(sender.channel, msg._door);
    if (door) door.send(sender.id, { text: redaction.render(text, language), language, answering: msg });
    else notifier.tell(hub.roles.personOf(sender)?.name ?? sender.channel, { text });
  };

  const showOutbox = (fault?: Fault): void => {
    const n = notifier.outbox.waiting;
    if (fault) running.status('red', fault.text);
    else running.status(n > 0 ? 'blue' : 'green', n > 0 ? t('nodeStatus.toDeliver', { n }) : t('nodeStatus.allSent'));
  };
  running.status('grey', t('nodeStatus.ready'));
  running.onClose(notifier.outbox.attempted.listen(showOutbox));

  running.onInput((msg) => {
    const { text, event } = noticeOf(msg);
    const translated = withTranslations(text, msg);
    if (to === 'sender') answer(msg, translated);
    else notifier.tell(to, { text: translated, event, route: by === 'all' ? undefined : by });
    showOutbox();
  });
});
