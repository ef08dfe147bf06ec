import type { ServerResponse } from 'node:http';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { t } from '../../locales/text.ts';
import type { ApprovalLinkParts } from './approval-mail.ts';
import { APPROVAL_PATH, approvalPage, PAGE_HEADERS } from './approval-page.ts';
import type { WebRequest } from './http.ts';
import { TokenRoutes } from './token-routes.ts';

// What Express adds, as far as it is used here.
type ExpressRequest = WebRequest & { path: string; query: Record<string, unknown> };
type ExpressResponse = ServerResponse & {
  status(code: number): ExpressResponse;
  set(headers: object): ExpressResponse;
  send(body: string): unknown;
};
type Next = (error?: unknown) => void;

/** As in a route of Express, letter case and a trailing slash do not count. */
const APPROVAL_LINK = new RegExp(`^/${APPROVAL_PATH}/([^/]+)/?$`, 'i');

/** Fails as Express does for a parameter that is badly encoded. */
function decodeParam(param: string): string {
  try {
    return decodeURIComponent(param);
  } catch {
    throw Object.assign(new URIError(`Failed to decode param '${param}'`), { status: 400, statusCode: 400 });
  }
}

/**
 * Serves the HTTP doors of one Node-RED. Express cannot remove a route, so this is one middleware for as long as
 * Node-RED runs, and nodes add themselves to it while they are deployed.
 */
export class Router {
  // Each kind has its own limit on failed tokens.
  readonly terminals: TokenRoutes;
  readonly mcpClients: TokenRoutes;
  readonly #hubs = new Set<ApprovalLinkParts>();

  constructor(clock: Clock) {
    this.terminals = new TokenRoutes(clock, t('web.terminalTokenTaken'));
    this.mcpClients = new TokenRoutes(clock, t('web.mcpTokenTaken'));
  }

  /** Lets the approval page find this hub's plans. */
  addHub(hub: ApprovalLinkParts): Cancel {
    this.#hubs.add(hub);
    return () => void this.#hubs.delete(hub);
  }

  /** A path belongs to the first of these that has it: terminals, the approval page, MCP clients. */
  handle(request: ExpressRequest, response: ExpressResponse, next: Next): void {
    if (this.terminals.handle(request, response)) return;
    const [, token] = APPROVAL_LINK.exec(request.path) ?? [];
    if (token !== undefined) this.#serveApprovalPage(token, request, response).catch(next);
    else if (!this.mcpClients.handle(request, response)) next();
  }

  /** Only a POST decides, since mail programs and scanners open links by themselves. */
  async #serveApprovalPage(token: string, request: ExpressRequest, response: ExpressResponse): Promise<void> {
    const answer = request.method === 'POST' ? request.query.answer : undefined;
    const approve = answer === 'approve' ? true : answer === 'deny' ? false : undefined;
    const { status, html } = await approvalPage(this.#hubs, decodeParam(token), approve);
    response.status(status).set(PAGE_HEADERS).send(html);
  }
}
