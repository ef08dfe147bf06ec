import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { DAY, MINUTE } from '../../nodes/lib/units.ts';
import { verbatim } from '../../nodes/locales/text.ts';
import { loadHome } from '../palette/nodes/home.js';
import { person, refused, startHouse, times } from './support/house.js';
import { area } from './support/manual.js';

const AWAY = ['Ann', 'Bob'].map((name) => ({ name, role: 'owner', identities: [`app:${name}`] }));

/** A hub whose people's chat is closed until `open` is called. That resolves with the lines that they then get. */
async function startWithClosedChat() {
  const sim = await startHouse({ settings: { people: AWAY }, downloaders: {} });
  const tell = (to, text) => sim.hub.notifier.tell(to, { text: verbatim(text) });
  const open = async () => {
    const lines = [];
    sim.hub.channels.add('app', {
      name: 'app',
      private: true,
      send: (_to, { text }) => lines.push(...text.split('\n')),
    });
    await sim.clock.advance(MINUTE);
    return lines;
  };
  return { sim, tell, open };
}

area('Notices', {
  async Waiting() {
    const { tell, open } = await startWithClosedChat();
    const texts = times(2000, (n) => `Notice ${n}`);
    for (const text of texts) tell('Ann', text);
    expect(() => tell('Ann', 'One more')).toThrow(expect.objectContaining({ code: 'outbox_full' }));
    tell('Bob', 'For Bob');
    const lines = await open();
    expect(lines).toContain('For Bob');
    expect(lines.filter((line) => line !== 'For Bob')).toEqual(texts);
  },

  async 'A notice'() {
    const sim = await startHouse();
    for (const length of [20_000, 20_001]) sim.hub.notifier.tell('Owner', { text: verbatim('x'.repeat(length)) });
    expect(sim.said.map(({ text }) => text.length)).toEqual([20_000, 20_000]);
  },

  Retries: {
    async days() {
      const { sim, tell, open } = await startWithClosedChat();
      tell('Ann', 'Old');
      await sim.clock.advance(11 * MINUTE);
      tell('Ann', 'Recent');
      // By now it is tried every 10 minutes.
      await sim.clock.advance(3 * DAY - MINUTE);
      expect(await open()).toEqual(['Recent']);
      expect(sim.log.at(-1)).toMatch(/Old/);
    },
    async tries() {
      const { sim, tell, open } = await startWithClosedChat();
      let tries = 0;
      sim.hub.notifier.outbox.attempted.listen(() => (tries += 1));
      tell('Ann', 'Old');
      sim.clock.jump(4 * DAY);
      while (sim.hub.notifier.outbox.waiting > 0 && tries < 20) await sim.clock.advance(1000);
      expect([tries, await open()]).toEqual([10, []]);
      expect(sim.log.at(-1)).toMatch(/Old/);
    },
  },
});

area('Audit', {
  async 'Refusals of unlisted senders'() {
    const sim = await startHouse();
    const knock = (n) => sim.begin('torrent_list', {}, person(`stranger ${n}`));
    for (let n = 0; n < 121; n += 1) expect(await knock(n)).toMatchObject(refused('unknown_sender'));
    await sim.clock.advance(MINUTE + 1);
    await knock('later');
    const [last, ...earlier] = (await sim.call('audit_list', { limit: 500 })).data;
    expect([last.who, last.omitted, earlier.length]).toEqual(['chat:stranger later', 1, 120]);
  },

  async 'Entries held while the disk refuses'() {
    const sim = await startHouse();
    const ids = sim.fill(1);
    const full = vi.spyOn(fs, 'appendFileSync').mockImplementation(() => {
      throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
    });
    onTestFinished(() => full.mockRestore());
    for (let n = 0; n < 999; n += 1) await sim.begin('plan_list', {}, person('1'));
    expect((await sim.call('torrent_pause', { ids })).status).toBe('done');
    expect(await sim.call('torrent_resume', { ids })).toMatchObject(refused('state_unwritable'));
    expect(sim.client.writes).toHaveLength(1);
    full.mockRestore();
    await sim.call('torrent_resume', { ids });
    const [last, ...earlier] = await Array.fromAsync(sim.hub.audit.entries());
    expect(last).toMatchObject({ tool: 'torrent_resume', outcome: 'done', omitted: 1 });
    expect([earlier.length, earlier[0].tool]).toEqual([1000, 'torrent_pause']);
  },

  async 'A CSV export'() {
    const flow = await loadHome([]);
    const folder = path.join(flow.userDir, 'steward/home');
    const entry = {
      time: '2020-01-01T00:00:00.000Z',
      kind: 'flow',
      door: 'flow',
      tool: 'torrent_add',
      outcome: 'done',
    };
    const lineOf = (n) => `${JSON.stringify({ ...entry, who: `#${n}`, summary: 'x'.repeat(1000) })}\n`;
    fs.mkdirSync(folder, { recursive: true });
    for (let from = 0; from < 100_001; from += 1000) {
      const lines = times(Math.min(1000, 100_001 - from), (n) => lineOf(from + n));
      fs.appendFileSync(path.join(folder, 'audit-2020-01.jsonl'), lines.join(''));
    }
    const { body } = await fetch(`${flow.url}/steward/hubs/hub/audit`);
    // Read piece by piece, since the test shares its heap with the pack.
    let [start, end, rows] = ['', '', 0];
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      if (start.length < 300) start += text;
      end = (end + text).slice(-1200);
      rows += text.split('#').length - 1;
    }
    expect(rows).toBe(100_000);
    expect(start).toMatch(/^\{"csv":"\ufefftime,[^#]*#100000\\"/);
    expect(end).toMatch(/#1\\"[^#]*\\r\\n"\}$/);
  },
});
