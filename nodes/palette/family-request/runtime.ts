import type { Indexer } from '../../connectors/torznab/indexer.ts';
import { outcomeOfError, refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { identityOf, readSender } from '../../core/people.ts';
import { QUALITIES } from '../../features/family/choosing.ts';
import { family } from '../../features/family/index.ts';
import { readPhrases } from '../../features/family/phrases.ts';
import { Rehearsal } from '../../features/family/rehearsal.ts';
import type { AssistantConfig } from '../../features/family/settings.ts';
import { isBlank } from '../../lib/json.ts';
import { isAbsolute, isUnsafePath, tidyPath } from '../../lib/paths.ts';
import { badSetting, choiceSetting, countSetting, durationSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { FlowMessage, RunningNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { noSender } from '../kit/messages.ts';
import { setResult } from '../kit/result.ts';
import { isWired } from '../kit/wires.ts';
import { rehearsableNodes } from './on-load.ts';
import { rehearsedChat } from './rehearsed-chat.ts';

const NOT_FAMILY = refused('not_family', t('nodes.notFamily'));

function folderSetting({ config }: RunningNode, key: string, full: boolean): string | undefined {
  const given = textSetting(config[key]);
  if (given === undefined) return undefined;
  if (isAbsolute(given) === full && !isUnsafePath(given)) return tidyPath(given);
  throw full ? badSetting(key, t('nodes.notFullPath')) : badSetting(key, t('nodes.notSubfolder'));
}

function settingsOf(running: RunningNode): Omit<AssistantConfig, 'downloader'> {
  const { config, node } = running;
  return {
    node: node.id,
    indexer: isBlank(config.indexer) ? undefined : running.use<Indexer>('indexer').name,
    quality: choiceSetting(config.quality, 'quality', QUALITIES),
    subfolders: {
      film: folderSetting(running, 'filmFolder', false) ?? '',
      series: folderSetting(running, 'seriesFolder', false) ?? '',
      music: folderSetting(running, 'musicFolder', false) ?? '',
    },
    libraries: {
      film: folderSetting(running, 'filmLibrary', true),
      series: folderSetting(running, 'seriesLibrary', true),
      music: folderSetting(running, 'musicLibrary', true),
    },
    dailyCap: countSetting(config.dailyCap, 'dailyCap') ?? 0,
    stallAfterMs: durationSetting(config.stallAfter, 'stallAfter', { leastMs: 1 }) ?? 0,
    answerWithinMs: durationSetting(config.answerWithin, 'answerWithin', { leastMs: 1 }) ?? 0,
    phrases: readPhrases(config.phrases),
  };
}

export function setUp(running: RunningNode): void {
  const { node, config } = running;
  const settings = settingsOf(running);
  const { hub, downloader } = useDownloader(running);

  const withOutcome = (msg: FlowMessage, outcome: Outcome): FlowMessage => {
    const { status, summary } = setResult(msg, hub, readSender(msg.sender) ?? 'flow', outcome);
    running.status(status === 'failed' ? 'red' : status === 'done' ? 'green' : 'blue', summary);
    return Object.assign(msg, { payload: summary });
  };
  const assistant = hub.features
    .use(family)
    .openAssistant({ ...settings, downloader }, (spoken, { sender, door }) =>
      running.send(0, withOutcome({ sender, senderId: sender.id, ...(door !== undefined && { _door: door }) }, spoken)),
    );
  const name = textSetting(config.name) ?? `${hub.settings.name} / ${downloader.name}`;
  rehearsableNodes.set(node.id, { name, hub, rehearsal: new Rehearsal(assistant, rehearsedChat(hub, node.id)) });
  running.onClose(() => {
    rehearsableNodes.delete(node.id);
    assistant.close();
  });

  running.onInput(async (msg, send) => {
    const sender = readSender(msg.sender);
    const call = { door: 'flow', caller: sender ?? ('flow' as const), tool: 'message' };
    if (!sender) return send(0, withOutcome(msg, hub.gate.recordRefusal(call, outcomeOfError(noSender()))));
    // A picture or a voice message that was not transcribed is answered too, with what to say instead.
    const text = textSetting(msg.payload) ?? '';
    const { beingAnswered } = hub.dialogues;
    beingAnswered.add(identityOf(sender));
    const answer = await assistant
      .answer(sender, text, textSetting(msg._door))
      .finally(() => beingAnswered.delete(identityOf(sender)));
    if (answer) return send(0, withOutcome(msg, answer));
    if (isWired(node, 1)) return send(1, msg);
    send(0, withOutcome(msg, hub.gate.recordRefusal(call, NOT_FAMILY)));
  });
}
