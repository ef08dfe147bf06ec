import { readSender } from '../../core/people.ts';
import { Fault } from '../../lib/fault.ts';
import { recordOf } from '../../lib/json.ts';
import { choiceSetting, textSetting } from '../../lib/settings.ts';
import { render, sentences, t, type Text } from '../../locales/text.ts';
import type { FlowMessage, RunningNode } from '../kit/define.ts';
import { withTranslations } from '../kit/result.ts';
import { readWording } from './wording.ts';

function stockText(msg: FlowMessage): Text {
  const { result, payload } = msg;
  const text =
    textSetting(recordOf(result).summary) ?? (typeof payload === 'string' ? textSetting(payload) : undefined);
  if (text !== undefined) return withTranslations(text, msg);
  throw new Fault('nothing_to_say', t('nodes.nothingToSend'));
}

export function setUp(running: RunningNode): void {
  const hub = running.useHub();
  const { notifier, redaction } = hub;
  const to = textSetting(running.config.to) ?? 'owner';
  const by = choiceSetting(running.config.by, 'by', ['all', 'chat', 'mail', 'webhook']);
  const template = textSetting(running.config.text);
  const wording = template === undefined ? undefined : readWording(template);

  /** An outage has no torrent to name, and must still be told. So the summary stands in for a text that does not fit. */
  const textOf = (msg: FlowMessage): Text => {
    const worded = wording?.(msg);
    if (!worded) return stockText(msg);
    if ('text' in worded && render(worded.text, hub.roles.language).trim() !== '') return worded.text;
    const problem = 'missing' in worded ? t('nodes.fieldMissing', { field: worded.missing }) : t('nodes.textIsEmpty');
    if (!textSetting(recordOf(msg.result).summary)) throw new Fault('nothing_to_say', problem);
    running.node.warn(render(sentences(problem, t('nodes.summarySentInstead')), hub.roles.language));
    return stockText(msg);
  };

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
    const text = textOf(msg);
    const event = textSetting(recordOf(msg.result).event);
    if (to === 'sender') answer(msg, text);
    else notifier.tell(to, { text, event, route: by === 'all' ? undefined : by });
    showOutbox();
  });
}
