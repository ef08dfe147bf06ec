import type { IncomingMessage, ServerResponse } from 'node:http';
import { parseJson } from '../../lib/json.ts';

/** A body parser in front of us leaves the body here. */
export type WebRequest = IncomingMessage & { body?: unknown };

/** Node-RED's own default, which applies first when the editor shares the root. */
const MOST_BODY_BYTES = 5 * 1024 * 1024;

const PARSE_ERROR = -32700;
const SERVER_ERROR = -32000;

/** Turns a request away, in the shape of a JSON-RPC error. */
export function reject(response: ServerResponse, status: number, message: string, waitSeconds?: number): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(status, {
    'content-type': 'application/json',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
    ...(status === 405 && { allow: 'POST' }),
    ...(waitSeconds !== undefined && { 'retry-after': String(waitSeconds) }),
  });
  const code = status === 400 ? PARSE_ERROR : SERVER_ERROR;
  response.end(JSON.stringify({ jsonrpc: '2.0', error: { code, message }, id: null }));
}

/** The body as JSON, whether or not it was read before it reached us. `undefined` if it is not JSON, or too large. */
export async function bodyOf(request: WebRequest): Promise<unknown> {
  if (request.readableEnded) {
    const { body } = request;
    return typeof body === 'string' || Buffer.isBuffer(body) ? parseJson(body.toString()) : body;
  }
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of request as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes <= MOST_BODY_BYTES) chunks.push(chunk);
    }
  } catch {
    // The client went away.
    return undefined;
  }
  return bytes <= MOST_BODY_BYTES ? parseJson(Buffer.concat(chunks).toString()) : undefined;
}

export const rejectBody = (response: ServerResponse): void =>
  reject(response, 400, 'The body must be one JSON object of at most 5 MiB.');
