import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, onTestFinished } from 'vitest';

export const REVISIONS = ['2025-11-25', '2026-07-28'];

export const tokenOf = (id) => `token-of-${id}-0123456789`;

/** An mcp-server node on the hub `hub`, named `<id>-client`. */
export const mcpServer = (id, more) => ({
  id,
  type: 'steward-mcp-server',
  hub: 'hub',
  name: `${id}-client`,
  credentials: { token: tokenOf(id) },
  wires: [],
  ...more,
});

/** The official client over any transport, closed when the test ends. `call` resolves with the answer. */
export async function connectOver(transport, revision) {
  const client = new Client(
    { name: 'test', version: '1' },
    revision === '2026-07-28' ? { versionNegotiation: { mode: 'auto' } } : {},
  );
  onTestFinished(() => client.close());
  await client.connect(transport);
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  const { tools } = await client.listTools();
  return {
    client,
    tools,
    names: tools.map(({ name }) => name),
    async call(name, args = {}) {
      const { content, structuredContent } = await client.callTool({ name, arguments: args });
      expect(JSON.parse(content[0].text)).toEqual(structuredContent);
      return structuredContent;
    },
  };
}

export function connect(red, id, revision = REVISIONS[0]) {
  // A busy Node-RED can drop a kept connection just as it is used again.
  const requestInit = { headers: { authorization: `Bearer ${tokenOf(id)}`, connection: 'close' } };
  return connectOver(new StreamableHTTPClientTransport(new URL(`${red.url}/steward/mcp`), { requestInit }), revision);
}
