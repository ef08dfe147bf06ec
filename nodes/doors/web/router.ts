import type { ServerResponse } from 'node:http';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { t } from '../../locales/text.ts';
import { APPROVAL_PATH, serveLink, type LinkHub } from './approval-link.ts';
import type { PageAssets } from './approval-page.ts';
import { bodyOf, rejectBody, type WebRequest } from './http.ts';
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

const SECRET_ADDRESS = { 'cache-control': 'no-store', 'referrer-policy': 'no-referrer', 'x-robots-tag': 'noindex' };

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
  readonly #hubs = new Set<LinkHub>();
  readonly #assets: () => PageAssets;

  constructor(clock: Clock, assets: () => PageAssets) {
    this.#assets = assets;
    this.terminals = new TokenRoutes(clock, t('web.terminalTokenTaken'));
    this.mcpClients = new TokenRoutes(clock, t('web.mcpTokenTaken'));
  }

  /** Lets the approval page find this hub's plans. */
  addHub(hub: LinkHub): Cancel {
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

  /** Answers for a body that a parser in front of us refused, where Express would send a stack trace. */
  handleError(error: unknown, request: ExpressRequest, response: ExpressResponse, next: Next): void {
    const status = error instanceof Error && 'status' in error && error.status;
    const isOurs =
      this.terminals.serves(request) || this.mcpClients.serves(request) || APPROVAL_LINK.test(request.path);
    if (isOurs && [400, 413, 415].includes(Number(status))) rejectBody(response);
    else next(error);
  }

  async #serveApprovalPage(token: string, request: ExpressRequest, response: ExpressResponse): Promise<void> {
    const asked = {
      token: decodeParam(token),
      answer: request.method === 'POST' ? request.query.answer : undefined,
      wantsJson: request.query.format === 'json',
      readBody: () => bodyOf(request),
    };
    const { status, headers, body } = await serveLink(this.#hubs, asked, this.#assets);
    response
      .status(status)
      .set({ ...headers, ...SECRET_ADDRESS })
      .send(body);
  }
}
