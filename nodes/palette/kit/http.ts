import { createRequire } from 'node:module';
import type { NodeAPI } from 'node-red';
import type { PageAssets } from '../../doors/web/approval-page.ts';
import { Router } from '../../doors/web/router.ts';
import { systemClock } from '../../lib/clock.ts';
import { badSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { RunningNode } from './define.ts';

/** The build puts it beside the bundle. */
const reviewAssets = (): PageAssets => createRequire(import.meta.url)('./review.json') as PageAssets;

/** Call once, when Node-RED loads the pack. */
export function mountRouter(RED: NodeAPI): Router {
  const router = new Router(systemClock, reviewAssets);
  RED.httpNode.use((request, response, next) => router.handle(request, response, next));
  // The editor's body parser sees every request first, and its errors pass over the app that nodes are given.
  const { parent, mountpath } = RED.httpNode as { parent?: NodeAPI['httpNode']; mountpath: string | string[] };
  const onError: Router['handleError'] = (error, request, response, next) =>
    router.handleError(error, request, response, next);
  parent?.use(mountpath, onError);
  return router;
}

export function assertServesHttp({ RED }: RunningNode): void {
  if (RED.settings.httpNodeRoot === false) throw badSetting('httpNodeRoot', t('web.httpOff'));
}
