import { openProvider, type ModelSettings } from '../../connectors/models/provider.ts';
import { outcomeOfError, refused } from '../../core/gate/answers.ts';
import type { Caller } from '../../core/roles.ts';
import type { TerminalDoor } from '../../doors/terminal/door.ts';
import type { Router } from '../../doors/web/router.ts';
import type { AgentSettings } from '../../features/agent/agent.ts';
import { agent as agentFeature } from '../../features/agent/index.ts';
import type { AgentResponse } from '../../features/agent/responder.ts';
import { readSkills } from '../../features/agent/skills.ts';
import type { Hub } from '../../hub.ts';
import { codeOf, Fault } from '../../lib/fault.ts';
import { choiceSetting, countSetting, durationSetting, listSetting, textSetting } from '../../lib/settings.ts';
import { MINUTE } from '../../lib/units.ts';
import { t, verbatim } from '../../locales/text.ts';
import type { FlowMessage, RunningNode, SendToOutput } from '../kit/define.ts';
import { callerOf, carryOf } from '../kit/messages.ts';
import { setResult } from '../kit/result.ts';
import { openTerminal } from './terminal.ts';

/** Ids and Chinese take more tokens than English prose does, and the reply needs room too. */
const BYTES_PER_TOKEN = 2.5;

const NOT_TEXT = refused('bad_message', t('nodes.nothingToAnswer'));

function readSettings(running: RunningNode, hub: Hub): Omit<AgentSettings, 'onProgress' | 'onResumed'> {
  const { node, config } = running;
  const model = running.use<ModelSettings>('model');
  hub.redaction.learn(model.apiKey);
  const onlyTools = listSetting(config.onlyTools);
  return {
    id: node.id,
    name: textSetting(config.name)?.slice(0, 60) ?? node.id,
    mode: choiceSetting(config.mode, 'mode', ['assistant', 'operator']),
    extraTools: listSetting(config.extraTools),
    onlyTools: onlyTools.length > 0 ? onlyTools : undefined,
    prompt: textSetting(config.prompt),
    skills: listSetting(config.skills),
    provider: openProvider(model, hub.clock),
    limits: {
      steps: countSetting(config.maxSteps, 'maxSteps', 1) ?? 10,
      timeMs: durationSetting(config.timeLimit, 'timeLimit', { leastMs: 100 }) ?? 5 * MINUTE,
      bytes: model.contextTokens * BYTES_PER_TOKEN,
    },
  };
}

export function setUp(running: RunningNode, router: Router): void {
  const hub = running.useHub();
  const settings = readSettings(running, hub);

  /** Returns the fault for Catch nodes, if there is one. */
  const show = ({ answer, fault }: AgentResponse): Fault | undefined => {
    if (fault) return new Fault(fault.code ?? 'failed', verbatim(fault.summary));
    if (answer.status === 'done') running.status('green', t('nodeStatus.agentAnswered'));
    else running.status(answer.status === 'pending' ? 'blue' : 'yellow', answer.summary);
    return undefined;
  };

  const sendResponse = (msg: FlowMessage, response: AgentResponse, send: SendToOutput): Fault | undefined => {
    const fault = show(response);
    Object.assign(msg, { payload: response.answer.summary, result: response.answer, sender: response.sender });
    // Catch nodes get the message too, so the output gets a copy.
    send(0, fault ? running.RED.util.cloneMessage(msg) : msg);
    return fault;
  };

  let terminal: TerminalDoor | undefined;
  const agent = hub.features.use(agentFeature).openAgent({
    ...settings,
    onProgress(progress) {
      if (progress.type === 'asking') running.status('blue', t('nodeStatus.askingModel'));
      if (progress.type === 'tool') running.status('blue', t('nodeStatus.callingTool', { tool: progress.name }));
    },
    onResumed(response, msg) {
      const fault = terminal?.takeResumed(response, msg) ? show(response) : sendResponse(msg, response, running.send);
      if (fault) running.fail(fault, msg);
    },
  });
  running.onClose(() => agent.close());

  const ask = (msg: FlowMessage, from: Caller): Promise<AgentResponse> | AgentResponse => {
    const { payload } = msg;
    if (typeof payload !== 'string' && typeof payload !== 'number') return agent.refuse(from, NOT_TEXT);
    try {
      return agent.ask({ from, text: String(payload), carry: carryOf(msg, ['topic', 'keep', '_door', 'senderId']) });
    } catch (error) {
      return agent.refuse(from, outcomeOfError(error));
    }
  };

  running.onInput(async (msg, send) => {
    let response: AgentResponse;
    try {
      response = await ask(msg, callerOf(msg, false));
    } catch (error) {
      // Nothing is sent on the output: there is no sender to answer, and an agent's own message could loop for ever.
      const outcome = outcomeOfError(error);
      if (codeOf(error) === 'no_sender')
        hub.gate.recordRefusal({ door: 'agent', caller: 'flow', tool: 'message' }, outcome);
      setResult(msg, hub, 'flow', outcome);
      throw error;
    }
    const fault = sendResponse(msg, response, send);
    if (fault) throw fault;
  });

  running.status('grey', t('nodeStatus.ready'));
  try {
    terminal = openTerminal(running, hub, router, async (question) => {
      const response = await agent.ask(question);
      const fault = show(response);
      if (fault) running.fail(fault);
      return response;
    });
    readSkills(hub.folder, settings.skills);
  } catch (error) {
    // A fault in the terminal or in a skill does not stop the node. Skills are read for each turn, so a missing one can
    // be put there without a deploy.
    running.fail(error);
  }
}
