import type { Status } from '../../core/gate/outcome.ts';
import type { RunResult } from '../../features/custom-tools/custom-tool.ts';
import { Fault } from '../../lib/fault.ts';
import { recordOf } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { FlowMessage, RunningNode } from '../kit/define.ts';
import { openTools } from '../tool/open-tools.ts';

const NOT_DONE: Status[] = ['pending', 'refused', 'denied', 'expired', 'failed', 'unknown'];

const identifier = (value: unknown): string | undefined => /^[\w-]{1,40}$/.exec(textSetting(value) ?? '')?.[0];

function resultOf({ error, result, payload }: FlowMessage): RunResult {
  // A Catch node sets `error`, and our own nodes set `result`.
  if (error) return { kind: 'failed', reason: textSetting((error as Error).message ?? error) ?? 'error' };
  const { status: given, summary, code, planId } = recordOf(result);
  const status = NOT_DONE.find((each) => each === given);
  if (!status) return { kind: 'returned', value: payload };
  return {
    kind: 'not_done',
    answer: { status, summary: textSetting(summary) ?? status, code: identifier(code), planId: identifier(planId) },
  };
}

export function setUp(running: RunningNode): void {
  running.status('grey', t('nodeStatus.ready'));
  running.onInput((msg) => {
    const result = resultOf(msg);
    for (const { hub, runs } of openTools) {
      if (!runs.end(String(msg._call), result)) continue;
      running.join(hub);
      return running.status('green', t('nodeStatus.callAnswered'));
    }
    throw new Fault('no_call', t('nodes.noCallWaiting'));
  });
}
