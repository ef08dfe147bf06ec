import { flowConfirm } from '../../features/approvals/confirm.ts';
import { isRecord } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { callToolOnInput } from '../kit/call-tool.ts';
import type { FlowMessage, RunningNode } from '../kit/define.ts';

function fillIn(question: string, msg: FlowMessage): string {
  return question.replace(/\{\{\s*(?:msg\.)?([\w.]+)\s*\}\}/g, (_, path: string) => {
    const value = path
      .split('.')
      .reduce<unknown>((at, key) => (isRecord(at) || Array.isArray(at) ? Reflect.get(at, key) : undefined), msg);
    return plain(typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
  });
}

export function setUp(running: RunningNode): void {
  const hub = running.useHub();
  const question =
    textSetting(running.config.question) ?? textSetting(running.config.name) ?? running.say(t('nodes.defaultQuestion'));
  running.status('grey', t('nodeStatus.nothingAsked'));
  callToolOnInput(running, hub, {
    tool: flowConfirm,
    pendingOutput: 2,
    carries: ['payload'],
    request: (msg) => ({ args: { question: fillIn(question, msg) } }),
    fill: () => undefined,
  });
}
