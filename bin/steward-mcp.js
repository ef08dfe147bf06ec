#!/usr/bin/env node
// Lets a desktop client that only speaks stdio reach an mcp-server node. It passes messages on and holds no rights.
import { createInterface } from 'node:readline';
import { deserializeMessage, StreamableHTTPClientTransport } from '../dist/libraries/mcp-client.js';
import { CAUSES as USUAL_CAUSES, readAccess } from './access.js';

const USAGE = `Usage: STEWARD_TOKEN=<token> steward-mcp [url]

  url                The mcp-server node's address; http://127.0.0.1:1880/steward/mcp if left out.
  STEWARD_TOKEN      The node's token.
  STEWARD_HTTP_AUTH  user:password, if Node-RED has httpNodeAuth.`;

const CAUSES = { ...USUAL_CAUSES, 404: 'no mcp-server node is running at that address' };

const { address, headers } = readAccess(USAGE, 'http://127.0.0.1:1880/steward/mcp');
const remote = new StreamableHTTPClientTransport(new URL(address), {
  // A redirect would take the token along.
  fetch: (url, init) => fetch(url, { ...init, redirect: 'error' }),
  // A busy Node-RED can drop a kept connection just as it is used again.
  requestInit: { headers: { ...headers, connection: 'close' } },
});

/** The method of each request that has no answer yet, by id. */
const unanswered = new Map();

function answer(message) {
  if (unanswered.get(message.id) === 'initialize' && message.result)
    remote.setProtocolVersion(message.result.protocolVersion);
  if (!('method' in message)) unanswered.delete(message.id);
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

function messageIn(text) {
  try {
    return deserializeMessage(text);
  } catch {
    return undefined;
  }
}

/** Every request gets an answer, or the client would wait for ever. */
function fail(id, cause) {
  if (!unanswered.has(id)) return;
  const message = `steward-mcp: ${cause}.`;
  console.error(message);
  answer({ jsonrpc: '2.0', id, error: { code: -32000, message } });
}

async function forward(message) {
  const { id, method } = message;
  if (id !== undefined && method !== undefined) unanswered.set(id, method);
  try {
    await remote.send(message, { onRequestStreamEnd: () => fail(id, 'the connection ended before the answer') });
  } catch (error) {
    const { status, text } = error.data ?? {};
    // In 2026-07-28, some JSON-RPC errors come with an HTTP error.
    const reply = messageIn(text);
    if (id !== undefined && reply?.id === id) return answer(reply);
    const unreachable = `Node-RED could not be reached (${error.cause?.code ?? error.cause?.message ?? error.name})`;
    fail(id, CAUSES[status] ?? (status ? `Node-RED answered with HTTP ${status}` : unreachable));
  }
}

remote.onmessage = answer;
process.stdout.on('error', () => process.exit(1));
await remote.start();
// When the input ends, the process ends with its last answer.
for await (const line of createInterface({ input: process.stdin })) {
  const message = messageIn(line);
  if (message) void forward(message);
  else if (line.trim() !== '') console.error('steward-mcp: a line was not a JSON-RPC message.');
}
