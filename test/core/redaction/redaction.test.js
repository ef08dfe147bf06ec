import { expect, it, onTestFinished } from 'vitest';
import { resultOf } from '../../../nodes/doors/mcp/result.ts';
import { publicJson } from '../../../nodes/core/redaction/for-topics.ts';
import { Redaction } from '../../../nodes/core/redaction/redaction.ts';
import { CLIENTS, startDaemon } from '../../../scripts/rig/daemon.ts';
import { connect, mcpServer } from '../../doors/mcp/client.js';
import { clientOf, OWNER } from '../../support/household.js';
import { startNodeRed } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';
import { withSimulation } from '../../support/simulation.js';

it.each([
  ['deluge', 'deluge'],
  ['deluge-attic', 'deluge'],
  ['Transmission', 'Transmission'],
  ['basement', 'basement'],
])('shows the downloader "%s" on MQTT and MCP when a password is "%s"', (name, password) =>
  withSimulation({ downloaders: { [name]: {} } }, async (sim) => {
    const { redaction } = sim.hub;
    redaction.learn(password);
    sim.client.put({ name: 'Film' });
    const answer = await sim.call('torrent_list', {});
    expect(JSON.parse(publicJson(answer, redaction)).data[0].downloader).toBe(name);
    expect(resultOf(answer, redaction).structuredContent.data[0].downloader).toBe(name);
  }),
);

it('shows the names of the hub, its people, roles and quotas, and its own words, that are also passwords', () => {
  const settings = {
    name: 'cottage',
    people: [{ name: 'Grandma', role: 'family' }],
    quotas: [{ name: 'cartoons' }],
  };
  return withSimulation({ settings }, ({ hub: { redaction } }) => {
    const shown = ['cottage', 'Grandma', 'family', 'cartoons', 'password'];
    redaction.learn(...shown);
    expect(redaction.text(shown.join(' '))).toBe(shown.join(' '));
  });
});

it('still hides a password that only resembles a name or a default', () =>
  withSimulation({ downloaders: { deluge: {}, 'basement-k3y9x7': {} } }, ({ hub: { redaction } }) => {
    redaction.learn('deluge', 'deluge2026', 'my-transmission', 'k3y9x7', 'adminadmin');
    expect(redaction.text('deluge: deluge2026 my-transmission k3y9x7 adminadmin')).toBe(
      'deluge: [hidden] [hidden] [hidden] [hidden]',
    );
  }));

it('hides a password again once it is no longer a name', () => {
  const redaction = new Redaction();
  const withdraw = redaction.addPublicNames('basement');
  redaction.learn('basement');
  const before = redaction.text('basement');
  withdraw();
  expect([before, redaction.text('basement')]).toEqual(['basement', '[hidden]']);
});

describeWith(CLIENTS.deluge, 'a Deluge downloader with no name and the default password', () => {
  it('keeps its name on MCP, as does a tool that is named like a password', async () => {
    const daemon = await startDaemon({ kind: 'deluge', password: 'deluge' });
    onTestFinished(() => daemon.stop());
    const red = await startNodeRed();
    onTestFinished(() => red.stop());
    const client = clientOf(daemon);
    await client.put({ name: 'Film' });
    client.adapter.close();
    await red.deploy([
      { id: 'hub', type: 'steward-hub', name: 'home', people: [OWNER], mail: 'mail' },
      {
        id: 'mail',
        type: 'steward-mail',
        host: '127.0.0.1',
        from: 'a@example.com',
        credentials: { username: 'a', password: 'greenhouse' },
      },
      {
        id: 'nas',
        type: 'steward-downloader',
        hub: 'hub',
        kind: 'deluge',
        url: daemon.url,
        credentials: { password: 'deluge' },
      },
      { id: 'tool', type: 'steward-tool', hub: 'hub', name: 'greenhouse', effect: 'write', wires: [[]] },
      mcpServer('ai', { extraTools: ['greenhouse'] }),
    ]);
    const agent = await connect(red, 'ai');
    expect((await agent.call('torrent_list', {})).data).toMatchObject([{ name: 'Film', downloader: 'deluge' }]);
    expect((await agent.call('greenhouse', {})).summary).toContain('greenhouse');
  });
});
