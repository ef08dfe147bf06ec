import fs from 'node:fs';
import { join } from 'node:path';
import { refused } from '../../core/gate/answers.ts';
import type { Answer, Outcome } from '../../core/gate/outcome.ts';
import { identityOf, type Sender } from '../../core/people.ts';
import { Calls, DOOR } from '../../doors/mcp/calls.ts';
import { Endpoint } from '../../doors/mcp/endpoint.ts';
import { Routes, type Trouble } from '../../doors/web/routes.ts';
import { readClientSettings } from '../../doors/web/settings.ts';
import { badSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { doorColour } from '../kit/acting.ts';
import type { Running } from '../kit/define.ts';
import { assertServesHttp, defineServingNode } from '../kit/serving.ts';
import { form } from './form.ts';

const TROUBLES: Record<Trouble, Outcome> = {
  bad_token: refused('bad_token', t('web.mcpBadToken')),
  bad_origin: refused('bad_origin', t('web.mcpBadOrigin')),
  rate_limited: refused('rate_limited', t('web.mcpRateLimited')),
};

const STRANGER: Sender = { channel: DOOR, id: '?', kind: 'agent' };

/** This runs as dist/steward.js. */
const packVersion = (): string =>
  (JSON.parse(fs.readFileSync(join(__dirname, '../package.json'), 'utf8')) as { version: string }).version;

function setUp(running: Running, routes: Routes): void {
  const { node } = running;
  const hub = running.useHub();
  const settings = readClientSettings(running.config, running.credentials.token, node.id);
  const { role, extraTools, name, path } = settings;
  if (!hub.roles.has(role)) throw badSetting('role', t('web.unknownRole'));
  assertServesHttp(running);

  const sender: Sender = { channel: DOOR, id: name, kind: 'agent', via: node.id };
  const show = ({ status, summary }: Answer | Outcome): void => running.status(doorColour(status), summary);
  const calls = new Calls({ gate: hub.gate, plans: hub.plans, sender, node: node.id });
  const { redaction, clock, report } = hub;
  const endpoint = new Endpoint({ calls, redaction, clock, report, version: packVersion(), onAnswer: show });

  running.onClose(
    routes.add({
      settings,
      household: hub,
      serve: (request, response) => void endpoint.serve(request, response),
      onTrouble(trouble) {
        const caller = trouble === 'bad_token' ? STRANGER : sender;
        show(hub.gate.turnAway({ door: DOOR, caller, tool: 'connect' }, TROUBLES[trouble]));
      },
    }),
  );
  running.onClose(() => endpoint.close());
  running.onClose(
    hub.roles.grant(node.id, { role, extraTools, admits: (other) => identityOf(other) === identityOf(sender) }),
  );
  running.onClose(hub.plans.listen(node.id, (plan) => show(plan.outcome)));
  running.status('green', t('nodeStatus.servingAt', { role, path: path.slice(1) }));
}

export const register = defineServingNode(form, setUp);
