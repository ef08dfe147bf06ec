import os from 'node:os';
import type { NodeAPI } from 'node-red';
import { approvalPage, PAGE_HEADERS } from '../../doors/web/approval-page.ts';
import type { Hub } from '../../hub.ts';

const ROUTE = 'steward/approve';

/** Without a public URL, the best guess at how this Node-RED is reached on the home network. */
export function approvalUrl({ settings }: NodeAPI, publicUrl: string | undefined): string {
  const { uiHost, uiPort, httpNodeRoot, https } = settings;
  const host = [undefined, '0.0.0.0', '::'].includes(uiHost) ? os.hostname() : uiHost;
  const base = publicUrl ?? `${https ? 'https' : 'http'}://${host}:${uiPort}${httpNodeRoot || '/'}`;
  return `${base.replace(/\/+$/, '')}/${ROUTE}`;
}

/** Only a POST decides, since mail programs and scanners open links by themselves. */
export function serveApprovalPage(RED: NodeAPI, hubs: ReadonlyMap<string, Hub>): void {
  RED.httpNode.all(`/${ROUTE}/:token`, (request, response, next) => {
    const answer = request.method === 'POST' ? request.query.answer : undefined;
    const approve = answer === 'approve' ? true : answer === 'deny' ? false : undefined;
    approvalPage(hubs.values(), String(request.params.token), approve)
      .then(({ status, html }) => response.status(status).set(PAGE_HEADERS).send(html))
      .catch(next);
  });
}
