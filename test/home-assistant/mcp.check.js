import fs from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { HomeAssistant } from '../../scripts/rig/home-assistant.ts';
import { ODD_SCHEMAS } from '../features/custom-tools/odd-schemas.js';
import { connect, mcpServer, tokenOf } from '../doors/mcp/client.js';
import { describeHousehold } from '../support/household.js';
import { until } from '../support/node-red.js';

const files = {
  'custom_components/mcp_probe/__init__.py': fs.readFileSync(new URL('mcp-probe.py', import.meta.url), 'utf8'),
  'custom_components/mcp_probe/manifest.json': JSON.stringify({ domain: 'mcp_probe', name: 'Probe', version: '1.0.0' }),
};

const oddTools = Object.entries(ODD_SCHEMAS).map(([name, { schema }]) => ({
  id: name,
  type: 'steward-tool',
  hub: 'hub',
  name,
  schema,
  effect: 'read',
  wires: [['return']],
}));

describeHousehold(
  "Home Assistant's own MCP client",
  (home) => {
    let assistant;
    let api;
    const ask = async (action, data) =>
      (await assistant.rest(`api/services/mcp_probe/${action}?return_response`, { api, ...data })).service_response;
    const call = async (tool, args = {}) => (await ask('call', { tool, args })).structuredContent;

    beforeAll(async () => {
      assistant = await HomeAssistant.start({ configuration: 'mcp_probe:', files });
      // The owner's role lists every tool that there is.
      const server = mcpServer('ha', { role: 'owner', tokenInUrl: true });
      await home.deploy([server, ...oddTools, { id: 'return', type: 'steward-tool-return', wires: [] }]);
      const step = await assistant.configure('mcp', { url: `${home.red.url}/steward/mcp?token=${tokenOf('ha')}` });
      if (step.type !== 'create_entry') throw new Error(`Not set up: ${JSON.stringify(step)}`);
      api = `mcp-${step.result.entry_id}`;
      await until(
        () => ask('list').catch(() => false),
        () => `the tools:\n${assistant.log.slice(-3000)}`,
      );
    });
    afterAll(() => assistant?.stop());

    it('converts and lists every tool, odd schemas included', async () => {
      const tools = await ask('list');
      expect(Object.keys(tools)).toEqual((await connect(home.red, 'ha')).names);
      expect(tools.torrent_list.properties.where.properties).toHaveProperty('minRatio');
      for (const [name, { good }] of Object.entries(ODD_SCHEMAS).filter(([each]) => each !== 'untyped'))
        expect(await call(name, good)).toMatchObject({ status: 'done', data: good });
    });

    it('reads, and pauses only after a person approves', async () => {
      const torrent = await home.client.put({ name: 'Slow.mkv' });
      const { data } = await call('torrent_list', { where: { state: 'downloading' }, limit: 5 });
      expect(data).toMatchObject([{ id: torrent.id }]);
      const args = { ids: [torrent.id] };
      expect(await call('plan_draft', { tool: 'torrent_pause', args })).toMatchObject({ status: 'done', total: 1 });
      const { status, planId } = await call('torrent_pause', args);
      expect([status, home.writes()]).toEqual(['pending', []]);
      await home.say('1', `/confirm ${(await home.prompt()).prompt.code}`);
      expect(await call('plan_status', { planId })).toMatchObject({ status: 'done' });
      await home.client.waitFor(torrent, ({ state }) => state === 'paused');
      expect(await ask('call', { tool: 'plan_status', args: { planId: 'none' } })).toMatchObject({ error: true });
    });
  },
  ['transmission'],
);
