import { expect, onTestFinished } from 'vitest';
import { MINUTE, SECOND } from '../../nodes/lib/units.ts';
import { verbatim } from '../../nodes/locales/text.ts';
import { joinBroker, retainedAt } from '../doors/mqtt/peer.js';
import { startBridge } from '../doors/mqtt/simulated-bridge.js';
import { until } from '../support/node-red.js';
import { refused, silence, times } from './support/house.js';
import { area } from './support/manual.js';

const LISTED = { settings: { people: [{ name: 'Panel', role: 'operator', identities: ['mqtt:panel'] }] } };

let lastId = 0;

/** Publishes a request for each client, and resolves with the replies in their order. */
function askAll({ client }, clients, tool, args = {}) {
  const replies = new Map(
    clients.map((from) => [`steward/response/${from}/${(lastId += 1)}`, Promise.withResolvers()]),
  );
  const hear = (topic, payload) => payload.length > 0 && replies.get(topic)?.resolve(JSON.parse(payload));
  client.on('message', hear);
  for (const [, , from, id] of [...replies.keys()].map((topic) => topic.split('/')))
    client.publish(`steward/request/${from}/${tool}`, JSON.stringify({ id, args }));
  return Promise.all([...replies.values()].map(({ promise }) => promise)).finally(() => client.off('message', hear));
}

/** Sends `n` requests, a few at a time. Resolves with how many were not done. */
async function undoneOf(peer, n, nameOf, tool = 'plan_list', args = {}) {
  const replies = [];
  for (let at = 0; at < n; at += 50)
    replies.push(
      ...(await askAll(
        peer,
        times(Math.min(50, n - at), (k) => nameOf(at + k)),
        tool,
        args,
      )),
    );
  return replies.flatMap(({ status, code }) => (status === 'done' ? [] : code));
}

async function expectRate(nameOf, { atOnce, perSecond, burst }) {
  const { peer, sim } = await startBridge(LISTED);
  expect(await undoneOf(peer, burst + 1, nameOf)).toEqual(['too_many_requests']);
  await sim.clock.advance(SECOND);
  expect(await undoneOf(peer, perSecond + 1, nameOf)).toEqual(['too_many_requests']);
  await sim.clock.advance(10 * SECOND);

  const ids = [sim.client.put({ name: 'Film' })];
  const answer = silence(sim.client);
  const waiting = askAll(peer, times(atOnce, nameOf), 'torrent_list');
  expect(await peer.ask(nameOf(atOnce), 'torrent_pause', { ids })).toMatchObject(refused('too_many_requests'));
  const other = nameOf(0) === 'panel' ? 'unlisted' : 'panel';
  expect((await peer.ask(other, 'plan_list', {})).status).toBe('done');
  answer();
  expect(new Set((await waiting).map(({ status }) => status))).toEqual(new Set(['done']));
  expect(sim.client.writes).toEqual([]);
}

/** Runs `meanwhile` while the broker is away, and resolves with the summaries of the events that come afterwards. */
async function eventsAfterOutage(meanwhile) {
  const { broker, sim, state } = await startBridge();
  const send = (text) => sim.hub.news.send({ event: 'quota', summary: verbatim(text) });
  await broker.restart(async () => {
    await until(() => !state.connected);
    await meanwhile(send, sim.clock);
    send('last');
  });
  const peer = await joinBroker(broker);
  onTestFinished(peer.leave);
  const summaries = () => peer.on('steward/event/quota').map(({ summary }) => summary);
  await until(async () => {
    await sim.clock.advance(state.connected ? 100 : 500);
    return summaries().includes('last');
  });
  return summaries().slice(0, -1);
}

