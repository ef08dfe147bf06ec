import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { connect as dial, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { withoutSources } from '../../../nodes/connectors/torrent-files/torrent-content.ts';
import { readTorrentFile } from '../../../nodes/connectors/torrent-files/torrent-file.ts';
import { serveHttp } from '../../../scripts/rig/http.ts';
import { seedTo } from '../../../scripts/rig/peer.ts';
import { reservePort } from '../../../scripts/rig/ports.ts';
import { bencode, makeTorrent, orderFor, writeContents } from '../../../scripts/rig/torrents.ts';
import { closing } from '../../support/closing.js';
import { among, asAnotherClient, connect, connectByProxy, faultOf, listed, unlisted } from './builds.js';

const UNSUPPORTED = { code: 'unsupported' };
const files = ['a.bin', 'b.bin'].map((name) => ({ path: [name], size: 40_000 }));

/** What the contract suite tries on rTorrent alone. */
export function rtorrentQuirks(daemon, seed) {
  const at = (...path) => join(daemon().dataDir, ...path);
  const ask = (method, ...params) => asAnotherClient(daemon(), method, params);

  it('refuses moving and deleting files without a request, and keeps ruTorrent from erasing them', async () => {
    const torrent = await seed(connect(daemon()), { name: 'Kept', files });
    const { adapter, proxy } = await connectByProxy(daemon());
    await expect(adapter.move([torrent.id], at())).rejects.toMatchObject(UNSUPPORTED);
    await expect(adapter.remove([torrent.id], true)).rejects.toMatchObject(UNSUPPORTED);
    expect(proxy.requests).toEqual([]);
    await ask('d.custom5.set', torrent.id, '1');
    await ask('method.insert', '', 'erase_mark', 'string', 'unset');
    await ask('method.set_key', '', 'event.download.erased', 'mark', 'erase_mark.set=$d.custom5=');
    await adapter.remove([torrent.id], false);
    await unlisted(adapter, [torrent.id]);
    expect([await ask('erase_mark', ''), existsSync(at('Kept/b.bin'))]).toEqual(['', true]);
  });

  it('never takes a folder, a label or a name for a command', async () => {
    const adapter = connect(daemon());
    await ask('method.insert', '', 'was_run', 'string', 'no');
    const run = 'was_run.set=yes';
    const texts = [`$${run}`, `";${run};"`, `\\";${run};#`, `";${run}\\`, `($${run})`, `{$${run}}`, `</string>&${run}`];
    for (const [n, text] of texts.entries()) {
      const torrent = makeTorrent({ name: `$${run} ${n}` });
      const category = text.replace(/[\\/]/g, '');
      const source = n % 2 ? { file: torrent.file } : { magnet: `${torrent.magnet}&x="$${run}"` };
      const folder = at(text, `a,$${run}`);
      await adapter.add(orderFor(torrent, { source, folder, labels: [text], category, stopAtMetadata: true }));
      const stop = seedTo(daemon().peerPort, torrent);
      await listed(adapter, torrent, {
        path: join(folder, torrent.name),
        labels: [category, text].filter((each, i) => i === 0 || each !== category),
      }).finally(stop);
      expect(await adapter.pathChecker()(join(folder, `$(mkdir ${at('ran')})`))).toBe('absent');
      await adapter.label([torrent.id], { add: [`$${run}`] });
      await adapter.setCategory([torrent.id], `$${run}`);
      await adapter.pause([torrent.id]);
      await adapter.relocate(torrent.id, { folder: `$${run}`, labels: [] });
      await listed(adapter, torrent, { category: `$${run}`, path: at(`$${run}`, torrent.name) });
      await adapter.remove([torrent.id], false);
    }
    const torrent = makeTorrent({ name: 'line break' });
    await expect(adapter.add(orderFor(torrent, { folder: at(`a\n${run}`) }))).rejects.toMatchObject({
      code: 'rejected',
    });
    expect([await ask('was_run', ''), existsSync(at('ran'))]).toEqual(['no', false]);
    // The same text does run where it is not quoted.
    await ask('load.normal', '', torrent.magnet.replace(/&.*/, ''), `d.directory.set="${at()}";${run}`);
    await listed(adapter, torrent, { state: 'paused' });
    expect(await ask('was_run', '')).toBe('yes');
  });

  it('holds a magnet once its files are known, and leaves no file of its metadata among the downloads', async () => {
    const adapter = connect(daemon());
    const torrent = makeTorrent({ name: 'From a peer', files });
    const order = { source: { magnet: torrent.magnet }, folder: at('held'), labels: ['a'], stopAtMetadata: true };
    await adapter.add(orderFor(torrent, order));
    const { addedAt } = await listed(adapter, torrent, { state: 'metadata', name: torrent.name });
    onTestFinished(seedTo(daemon().peerPort, torrent));
    await listed(adapter, torrent, { state: 'paused', sizeBytes: 80_000, labels: ['a'], addedAt });
    expect(readdirSync(at('held'))).toEqual([]);
    await adapter.resume([torrent.id]);
    await listed(adapter, torrent, { state: 'seeding', path: at('held', torrent.name) });
    expect(readdirSync(at('held'))).toEqual([torrent.name]);
  });

  it("reads ruTorrent's label and Flood's tags, loses none, and wakes what ruTorrent has paused", async () => {
    const adapter = connect(daemon());
    const torrent = await seed(adapter, { name: 'tagged.bin' });
    await ask('d.custom1.set', torrent.id, '%E7%94%B5%E5%BD%B1%20HD,keep,100%');
    await ask('d.pause', torrent.id);
    await listed(adapter, torrent, { state: 'paused', category: '电影 HD', labels: ['电影 HD', 'keep', '100%'] });
    await adapter.setCategory([torrent.id], 'tv');
    await adapter.label([torrent.id], { remove: ['100%'] });
    await listed(adapter, torrent, { category: 'tv', labels: ['tv', 'keep'] });
    await adapter.setCategory([torrent.id], '');
    await adapter.resume([torrent.id]);
    await listed(adapter, torrent, { state: 'seeding', category: null, labels: ['keep'] });
  });

  it('checks files without changing them, and believes no resume data in a .torrent', async () => {
    const adapter = connect(daemon());
    const [whole, other] = ['Whole', 'Other'].map((name) => makeTorrent({ name, files }));
    writeContents(whole, at('check'));
    writeContents({ contents: new Map([['Other/a.bin', Buffer.alloc(90_000, 1)]]) }, at('check'));
    for (const torrent of [whole, other]) {
      const file = withoutSources(torrent.file);
      const { ids } = readTorrentFile(file);
      await adapter.add(orderFor(torrent, { source: { file }, ids, folder: at('check'), checkOnly: true }));
      await listed(adapter, { ids }, { state: 'paused', complete: torrent === whole });
      await adapter.remove(ids, false);
    }
    // It makes an empty file for a missing one that shares a piece with another.
    expect(statSync(at('check/Other/b.bin')).size).toBe(0);
    expect(readFileSync(at('check/Other/a.bin')).equals(Buffer.alloc(90_000, 1))).toBe(true);

    const claiming = makeTorrent({ name: 'claims.bin', size: 32_768 });
    writeFileSync(at(claiming.name), Buffer.alloc(32_768));
    const resume = { bitfield: 1, files: [{ mtime: Math.floor(statSync(at(claiming.name)).mtimeMs / 1000) }] };
    const file = Buffer.concat([
      claiming.file.subarray(0, -1),
      bencode('libtorrent_resume'),
      bencode(resume),
      Buffer.from('e'),
    ]);
    await adapter.add(orderFor(claiming, { source: { file } }));
    await listed(adapter, claiming, { state: 'downloading', complete: false });
  });

  it('takes a .torrent beyond its usual limit, and refuses plainly one that it can never take', async () => {
    const adapter = connect(daemon());
    const padded = (bytes) => {
      const torrent = makeTorrent({ name: `padded ${bytes}` });
      const file = Buffer.concat([
        torrent.file.subarray(0, -1),
        bencode('z'),
        bencode(Buffer.alloc(bytes)),
        Buffer.from('e'),
      ]);
      return orderFor(torrent, { source: { file }, paused: true });
    };
    const large = padded(1_549_000);
    await adapter.add(large);
    expect(await among(adapter, large.ids)).toHaveLength(1);
    await expect(adapter.add(padded(1_551_000))).rejects.toMatchObject({
      ...UNSUPPORTED,
      message: expect.stringContaining('magnet'),
    });
  });

  it('speaks SCGI, on a port and on a socket', async () => {
    const path = join(dirname(daemon().dataDir), 'rpc.sock');
    const relay = createServer((socket) => socket.pipe(dial(daemon().corePort, '127.0.0.1')).pipe(socket)).listen(path);
    onTestFinished(() => void relay.close());
    const open = (url, more) => connect({ kind: 'rtorrent', url }, more);
    for (const url of [` SCGI://127.0.0.1:${daemon().corePort}/`, path, `unix:${path}`, `scgi://${path}`]) {
      const torrent = await seed(open(url), { name: `by SCGI 电影 ${url.length}` });
      await open(url).remove([torrent.id], false);
      await unlisted(connect(daemon()), [torrent.id]);
    }
    const silent = createServer(() => {}).listen(await reservePort(), '127.0.0.1');
    onTestFinished(() => void silent.close());
    const urls = [`${path}.gone`, `scgi://127.0.0.1:${new URL(daemon().url).port}`];
    const faults = await Promise.all(urls.map((url) => faultOf(open(url).list())));
    faults.push(await faultOf(open(`scgi://127.0.0.1:${silent.address().port}`, { timeoutMs: 100 }).list()));
    expect(faults.map(({ code }) => code)).toEqual(['unreachable', 'wrong_url', 'timeout']);
  });

  it('names a Digest login as the cause', async () => {
    const { url } = await closing(
      serveHttp((_, response) => response.writeHead(401, { 'www-authenticate': 'Digest realm="a"' }).end()),
    );
    await expect(connect(daemon(), { url }).list()).rejects.toMatchObject({
      message: expect.stringContaining('Digest'),
    });
  });
}
