import { afterAll, beforeAll, describe } from 'vitest';
import { fiveJobs } from '../../support/five-jobs.js';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { call, startScriptedModel } from '../../support/scripted-model.js';
import { connect, mcpServer, REVISIONS } from './client.js';

function throughMcp(home, revision) {
  fiveJobs(home, {
    nodes: () => [mcpServer('operator', { role: 'operator', extraTools: 'torrent_delete' }), mcpServer('assistant')],
    driver: (id) => connect(home.red, id, revision),
  });
}

function throughAgentCall(home) {
  /** What the model does for each question. To anything else, such as a plan's outcome, it only says a word. */
  const steps = new Map();
  let model;
  beforeAll(async () => {
    model = await startScriptedModel();
    model.always(({ said, result }) => (!result && steps.get(said)) || 'Noted.');
  });
  afterAll(() => model?.close());

  const agent = (id, more) => ({ id, type: 'steward-agent-call', hub: 'hub', model: 'llm', mode: id, ...more });
  fiveJobs(home, {
    nodes: () => [
      model.node,
      agent('operator', { extraTools: 'torrent_delete', wires: [['answered']] }),
      agent('assistant', { wires: [['answered']] }),
    ],
    driver: (id) => ({
      async call(tool, args) {
        const topic = `Question ${steps.size}`;
        steps.set(topic, call(tool, args));
        home.red.send(id, { topic, payload: topic, sender: { channel: 'chat', id: '1', kind: 'person' } });
        const { result } = await home.red.next('answered', (msg) => msg.topic === topic);
        // A write ends the turn, so the model first reads its answer in the history of the next.
        if (tool !== 'plan_status' && result.status === 'pending') return result;
        return (await until(() => model.requests.find((request) => request.said === topic && request.result))).result;
      },
    }),
  });
}

describeHousehold(
  'five jobs and two questions',
  (home) => {
    describe.each(REVISIONS)('through the official MCP client, in %s', (revision) => throughMcp(home, revision));
    describe('through agent-call with a scripted model', () => throughAgentCall(home));
  },
  ['transmission'],
);
