import fs from 'node:fs';
import { join } from 'node:path';
import { refused } from '../../core/gate/answers.ts';
import type { Answer, Outcome } from '../../core/gate/outcome.ts';
import { identityOf, type Sender } from '../../core/people.ts';
import { DOOR, McpCalls } from '../../doors/mcp/calls.ts';
import { McpEndpoint } from '../../doors/mcp/endpoint.ts';
import type { Router } from '../../doors/web/router.ts';
import { readClientSettings } from '../../doors/web/settings.ts';
import type { Rejection } from '../../doors/web/token-routes.ts';
import { badSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { doorColour } from '../kit/call-tool.ts';
import type { RunningNode } from '../kit/define.ts';
import { assertServesHttp } from '../kit/http.ts';

const REJECTIONS: Record<Rejection, Outcome> = {
  bad_token: refused('bad_token', t('web.mcpBadToken')),
  bad_origin: refused('bad_origin', t('web.mcpBadOrigin')),
  rate_limited: refused('rate_limited', t('web.mcpRateLimited')),
};

const UNKNOWN_CLIENT: Sender = { channel: DOOR, id: '?', kind: 'agent' };

/** This runs from a folder in dist/. */
const packVersion = (): string =>
  (JSON.parse(fs.readFileSync(join(__dirname, '../../package.json'), 'utf8')) as { version: string }).version;

export function setUp(running: RunningNode, router: Router): void {
  const { node } = running;
  const hub = running.useHub();
  const settings = readClientSettings(running.config, running.credentials.token, node.id);
  const { role, extraTools, name, path } = settings;
  if (!hub.roles.has(role)) throw badSetting('role', t('web.unknownRole'));
  assertServesHttp(running);

  const sender: Sender = { channel: DOOR, id: name, kind: 'agent', via: node.id };
  const show = ({ status, summary }: Answer | Outcome): void => running.status(doorColour(status), summary);
  const calls = new McpCalls({ gate: hub.gate, plans: hub.plans, sender, node: node.id });
  const { redaction, clock, report } = hub;
  const endpoint = new McpEndpoint({ calls, redaction, clock, report, version: packVersion(), onAnswer: show });

  running.onClose(
    router.mcpClients.add({
      settings,
      nameScope: hub,
      serve: (request, response) => void endpoint.serve(request, response),
      onRejected(rejection) {
        const caller = rejection === 'bad_token' ? UNKNOWN_CLIENT : sender;
        show(hub.gate.recordRefusal({ door: DOOR, caller, tool: 'connect' }, REJECTIONS[rejection]));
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
