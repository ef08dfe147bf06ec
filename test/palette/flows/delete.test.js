import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { describeHousehold, OWNER } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { deleter as deleteNode, list } from './flow-nodes.js';

const deleter = (more) => deleteNode({ deleteFiles: true, ...more });
const lister = (where) => list({ where, wires: [['delete']] });

describeHousehold('delete-with-confirm', (home) => {
  const ask = async (...torrents) => {
    home.red.send('delete', { payload: torrents.map(({ id }) => id) });
    const { result } = await home.red.next('pending');
    return home.prompt(({ prompt }) => prompt.planId === result.planId);
  };
  const confirm = ({ prompt }, by = '1') => home.say(by, `/confirm ${prompt.code}`);

  it("shows name, size and ratio, and deletes only after an owner's code", async () => {
    await home.deploy([lister({ complete: true, minSeedTime: '1s', maxRatio: 5 }), deleter()]);
    const [old, unfinished] = await Promise.all([
      home.client.put({ name: 'Old_Film.mkv', finished: true }),
      home.client.put({ name: 'Unfinished.mkv' }),
    ]);
    const pending = await until(async () => {
      home.red.send('list', { topic: 'clean-up', keep: { run: 7 }, other: 'not kept' });
      await until(() => home.red.unread('pending').length + home.red.unread('deleted').length);
      if (home.red.unread('deleted').length > 0) await home.red.next('deleted');
      return home.red.unread('pending')[0];
    });
    const asked = await home.prompt();
    expect(asked.senderId).toBe('1');
    expect(asked.payload).toContain('Delete 1 torrent (40 kB) and its files?\n1. Old_Film.mkv: 40 kB, ratio 0.00');
    expect(pending).toMatchObject({
      other: 'not kept',
      payload: [{ id: old.id }],
      result: { status: 'pending', planId: asked.prompt.planId },
    });
    expect(JSON.stringify(pending)).not.toContain(asked.prompt.code);
    expect(home.writes()).toEqual([]);

    expect((await confirm(asked)).payload).toBe('Deleted 1 torrent (40 kB) and its files.');
    const deleted = await home.red.next('deleted');
    expect(deleted).toMatchObject({
      topic: 'clean-up',
      keep: { run: 7 },
      payload: [{ id: old.id }],
      result: { status: 'done' },
    });
    expect((await home.client.list()).map(({ id }) => id)).toEqual([unfinished.id]);
    await until(() => !home.client.hasFiles(old));
    expect(home.audit().at(-1)).toMatchObject({ tool: 'torrent_delete', outcome: 'done', by: 'chat:1' });
    expect(JSON.stringify(home.audit())).not.toContain(asked.prompt.code);
  });

  it('deletes nothing for "ok", a wrong code, a stranger, an operator or /abort', async () => {
    const operator = { name: 'Helper', role: 'operator', identities: ['chat:2'] };
    await home.deploy([deleter()], { hub: { people: [OWNER, operator] } });
    const film = await home.client.put({ name: 'Precious.mkv', finished: true });
    const asked = await ask(film);
    const codes = [];
    for (const [who, text] of [
      ['1', 'ok'],
      ['1', '好的'],
      ['1', '/confirm'],
      ['1', '/confirm 22222222'],
      ['1', `/confirm ${asked.prompt.planId}`],
      ['9', `/confirm ${asked.prompt.code}`],
      ['2', `/confirm ${asked.prompt.code}`],
    ]) {
      codes.push((await home.say(who, text)).result.code);
    }
    expect(codes).toEqual([
      'code_needed',
      'code_needed',
      'bad_code',
      'bad_code',
      'bad_code',
      'unknown_sender',
      'bad_code',
    ]);
    expect((await home.say('1', '/abort')).result.status).toBe('denied');
    expect(await home.red.next('kept')).toMatchObject({ payload: [{ id: film.id }], result: { status: 'denied' } });
    expect((await confirm(asked)).result.code).toBe('bad_code');
    expect(home.writes()).toEqual([]);
    expect(home.audit()).toContainEqual(
      expect.objectContaining({ who: 'chat:9', outcome: 'refused', code: 'unknown_sender' }),
    );
  });

  it('lets a code expire', async () => {
    await home.deploy([deleter()], { hub: { approvalTtl: '500ms' } });
    const asked = await ask(await home.client.put({ name: 'Late.mkv', finished: true }));
    expect((await home.red.next('kept')).result.status).toBe('expired');
    expect((await confirm(asked)).result.code).toBe('bad_code');
    expect(home.writes()).toEqual([]);
  });

  it('keeps two plans apart, and runs one once for two replies', async () => {
    await home.deploy([deleter({ deleteFiles: undefined })]);
    const [a, b] = await Promise.all(['A.mkv', 'B.mkv'].map((name) => home.client.put({ name, finished: true })));
    const [first, second] = [await ask(a), await ask(b)];
    const replies = await Promise.all([confirm(second), confirm(second)]);
    expect(replies.map(({ result }) => result.status).sort((x, y) => x.localeCompare(y))).toEqual(['done', 'refused']);
    expect(home.writes()).toHaveLength(1);
    expect((await home.client.list()).map(({ id }) => id)).toEqual([a.id]);
    expect((await confirm(first)).payload).toBe('Deleted 1 torrent (40 kB), keeping its files.');
    expect([home.client.hasFiles(a), home.client.hasFiles(b)]).toEqual([true, true]);
  });

  it('keeps a plan through deploys and kill -9, and a used code dead after both', async () => {
    await home.deploy([deleter()]);
    const film = await home.client.put({ name: 'Patient.mkv', finished: true });
    home.red.send('delete', { payload: film.id, keep: 'mine' });
    const asked = await home.prompt();
    await home.red.deploy(home.flow);
    await home.red.deploy(
      home.flow.map((node) => (node.id === 'delete' ? { ...node, name: 'renamed' } : node)),
      'nodes',
    );
    await home.red.restart();
    expect((await confirm(asked)).result.status).toBe('done');
    expect(await home.red.next('deleted')).toMatchObject({ keep: 'mine', payload: [{ id: film.id }] });

    await home.red.restart();
    await until(() => !home.client.hasFiles(film));
    await home.client.put({ name: film.name, data: film.contents.get(film.name), finished: true });
    expect((await confirm(asked)).result.code).toBe('bad_code');
    await home.red.deploy(home.flow);
    expect((await confirm(asked)).result.code).toBe('bad_code');
    expect(await home.client.find(film)).toBeDefined();
    expect(home.red.unread('deleted')).toEqual([]);
  });

  it.each([
    ['hang', 'failed', 1],
    ['hang-reply', 'done', 0],
  ])(
    'settles a plan that was killed while running (%s) by looking, and never runs it again',
    async (mode, status, left) => {
      await home.deploy([deleter()]);
      const asked = await ask(await home.client.put({ name: `Interrupted ${mode}.mkv`, finished: true }));
      home.proxy.mode = (request) => (home.writes().includes(request) ? mode : 'pass');
      home.red.send('chat', { senderId: '1', payload: `/confirm ${asked.prompt.code}` });
      await until(async () => home.writes().length > 0 && (await home.client.list()).length === left);
      await home.red.kill();
      home.proxy.mode = 'pass';
      await home.red.start();
      expect((await home.red.next(status === 'done' ? 'deleted' : 'kept')).result.status).toBe(status);
      expect((await confirm(asked)).result.code).toBe('bad_code');
      expect(home.writes()).toHaveLength(1);
    },
  );

  it("keeps a cross-seed's files, also when the twin comes after the prompt", async () => {
    await home.deploy([deleter()]);
    const put = (name, source, data) =>
      home.client.put({ name, source, data, size: undefined, finished: true, labels: [source] });
    const [early, late] = [Buffer.alloc(50_000, 1), Buffer.alloc(60_000, 2)];
    const [a, b] = await Promise.all([put('Early.mkv', 'a', early), put('Late.mkv', 'a', late)]);
    await put('Early.mkv', 'b', early);
    const asked = await ask(a, b);
    expect(asked.payload).toMatch(/Early\.mkv: .*files kept/);
    await put('Late.mkv', 'b', late);
    expect((await confirm(asked)).payload).toContain('keeping their files');
    expect((await home.client.list()).map(({ labels }) => labels)).toEqual([['b'], ['b']]);
    expect([home.client.hasFiles(a), home.client.hasFiles(b)]).toEqual([true, true]);
  });

  it('tells a shared folder from shared files, and keeps all on a partial overlap', async () => {
    await home.deploy([deleter()]);
    const pack = (...names) => {
      const data = Buffer.concat(names.map((name) => Buffer.alloc(32_768, name)));
      return home.client.put({
        name: 'Season 1',
        size: undefined,
        data,
        files: names.map((name) => ({ path: [name], size: 32_768 })),
        finished: true,
      });
    };
    const [alone, overlapping, bystander] = [await pack('a1', 'a2'), await pack('b1', 'b2'), await pack('b2', 'c1')];
    expect((await confirm(await ask(alone, overlapping))).result.status).toBe('done');
    await until(() => !home.client.hasFiles(alone));
    expect([home.client.hasFiles(overlapping), home.client.hasFiles(bystander)]).toEqual([true, true]);
  });

  it('keeps files that a twin reaches through a link', async () => {
    await home.deploy([deleter()]);
    const film = await home.client.put({ name: 'Linked.mkv', finished: true });
    const folder = path.join(home.daemon.dataDir, 'links');
    fs.mkdirSync(folder);
    fs.symlinkSync(path.join(home.daemon.dataDir, film.name), path.join(folder, 'Other name.mkv'));
    await home.client.put({ name: 'Other name.mkv', data: film.contents.get(film.name), finished: true, folder });
    expect((await confirm(await ask(film))).payload).toContain('keeping its files');
    expect(home.client.hasFiles(film)).toBe(true);
  });

  it('skips and names what changed after the prompt', async () => {
    await home.deploy([lister({ state: 'seeding' }), deleter()]);
    const [steady, paused, gone] = await Promise.all(
      ['Steady', 'Paused', 'Gone'].map((name) => home.client.put({ name, finished: true })),
    );
    home.red.send('list');
    const asked = await home.prompt();
    expect(asked.payload).toMatch(/^Warning: This covers all of nas/);
    await Promise.all([home.client.adapter.pause([paused.id]), home.client.adapter.remove([gone.id], false)]);
    await home.client.waitFor(paused, ({ state }) => state === 'paused');
    await home.client.waitUntilGone(gone);
    await confirm(asked);
    const { payload, result } = await home.red.next('deleted');
    expect(payload.map(({ id }) => id)).toEqual([steady.id]);
    expect(result.status).toBe('partial');
    expect(Object.fromEntries(result.skipped.map(({ name, code }) => [name, code]))).toEqual({
      Paused: 'no_longer_matches',
      Gone: 'gone',
    });
    expect(result.summary).toContain('Paused (it no longer matches the filter)');
    expect([home.client.hasFiles(paused), home.client.hasFiles(gone)]).toEqual([true, true]);
  });

  it('spares a private torrent that owes seed time, and a protected one, on every route', async () => {
    const action = {
      id: 'action',
      type: 'steward-action',
      hub: 'hub',
      tool: 'torrent_delete',
      wires: [['deleted'], ['kept']],
    };
    await home.deploy([deleter({ dailyCap: 5, deleteFiles: false }), action], { hub: { protectLabels: 'Keep' } });
    const owing = await home.client.put({
      name: 'Owing',
      finished: true,
      private: true,
      announce: 'http://127.0.0.1:9/announce',
    });
    const labelled = await home.client.put({ name: 'Labelled', finished: true, labels: ['keep'] });
    for (const node of ['delete', 'action']) {
      home.red.send(node, { payload: [owing.id, labelled.id] });
      expect((await home.red.next('kept')).result.skipped.map(({ code }) => code)).toEqual([
        'owes_seed_time',
        'protected',
      ]);
    }
    expect((await home.say('1', '/delete Owing with files')).result.code).toBe('owes_seed_time');
    expect(home.writes()).toEqual([]);
  });

  it('sends no request for an empty list, "all", a timestamp, null or a malformed id', async () => {
    const pause = { id: 'pause', type: 'steward-pause', downloader: 'dl', wires: [['deleted'], ['kept']] };
    await home.deploy([deleter(), pause]);
    const { id } = await home.client.put({ name: 'Small.mkv', finished: true });
    for (const node of ['delete', 'pause']) {
      home.red.send(node, { payload: [] });
      expect(await home.red.next('deleted')).toMatchObject({ payload: [], result: { status: 'done' } });
      for (const payload of [
        'all',
        '',
        Date.now(),
        null,
        undefined,
        {},
        true,
        id.slice(1),
        `${id}|all`,
        [id, 'all'],
        [[id]],
        { id: null },
        { id, downloader: 'other' },
      ]) {
        home.red.send(node, { payload });
        expect((await home.red.next('kept')).result).toMatchObject({
          status: 'refused',
          summary: expect.stringContaining('Nothing was selected'),
        });
      }
    }
    expect((await home.say('1', '/delete all')).result.code).toBe('bad_selection');
    expect(home.writes()).toEqual([]);
    expect((await home.client.find({ id })).state).toBe('seeding');
  });

  it('says that a torrent is not there, and asks nobody', async () => {
    await home.deploy([deleter()]);
    home.red.send('delete', { payload: makeTorrent({ name: 'Never added' }).id });
    expect((await home.red.next('kept')).result).toMatchObject({ status: 'refused', code: 'not_found' });
    expect((await home.red.request('steward/plans')).json).toEqual([]);
  });
});
