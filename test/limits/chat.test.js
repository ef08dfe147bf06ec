import { expect } from 'vitest';
import { serve } from '../connectors/fixtures.js';
import { node } from '../palette/flows/flow-nodes.js';
import { loadHome } from '../palette/nodes/home.js';
import { until } from '../support/node-red.js';
import { PEOPLE, person, refused, startHouse, times } from './support/house.js';
import { area } from './support/manual.js';

/** A command whose spaces make it this long. */
const pause = (start, length) => `${start.padEnd(length - 'Heat'.length)}Heat`;

async function expectPages(format, mostPages, pageLength, textOf) {
  const phones = [{ user: '7', action: 'notify.phone' }];
  const flow = await loadHome(
    [node('app', 'chat', ['pages'], { channel: 'app', format, phones }), node('tell', 'notify', [], { to: 'sender' })],
    { people: [{ name: 'Owner', role: 'owner', identities: ['app:7'] }] },
  );
  /** A page's number takes up to 10 of its characters, and each line 1 for its end. */
  const line = 'x'.repeat(pageLength - 11);
  const pagesOf = async (payload) => {
    flow.send('tell', { payload, sender: { channel: 'app', id: '7', kind: 'person' } });
    await until(() => flow.unread('pages').length >= mostPages);
    return flow
      .unread('pages')
      .splice(0)
      .map((page) => textOf(page.payload));
  };
  const full = times(mostPages, () => line).join('\n');
  const whole = times(mostPages, (n) => `(${n + 1}/${mostPages})\n${line}`);
  expect(await pagesOf(full)).toEqual(whole);
  expect(await pagesOf(`${full}x`)).toEqual(
    whole.with(-1, whole.at(-1).replace(line, 'The rest is too long to show here.')),
  );
}

area('Chat', {
  async 'A message'() {
    const sim = await startHouse();
    sim.client.put({ name: 'Heat' });
    expect(await sim.say('1', pause('/pause', 10_001))).toMatchObject(refused('too_long'));
    expect(sim.client.writes).toEqual([]);
    expect((await sim.say('1', pause('/pause', 10_000))).summary).toBe('Paused 1 torrent.');
  },

  async 'A sentence read as a command'() {
    const sim = await startHouse();
    sim.client.put({ name: 'Heat' });
    expect(await sim.say('1', pause('pause', 201))).toBeUndefined();
    expect(sim.client.writes).toEqual([]);
    await sim.say('1', pause('pause', 200));
    expect(sim.client.writes).toMatchObject([{ method: 'pause' }]);
  },

  'A reply': {
    Telegram: () => expectPages('telegram', 10, 4000, ({ content }) => content),
    'Home Assistant': () => expectPages('home-assistant', 5, 800, ({ data }) => data.message),
    ntfy: () => expectPages('ntfy', 3, 1000, ({ message }) => message),
  },

  async "A family member's waiting messages"() {
    const { url } = await serve((_request, response) => response.writeHead(503).end());
    const flow = await loadHome(
      [
        { id: 'dl', type: 'steward-downloader', hub: 'hub', name: 'nas', kind: 'transmission', url },
        { id: 'ix', type: 'steward-indexer', hub: 'hub', name: 'local', url },
        node('ask', 'family-request', ['told', 'others'], { indexer: 'ix' }),
      ],
      { people: [...PEOPLE, { name: 'Dad', role: 'family', identities: ['chat:3'] }] },
    );
    for (let n = 0; n < 11; n += 1) flow.send('ask', { n, payload: 'thanks', sender: person('3') });
    await until(() => flow.unread('told').length === 11);
    const codes = flow
      .unread('told')
      .sort((a, b) => a.n - b.n)
      .map(({ result }) => result.code);
    expect(codes).toEqual([...times(10, () => 'welcome'), 'hint']);
  },
});
