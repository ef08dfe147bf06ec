import { describe, expect, it } from 'vitest';
import { readExample } from '../../../scripts/rig/examples.ts';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { resultOf } from '../../../nodes/doors/mcp/result.ts';
import { withSimulation } from '../../support/simulation.js';
import { connect, tokenOf } from './client.js';

describe('an MCP result', () => {
  it('pages through a thousand torrents with long names, each once and no page too large', () =>
    withSimulation({}, async (sim) => {
      const ids = Array.from({ length: 1000 }, (_, n) => sim.client.put({ name: `${'长'.repeat(n % 250)} ${n}` }));
      const caller = { channel: 'mcp', id: 'reader', kind: 'agent', via: 'node' };
      sim.hub.roles.grant('node', { role: 'assistant', extraTools: [], admits: () => true });
      const seen = [];
      for (let offset = 0; offset !== undefined;) {
        const answer = await sim.hub.gate.call({
          door: 'mcp',
          caller,
          tool: 'torrent_list',
          args: { offset, limit: 500 },
        });
        const { content, structuredContent } = resultOf(answer, sim.hub.redaction, offset);
        expect(content[0].text.length).toBeLessThan(33_000);
        seen.push(...structuredContent.data.map(({ id }) => id));
        offset = structuredContent.nextOffset;
      }
      expect([seen.length, new Set(seen)]).toEqual([ids.length, new Set(ids)]);
    }));

  it("holds no path or secret that an error or another caller's arguments quote", () =>
    withSimulation({}, (sim) => {
      sim.hub.redaction.learn('PLANTED-1');
      const data = [
        { name: 'A PLANTED-1 film', args: { text: 'cat /srv/PLANTED/x', link: 'https://t.example/PLANTED' } },
      ];
      const answer = { status: 'failed', summary: "EACCES: open '/srv/PLANTED/journal'", data };
      expect(JSON.stringify(resultOf(answer, sim.hub.redaction))).not.toContain('PLANTED');
    }));
});

describeHousehold(
  'the example "MCP client"',
  (home) => {
    it('is shut until it has tokens, and then proposes to the sidebar', async () => {
      await home.red.deployAnew(readExample('MCP client', { 'steward-downloader': { url: home.proxy.url } }));
      await until(() => home.red.status('mcp-reader')?.text?.includes('press Generate'));
      expect((await home.red.request('steward/mcp', { body: {} })).status).toBe(404);

      await home.runExample('MCP client', {
        'mcp-reader': { credentials: { token: tokenOf('reader') } },
        'mcp-desktop': { credentials: { token: tokenOf('desktop') } },
      });
      const torrent = await home.client.put({ name: 'Unwanted.mkv' });
      const [reader, desktop] = await Promise.all(['reader', 'desktop'].map((id) => connect(home.red, id)));
      const args = { ids: [torrent.id] };
      expect((await reader.call('torrent_list')).data).toMatchObject([{ id: torrent.id }]);
      expect(await desktop.call('torrent_delete', { ...args, confirm: true })).toMatchObject({ code: 'bad_arguments' });
      const { planId } = await desktop.call('torrent_delete', args);
      expect(await home.client.find(torrent)).toBeDefined();
      await home.red.request(`steward/plans/${planId}`, { body: { approve: true } });
      expect(await desktop.call('plan_status', { planId })).toMatchObject({ status: 'done' });
      expect((await reader.call('bin_list')).data).toMatchObject([{ id: torrent.id }]);
    });
  },
  ['qbittorrent'],
);
