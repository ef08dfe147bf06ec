import { expect, it, onTestFinished } from 'vitest';
import { startTracker, TRACKER_PASSKEY } from '../../../scripts/rig/tracker.ts';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { deleter, list } from './flow-nodes.js';

const ERASING_CLIENTS = ['qbittorrent', 'transmission', 'deluge'];
const erase = (more) => deleter({ deleteFiles: true, ...more });

async function ask(home, node, msg = {}) {
  home.red.send(node, msg);
  const { result } = await home.red.next('pending');
  return home.prompt(({ prompt }) => prompt.planId === result.planId);
}
const confirm = (home, { prompt }, more = '') => home.say('1', `/confirm ${prompt.code}${more}`);

describeHousehold(
  'cleaning up',
  (home) => {
    const seeding = (...names) => Promise.all(names.map((name) => home.client.put({ name, finished: true })));

    it('keeps a deletion in the bin across a kill, restores it, and erases only what is emptied', async () => {
      await home.deploy([erase()], { hub: { keepDeleted: '7d' } });
      const [undone, resumed, emptied] = await seeding('Undone.mkv', 'Resumed.mkv', 'Emptied.mkv');
      const all = [undone, resumed, emptied];
      const outcome = await confirm(home, await ask(home, 'delete', { payload: all.map(({ id }) => id) }));
      expect(outcome.payload).toMatch(/^Deleted 3 torrents .* can be undone until/);
      for (const torrent of all) await home.client.waitFor(torrent, ({ state }) => state === 'paused');
      await home.red.kill();
      await home.red.start();
      expect((await home.say('1', '/bin')).payload).toContain('The bin holds 3 items');
      expect((await home.say('1', '/torrents')).payload).not.toContain('.mkv');

      expect((await home.say('1', '/undo Undone')).payload).toBe('Restored 1 item (40 kB).');
      await home.client.adapter.resume([resumed.id]);
      for (const torrent of [undone, resumed])
        await home.client.waitFor(torrent, ({ state, labels }) => state === 'seeding' && labels.length === 0);

      const { result } = await home.say('1', '/bin empty');
      const asked = await home.prompt(({ prompt }) => prompt.planId === result.planId);
      expect((await confirm(home, asked)).payload).toBe('Erased 1 item (40 kB) from the bin.');
      await until(() => !home.client.hasFiles(emptied));
      expect([undone, resumed].map((torrent) => home.client.hasFiles(torrent))).toEqual([true, true]);
    });

    it('erases an approved deletion when it is due', async () => {
      await home.deploy([erase()], { hub: { keepDeleted: '2s' } });
      const [film] = await seeding('Due.mkv');
      await confirm(home, await ask(home, 'delete', { payload: film.id }));
      await until(() => !home.client.hasFiles(film));
      const record = await until(() => home.audit().find(({ tool }) => tool === 'bin_empty'));
      expect(record).toMatchObject({ outcome: 'done', by: 'chat:1' });
    });

    it('spares a torrent whose tracker has recovered since the plan was made', async () => {
      const tracker = await startTracker({ failure: 'Unregistered torrent' });
      onTestFinished(tracker.close);
      await home.deploy([list({ where: { unregistered: true }, wires: [['delete']] }), erase()]);
      const back = await home.client.put({ name: 'Back.mkv', finished: true, announce: tracker.announce });
      const verdict = async () =>
        (await home.client.adapter.unregistered?.([back.id]))?.get(back.id) ??
        (await home.client.find(back)).unregistered;
      await until(verdict);
      const asked = await ask(home, 'list');
      expect(asked.payload).toMatch(/Back\.mkv[^]*unregistered/);
      tracker.set(back.id, {});
      // Transmission 3 ignores a reannounce so soon, but announces at a start.
      await home.client.adapter.pause([back.id]);
      await home.client.waitFor(back, ({ state }) => state === 'paused');
      await home.client.adapter.resume([back.id]);
      await until(async () => (await verdict()) === false);
      const { result } = await confirm(home, asked);
      expect(result.skipped).toMatchObject([{ id: back.id, code: 'no_longer_matches' }]);
      expect(home.client.hasFiles(back)).toBe(true);
      expect(JSON.stringify([home.red.seen, home.audit()])).not.toContain(TRACKER_PASSKEY);
    });
  },
  ERASING_CLIENTS,
);

describeHousehold(
  'lists on their way to a deletion',
  (home) => {
    const seeding = (name, labels) => home.client.put({ name, labels, finished: true });

    it('are each checked by their own conditions after a join', async () => {
      await home.deploy([
        list({ where: { label: 'old' }, wires: [['split']] }),
        list({ id: 'other', where: { label: 'junk' }, wires: [['split']] }),
        { id: 'split', type: 'split', arraySplt: 1, arraySpltType: 'len', wires: [['join']] },
        {
          id: 'join',
          type: 'join',
          mode: 'custom',
          build: 'array',
          property: 'payload',
          count: '3',
          useparts: false,
          wires: [['delete']],
        },
        erase(),
      ]);
      const [old, swapped, junk] = [
        await seeding('Old', ['old']),
        await seeding('Swapped', ['old']),
        await seeding('Junk', ['junk']),
      ];
      home.red.send('other', {});
      const asked = await ask(home, 'list');
      expect(asked.payload).toMatch(/Junk.*\n.*junk/);
      expect(asked.payload).not.toContain('not re-checked');
      await home.client.adapter.label([swapped.id], { add: ['junk'], remove: ['old'] });
      const { result } = await confirm(home, asked);
      expect(result.skipped).toMatchObject([{ id: swapped.id, code: 'no_longer_matches' }]);
      await until(() => !home.client.hasFiles(old) && !home.client.hasFiles(junk));
    });

    it('say so when a script has narrowed them', async () => {
      const func = 'msg.payload = msg.payload.slice(1).map((torrent) => torrent.id); return msg;';
      await home.deploy([
        list({ where: { label: 'old' }, wires: [['script']] }),
        { id: 'script', type: 'function', func, wires: [['delete']] },
        erase(),
      ]);
      await Promise.all([seeding('One', ['old']), seeding('Two', ['old'])]);
      expect((await ask(home, 'list')).payload).toContain('Their choice is not re-checked');
    });

    it("make one waiting plan, with the node's own time, from which items can be left out", async () => {
      await home.deploy([
        list({ where: { label: 'old' }, sortBy: 'name', wires: [['delete']] }),
        erase({ approvalTtl: '20h', replace: true }),
      ]);
      const [, second] = [await seeding('First', ['old']), await seeding('Second', ['old'])];
      await ask(home, 'list');
      const asked = await ask(home, 'list');
      expect(asked.payload).toContain('expires in 20 hours');
      expect((await home.red.next('kept')).result).toMatchObject({ status: 'expired', code: 'replaced' });
      expect((await confirm(home, asked, ' except 2')).result.status).toBe('done');
      expect((await home.client.list()).map(({ id }) => id)).toEqual([second.id]);
    });
  },
  ['transmission'],
);

describeHousehold(
  'a client that cannot erase',
  (home) => {
    it('has no bin, and promises no undo', async () => {
      await home.deploy([deleter()], { hub: { keepDeleted: '7d' } });
      const film = await home.client.put({ name: 'Film.mkv' });
      const asked = await ask(home, 'delete', { payload: film.id });
      expect(asked.payload + (await confirm(home, asked)).payload).not.toContain('undone');
      await home.client.waitUntilGone(film);
    });
  },
  ['aria2'],
);
