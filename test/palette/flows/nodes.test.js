import fs from 'node:fs';
import { expect, it } from 'vitest';
import { serveHttp } from '../../../scripts/rig/http.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { closing } from '../../support/closing.js';
import { describeHousehold, OWNER } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { action, add, deleter, list, node, pause } from './flow-nodes.js';

const PASSKEY = 'c0ffee15deadbeef42c0ffee15deadbe';

describeHousehold('the nodes', (home) => {
  const through = (...route) => home.red.through(...route);

  it('pauses and resumes, and tells what really changed', async () => {
    await home.deploy([pause(), node('resume', 'pause', ['changed', 'unchanged'], { action: 'resume' })]);
    const [going, resting] = await Promise.all([
      home.client.put({ name: 'Going' }),
      home.client.put({ name: 'Resting', paused: true }),
    ]);
    const { payload, result } = await through(
      'pause',
      { payload: [going.id.toUpperCase(), { id: resting.id }, 'f'.repeat(40)] },
      'changed',
    );
    expect(payload).toMatchObject([{ id: going.id, state: 'paused' }]);
    expect(result).toMatchObject({ status: 'partial', skipped: [{ code: 'not_found' }, { code: 'already_paused' }] });
    expect(home.writes()).toHaveLength(1);
    expect((await through('resume', { payload: [going.id, resting.id] }, 'changed')).result.summary).toBe(
      'Resumed 2 torrents.',
    );
  });

  it('adds a file, a magnet and a link, and refuses anything else', async () => {
    await home.deploy([add({ paused: true, labels: 'new, tv', folder: `${home.daemon.dataDir}/in box` })]);
    const [file, magnet, linked] = ['File', 'Magnet', 'Linked'].map((name) => makeTorrent({ name }));
    const server = await closing(
      serveHttp((request, response) => response.writeHead(request.url === '/t' ? 200 : 404).end(linked.file)),
    );
    const link = `${server.url}/t`;

    expect((await through('add', { payload: file.file }, 'added')).payload).toMatchObject([
      { id: file.id, state: 'paused', labels: ['new', 'tv'], path: `${home.daemon.dataDir}/in box/File` },
    ]);
    expect((await through('add', { payload: magnet.magnet }, 'added')).payload).toMatchObject([
      { id: magnet.id, sizeBytes: null },
    ]);
    expect((await through('add', { payload: { title: 'x', link } }, 'added')).payload).toMatchObject([
      { id: linked.id },
    ]);
    expect(await through('add', { payload: link }, 'unadded')).toMatchObject({
      payload: link,
      result: { code: 'duplicate' },
    });
    for (const payload of [
      Date.now(),
      null,
      '/etc/hostname',
      'file:///etc/hostname',
      Buffer.from('junk'),
      'magnet:?dn=x',
      `${link}/gone`,
    ]) {
      expect((await through('add', { payload }, 'unadded')).result.status).toMatch(/refused|failed/);
    }
    expect(home.writes()).toHaveLength(3);
  });

  it('answers an HTTP request through chat and notify, and tells each owner in their language', async () => {
    const people = [OWNER, { name: '主人', role: 'owner', identities: ['web:7'], language: 'zh-CN' }];
    await home.deploy(
      [
        { id: 'in', type: 'http in', url: '/talk', method: 'post', wires: [['shape']] },
        {
          id: 'shape',
          type: 'change',
          rules: [
            { t: 'set', p: 'senderId', pt: 'msg', to: 'payload.from', tot: 'msg' },
            { t: 'set', p: 'payload', pt: 'msg', to: 'payload.text', tot: 'msg' },
          ],
          wires: [['door']],
        },
        node('door', 'chat', [], { channel: 'web', wires: [['out', 'web said'], ['list']] }),
        list({ wires: [['reply']] }),
        node('reply', 'notify', [], { to: 'sender' }),
        { id: 'out', type: 'http response', wires: [] },
        node('all', 'torrent-list', ['tell']),
        node('tell', 'notify', []),
      ],
      { hub: { people } },
    );
    expect((await home.red.request('talk', { body: { from: 7, text: 'zzz' } })).text).toBe('没有符合条件的种子。');
    expect((await through('all', {}, 'said')).payload).toBe('No torrents match.');
    expect((await home.red.next('web said', ({ hasRes }) => !hasRes)).payload).toBe('没有符合条件的种子。');
  });

  it('notifies in the language of the reader after 600 other summaries, and sends an edited summary as it is', async () => {
    const people = [OWNER, { name: '主人', role: 'owner', identities: ['web:7'], language: 'zh-CN' }];
    const edit = { t: 'set', p: 'result.summary', pt: 'msg', to: 'Nothing to watch tonight.', tot: 'str' };
    await home.deploy(
      [
        node('door', 'chat', ['web said'], { channel: 'web' }),
        list({ wires: [['hold']] }),
        { id: 'hold', type: 'delay', pauseType: 'delay', timeout: '1', timeoutUnits: 'hours', wires: [['tell']] },
        action('other', 'torrent_list'),
        node('all', 'torrent-list', ['edit']),
        { id: 'edit', type: 'change', rules: [edit], wires: [['tell']] },
        node('tell', 'notify', [], { to: '主人' }),
      ],
      { hub: { people } },
    );
    home.red.send('list', {});
    await until(() => home.red.status('list')?.text === 'No torrents match.');

    const others = new Set();
    for (let n = 0; n < 600; n += 1) home.red.send('other', { args: { downloader: `absent ${n}` } });
    for (let n = 0; n < 600; n += 1) others.add((await home.red.next('undone')).result.summary);
    expect(others.size).toBe(600);
    expect(home.red.unread('web said')).toEqual([]);

    expect((await through('hold', { flush: true }, 'web said')).payload).toBe('没有符合条件的种子。');
    expect((await through('all', {}, 'web said')).payload).toBe('Nothing to watch tonight.');
  });

  it('names a wrong password, tries it once, and loses no message', async () => {
    const credentials = { username: home.daemon.username, password: 'not-the-password-1' };
    await home.deploy([list(), pause()], { downloader: { credentials, pollEvery: '100ms' } });
    await until(() => /password/i.test(home.red.status('list')?.text));
    home.proxy.requests.length = 0;
    for (let n = 0; n < 8; n += 1) home.red.send('list', { n });
    for (let n = 0; n < 8; n += 1)
      expect((await home.red.next('caught', (msg) => msg.n === n)).error.message).toMatch(/password/i);
    const payload = ['a'.repeat(40)];
    expect(await through('pause', { payload }, 'unchanged')).toMatchObject({
      payload,
      result: { status: 'failed', code: 'wrong_password' },
    });
    expect(home.proxy.requests).toEqual([]);
    expect(home.red.unread('listed')).toEqual([]);

    for (let deploys = 0; deploys < 6; deploys += 1) {
      await home.red.deploy(home.flow);
      expect((await through('list', {}, 'caught')).error.message).toMatch(/password/i);
    }
    await home.deploy([list()]);
    expect((await through('list', {}, 'listed')).result.status).toBe('done');
  });

  it('names a dead or silent downloader, and carries on when it is back', async () => {
    await home.deploy([list()], { downloader: { timeout: '2s' } });
    for (const [mode, cause] of [
      ['refuse', /unreachable/],
      ['hang', /timed out/],
    ]) {
      home.proxy.mode = mode;
      expect((await through('list', { mode }, 'caught')).error.message).toMatch(cause);
      await until(() => home.red.status('list').fill === 'red' && cause.test(home.red.status('list').text));
    }
    home.proxy.mode = 'pass';
    await until(async () => {
      home.red.send('list');
      return until(() => home.red.unread('listed').length > 0, '', 3000).catch(() => false);
    });
    expect(home.red.running).toBe(true);
  });

  it('calls done once for each input, and is silent after close', async () => {
    const complete = { id: 'complete', type: 'complete', scope: ['list', 'pause'], wires: [['completed']] };
    await home.deploy([list(), pause(), complete], { downloader: { pollEvery: '100ms' } });
    const payloads = [[], 'all', null, 'a'.repeat(40)];
    payloads.forEach((payload, n) =>
      ['list', 'pause'].forEach((id) =>
        home.red.send(id, { payload, mark: `${id}${n}`, where: n === 1 ? 5 : undefined }),
      ),
    );
    const ended = () => [...home.red.unread('completed'), ...home.red.unread('caught')].map(({ mark }) => mark);
    await until(() => ended().length >= 8);
    home.proxy.mode = 'hang';
    home.red.send('list', { mark: 'hanging' });
    await home.red.deploy([]);
    const [requests, seen] = [home.proxy.requests.length, home.red.seen.length];
    await new Promise((resolve) => setTimeout(resolve, 600));
    expect(ended().filter((mark) => mark !== 'hanging')).toHaveLength(8);
    expect(new Set(ended()).size).toBe(ended().length);
    expect([home.proxy.requests.length, home.red.seen.length]).toEqual([requests, seen]);
  });

  it('shows no password or passkey anywhere', async () => {
    await home.deploy([list(), add(), deleter(), action('action', 'audit_list')], {
      hub: { privateSeedTime: '0' },
    });
    const announce = `http://127.0.0.1:9/${PASSKEY}/announce?passkey=${PASSKEY}`;
    const [file, magnet] = ['Private', 'Magnet'].map((name) => makeTorrent({ name, announce, private: true }));
    const shown = [];
    for (const payload of [file.file, magnet.magnet]) shown.push(await through('add', { payload }, 'added'));
    for (const payload of [
      `http://127.0.0.1:9/download/${PASSKEY}/x.torrent`,
      `magnet:?tr=${announce}`,
      `udp://127.0.0.1/${PASSKEY}`,
      magnet.magnet,
    ]) {
      shown.push((await through('add', { payload }, 'unadded')).result);
    }
    const listed = await through('list', { where: { site: '127.0.0.1' } }, 'listed');
    expect(listed.payload).toHaveLength(2);
    shown.push(
      listed,
      await through('delete', { payload: file.id }, 'pending'),
      await home.prompt(),
      await home.say('1', '/torrents'),
    );
    shown.push(
      (await home.say('1', `/pause ${announce}`)).payload,
      (await home.say('9', home.daemon.password)).payload,
    );
    shown.push(await through('action', {}, 'done'), (await home.red.request('steward/plans')).text);
    shown.push(
      home.red.unread('caught').map(({ error }) => error),
      home.red.log,
      home.red.statuses,
      home.audit(),
    );
    shown.push(fs.readFileSync(home.red.stateFile(home.hubName, 'journal.jsonl'), 'utf8'));
    for (const secret of [
      PASSKEY,
      home.daemon.password,
      'not-the-password-1',
      file.file.toString('base64').slice(0, 60),
    ]) {
      expect(JSON.stringify(shown)).not.toContain(secret);
    }
  });
});
