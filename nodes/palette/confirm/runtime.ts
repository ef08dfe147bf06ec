import { flowConfirm } from '../../features/approvals/confirm.ts';
import { isRecord } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { textSetting } from '../../lib/settings.ts';
import { words } from '../../lib/words.ts';
import { actOnInput } from '../kit/acting.ts';
import { defineNode, type Message } from '../kit/define.ts';
import { form } from './form.ts';

function fillIn(question: string, msg: Message): string {
  return question.replace(/\{\{\s*(?:msg\.)?([\w.]+)\s*\}\}/g, (_, path: string) => {
    const value = path
      .split('.')
      .reduce<unknown>((at, key) => (isRecord(at) || Array.isArray(at) ? Reflect.get(at, key) : undefined), msg);
    return plain(typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
  });
}

export const register = defineNode(form, (running) => {
  const hub = running.useHub();
  const question =
    textSetting(running.config.question) ??
    textSetting(running.config.name) ??
    running.say(words('Let this flow go on', '让此流程继续'));
  running.status('grey', words('nothing asked', '暂无请求'));
  actOnInput(running, hub, {
    tool: flowConfirm,
    pendingOutput: 2,
    carries: ['payload'],
    request: (msg) => ({ args: { question: fillIn(question, msg) } }),
    fill: () => undefined,
  });
});