area('MQTT', {
  async 'A request'() {
    const { peer, sim } = await startBridge();
    const ids = [sim.client.put({ name: 'Film' })];
    const pause = (id, bytes = 0) => JSON.stringify({ id, args: { ids } }).padEnd(bytes);
    expect(await peer.send('a', 'torrent_pause', pause('big', 1e6 + 1), 'big')).toMatchObject(refused('too_large'));
    expect(await peer.send('a', 'torrent_pause', pause('x'.repeat(100)))).toMatchObject(refused('bad_id'));
    expect(await peer.say('a', 'pause everything', 'x'.repeat(100))).toMatchObject(refused('bad_speaker'));
    expect(sim.client.writes).toEqual([]);
    const longest = 'x'.repeat(99);
    expect((await peer.send('a', 'torrent_pause', pause(longest, 1e6), longest)).status).toBe('done');
    expect((await peer.say('a', 'resume everything', longest)).status).toBe('done');
  },

  'Rate for a client': {
    listed: () => expectRate(() => 'panel', { atOnce: 64, perSecond: 50, burst: 500 }),
    'unlisted ones together': () => expectRate((n) => `name${n}`, { atOnce: 256, perSecond: 200, burst: 2000 }),
  },

  async 'A reply'() {
    const { peer, sim } = await startBridge();
    const ids = times(500, (n) => sim.client.put({ name: `${n} ${'片'.repeat(250)}`, labels: ['x'.repeat(100)] }));
    const bytesOf = ({ id: _id, ...reply }) => Buffer.byteLength(JSON.stringify(reply));
    /** `ask(n)` answers with `n` rows, of about the same size. */
    async function expectCut(mostBytes, ask) {
      const [one, two] = [bytesOf(await ask(1)), bytesOf(await ask(2))];
      const fitting = Math.floor((mostBytes - one) / (two - one + 2));
      expect(await ask(fitting)).not.toHaveProperty('truncated');
      const cut = await ask(fitting + 4);
      expect([cut.truncated, bytesOf(cut) <= mostBytes, cut.data.length < fitting]).toEqual([true, true, true]);
    }
    await expectCut(512_000, (limit) => peer.ask('a', 'torrent_list', { limit }));
    await expectCut(8000, (n) => peer.ask('a', 'torrent_pause', { ids: ids.splice(0, n) }));
  },

  async 'Ids remembered'() {
    const { peer, sim } = await startBridge();
    const pause = (from, id) => peer.ask(from, 'torrent_pause', { ids: [sim.client.put({ name: id })] }, id);
    for (const [from, id] of [
      ['quiet', 'first'],
      ['busy', 'second'],
      ['busy', 'third'],
    ])
      await pause(from, id);
    for (const n of [450, 450, 98]) {
      expect(await undoneOf(peer, n, () => 'busy', 'torrent_pause', { ids: [] })).toEqual([]);
      await sim.clock.advance(10 * SECOND);
    }
    await pause('quiet', 'first');
    await pause('busy', 'third');
    expect(sim.client.writes).toHaveLength(3);
    await pause('busy', 'second');
    expect(sim.client.writes).toHaveLength(4);
  },

  async 'Replies retained'() {
    const { broker, peer, sim } = await startBridge();
    const retained = async () => {
      // This reply has no id, and so is not retained. It comes after all that the bridge has cleared.
      await peer.send('mark', 'plan_list', '{}');
      return Object.keys(await retainedAt(broker)).filter((topic) => topic.startsWith('steward/response/'));
    };
    await peer.ask('first', 'plan_list', {}, 'oldest');
    await undoneOf(peer, 499, () => 'a');
    expect(await retained()).toContain('steward/response/first/oldest');
    await undoneOf(peer, 1, () => 'a');
    expect(await retained()).not.toContain('steward/response/first/oldest');
    await sim.clock.advance(15 * SECOND - 1);
    expect(await retained()).toHaveLength(500);
    await sim.clock.advance(1);
    expect(await retained()).toEqual([]);
  },

  'Events held while the broker is away': {
    async number() {
      const texts = times(100, (n) => `Event ${n}`);
      expect(await eventsAfterOutage((send) => texts.forEach(send))).toEqual(texts.slice(1));
    },
    async time() {
      // Connecting again takes a part of the last two minutes.
      const events = await eventsAfterOutage(async (send, clock) => {
        send('old');
        await clock.advance(2 * MINUTE);
        send('recent');
        await clock.advance(8 * MINUTE);
      });
      expect(events).toEqual(['recent']);
    },
  },
});
