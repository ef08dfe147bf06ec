import { succeeded } from '../../core/gate/outcome.ts';
import { readUserSchema } from '../../core/gate/user-schema.ts';
import { readSlots } from '../../features/custom-tools/command-line.ts';
import type { CustomToolSettings, ToolRunner } from '../../features/custom-tools/custom-tool.ts';
import { customTools } from '../../features/custom-tools/index.ts';
import { programRunner } from '../../features/custom-tools/program.ts';
import { Runs } from '../../features/custom-tools/runs.ts';
import type { Hub } from '../../hub.ts';
import { Fault } from '../../lib/fault.ts';
import { badSetting, choiceSetting, durationSetting, objectSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { RunningNode } from '../kit/define.ts';
import { isWired } from '../kit/wires.ts';
import { openTools } from './open-tools.ts';

const MOST_AT_ONCE = { flow: 50, program: 8 };

function readSettings({ config }: RunningNode, hub: Hub): CustomToolSettings {
  const name = textSetting(config.name) ?? '';
  if (!/^[a-z][\w-]{0,63}$/i.test(name)) {
    throw badSetting('name', t('nodes.badToolName'));
  }
  if (hub.roles.has(name)) throw badSetting('name', t('nodes.toolNamedAsRole'));
  return {
    name,
    description: textSetting(config.description) ?? name,
    schema: readUserSchema(objectSetting(config.schema, 'schema')),
    effect: choiceSetting(config.effect, 'effect', ['read', 'write', 'irreversible']),
    timeoutMs: durationSetting(config.timeout, 'timeout', { leastMs: 1 }) ?? 1,
  };
}

/** Text with one argument on each line, or a list in a hand-written flow. */
function argumentLines(value: unknown): string[] {
  if (Array.isArray(value)) return value.map(String);
  return (textSetting(value) ?? '').split('\n').flatMap((line) => textSetting(line) ?? []);
}

function flowRunner({ node, send }: RunningNode, { flows }: Hub, topic: string, runs: Runs): ToolRunner {
  return {
    definition: node.id,
    async run(payload, caller) {
      if (!isWired(node, 0)) throw new Fault('not_wired', t('nodes.toolNotWired', { tool: topic }));
      const sender = caller !== 'flow' && { sender: { ...caller } };
      return runs.start((id) => flows.whenStarted(() => send(0, { topic, payload, ...sender, _call: id })));
    },
  };
}

export function setUp(running: RunningNode): void {
  const hub = running.useHub();
  const settings = readSettings(running, hub);
  const program = textSetting(running.config.program);
  const most = MOST_AT_ONCE[program === undefined ? 'flow' : 'program'];
  const open = { hub, runs: new Runs({ clock: hub.clock, timeoutMs: settings.timeoutMs, most }) };
  const { withdraw, checked } = hub.features.use(customTools).addCustomTool({
    settings,
    runner:
      program === undefined
        ? flowRunner(running, hub, settings.name, open.runs)
        : programRunner(program, readSlots(argumentLines(running.config.arguments), settings.schema), open.runs),
    onOutcome: ({ status, summary }) => running.status(succeeded(status) ? 'green' : 'yellow', summary),
  });

  openTools.add(open);
  running.onClose(() => {
    withdraw();
    openTools.delete(open);
    open.runs.close();
  });

  running.status('grey', t('nodeStatus.checkingSchema'));
  checked.then(
    () => running.status('grey', t('nodeStatus.ready')),
    (error: unknown) => running.fail(error),
  );
}
