import type { ServerResponse } from 'node:http';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { TerminalDoor, type TerminalSettings } from '../../doors/terminal/door.ts';
import { TERMINAL } from '../../doors/terminal/terminals.ts';
import { bodyOf, reject, type WebRequest } from '../../doors/web/http.ts';
import type { Router } from '../../doors/web/router.ts';
import { readClientSettings } from '../../doors/web/settings.ts';
import type { Rejection } from '../../doors/web/token-routes.ts';
import type { Hub } from '../../hub.ts';
import { isRecord } from '../../lib/json.ts';
import { t } from '../../locales/text.ts';
import type { RunningNode } from '../kit/define.ts';
import { assertServesHttp } from '../kit/http.ts';

const REQUESTS_PER_MINUTE = 120;

const REJECTIONS: Record<Rejection, Outcome> = {
  bad_token: refused('bad_token', t('web.terminalBadToken')),
  bad_origin: refused('bad_origin', t('web.terminalBadOrigin')),
  rate_limited: refused('rate_limited', t('web.terminalRateLimited')),
};

async function serve(door: TerminalDoor, request: WebRequest, response: ServerResponse): Promise<void> {
  if (request.method === 'GET') return door.listen(response);
  if (request.method !== 'POST') return reject(response, 405, 'Use GET to listen, or POST to say something.');
  const body = await bodyOf(request);
  if (isRecord(body) && typeof body.text === 'string') return door.answer(body.text, response);
  reject(response, 400, 'Send JSON with "text".');
}

/** Serves the terminal chat if the node has a token, under the same checks as an MCP client. */
export function openTerminal(
  running: RunningNode,
  hub: Hub,
  router: Router,
  ask: TerminalSettings['ask'],
): TerminalDoor | undefined {
  const { node, config, credentials } = running;
  if (credentials.token === undefined) return undefined;
  assertServesHttp(running);
  const saved = { name: config.terminalId, path: config.path, rateLimit: REQUESTS_PER_MINUTE };
  const settings = readClientSettings(saved, credentials.token, node.id);
  const door = new TerminalDoor(hub, { node: node.id, id: settings.name, ask });
  running.onClose(() => door.close());
  // There is no `nameScope`, since one person may talk to several agents under one id.
  running.onClose(
    router.terminals.add({
      settings,
      serve: (request, response) => void serve(door, request, response).catch(hub.report),
      onRejected(rejection) {
        const caller = rejection === 'bad_token' ? { ...door.sender, id: '?' } : door.sender;
        const { summary } = hub.gate.recordRefusal({ door: TERMINAL, caller, tool: 'connect' }, REJECTIONS[rejection]);
        running.status('yellow', summary);
      },
    }),
  );
  return door;
}
