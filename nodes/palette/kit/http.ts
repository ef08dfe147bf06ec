import type { NodeAPI } from 'node-red';
import { Router } from '../../doors/web/router.ts';
import { systemClock } from '../../lib/clock.ts';
import { badSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { RunningNode } from './define.ts';

/** Call once, when Node-RED loads the pack. */
export function mountRouter(RED: NodeAPI): Router {
  const router = new Router(systemClock);
  RED.httpNode.use((request, response, next) => router.handle(request, response, next));
  return router;
}

export function assertServesHttp({ RED }: RunningNode): void {
  if (RED.settings.httpNodeRoot === false) throw badSetting('httpNodeRoot', t('web.httpOff'));
}
