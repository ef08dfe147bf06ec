import { describe, expect, it } from 'vitest';
import { reservePort } from '../../../scripts/rig/ports.ts';
import { OWNER } from '../../support/household.js';
import { loadFlow } from '../../support/load-flow.js';
import { until } from '../../support/node-red.js';
import { loadHome } from './home.js';

const MUM = { name: 'Mum', role: 'famly', identities: ['chat:2'] };
const post = async (flow, route, body) =>
  (
    await fetch(`${flow.url}/steward/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
  ).json();
const attentionOf = async (flow) => (await fetch(`${flow.url}/steward/hubs/hub/attention`)).json();
const checkHub = (flow, config, id = 'hub') => post(flow, 'trials/hub', { id, config: { name: 'home', ...config } });

describe("a mistake in a person's row", () => {
  it('shuts out that person only, and the log, the owner and the form say so', async () => {
    const people = [{ ...OWNER, role: 'Owner' }, MUM];
    const flow = await loadHome([], { people });
    const told = 'Hub settings: Mum has the unknown role "famly". Mum is shut out until that is put right.';
    expect(await flow.next('said')).toMatchObject({ senderId: '1', payload: told });
    expect(flow.logged()).toContain(told);
    expect((await flow.say('1', '/pending')).result.status).toBe('done');
    expect((await flow.say('2', '/help')).result).toMatchObject({ status: 'refused', code: 'unknown_sender' });
    expect(await checkHub(flow, { people })).toMatchObject({ ok: false, summary: { en: told } });
  });

  it("gives them nothing of a door's role for unlisted devices", async () => {
    const door = { id: 'door', type: 'steward-chat', hub: 'hub', channel: 'tv', senders: 'devices', role: 'operator' };
    const flow = await loadHome([{ ...door, wires: [['tv'], []] }], {
      people: [OWNER, { ...MUM, identities: ['tv:mum'] }],
    });
    const ask = async (senderId) => (await flow.through('door', { senderId, payload: '/help' }, 'tv')).result.status;
    expect([await ask('hall'), await ask('mum')]).toEqual(['done', 'refused']);
  });
});

describe('an owner whom nothing reaches', () => {
  it.each([
    ['whose channel has no node', ['telegram:42'], /Alerts cannot reach Owner: .* the channel telegram/],
    ['whose chat node is not wired', ['loose:42'], /Alerts cannot reach Owner: .* the channel loose/],
    ['with no address', [], /Alerts cannot reach Owner, who needs a chat identity/],
  ])('%s is warned of, and alerts wait in the sidebar until they are dismissed', async (_, identities, warning) => {
    const people = [{ ...OWNER, identities }, MUM];
    const loose = { id: 'loose', type: 'steward-chat', hub: 'hub', channel: 'loose', wires: [[], []] };
    const flow = await loadHome([loose], { people });
    const { alerts, warnings } = await until(async () => [await attentionOf(flow)].find(({ total }) => total > 0));
    expect(alerts).toMatchObject([{ text: expect.stringContaining('Mum is shut out') }]);
    expect(warnings).toContainEqual(expect.stringMatching(warning));
    expect(flow.logged().filter((line) => warning.test(line))).toHaveLength(1);
    expect(await checkHub(flow, { people: people.slice(0, 1) })).toMatchObject({
      ok: false,
      summary: { en: expect.stringMatching(warning) },
    });
    expect(await checkHub(flow, { people: [OWNER] })).toMatchObject({ ok: true });
    expect(await post(flow, 'hubs/hub/dismiss', { ids: [alerts[0].id] })).toMatchObject({ alerts: [], total: 0 });
  });
});

it('names a clash of names, in the language of the hub even where that has failed', async () => {
  const url = `http://127.0.0.1:${await reservePort()}`;
  const downloader = { type: 'steward-downloader', hub: 'hub', name: 'nas', url };
  const flow = await loadFlow([
    { id: 'hub', type: 'steward-hub', name: 'home' },
    { id: 'twin', type: 'steward-hub', name: 'home', language: 'zh' },
    { id: 'chat', type: 'steward-chat', hub: 'twin', wires: [[], []] },
    { ...downloader, id: 'dl' },
    { ...downloader, id: 'dl2' },
  ]);
  expect(flow.status('chat').text).toMatch(/^“home”已被另一个中枢使用/);
  expect(flow.logged()).toContainEqual(expect.stringMatching(/already has a downloader named "nas"\. Choose one/));
  expect((await checkHub(flow, { name: 'Home' }, 'new')).summary.en).toMatch(/^"Home" is already the name of another/);
});
