import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { newFilesOf } from '../../nodes/files/new-files.ts';
import { matchesPieces } from '../../nodes/files/piece-check.ts';
import { readTorrentContent, withoutSources } from '../../nodes/connectors/torrent-files/torrent-content.ts';
import { readTorrentFile } from '../../nodes/connectors/torrent-files/torrent-file.ts';
import { makeTorrent } from '../../scripts/rig/torrents.ts';

const folder = fs.mkdtempSync(join(os.tmpdir(), 'steward-pieces-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const files = [
  { path: ['a'], size: 100_000 },
  { path: ['b'], size: 70_000 },
];
const same = (data) => data;
const absent = () => undefined;
const flipped = (at) => (data) => Buffer.from(data).fill(data[at] ^ 1, at, at + 1);

it.each([
  ['both files', [same, same], true, true],
  ['one changed bit', [same, flipped(69_999)], false, false],
  ['a changed bit in a piece that runs into a missing file', [flipped(99_999), absent], false, false],
  ['a longer file', [same, (data) => Buffer.concat([data, Buffer.alloc(1)])], false, false],
  ['a file cut short', [same, (data) => data.subarray(0, 40_000)], true, false],
  ['a hole', [(data) => Buffer.from(data).fill(0, 16_384, 65_536), same], true, false],
  ["somebody's short file", [absent, () => randomBytes(5000)], false, false],
  ["somebody's short file beside its own", [(data) => data.subarray(0, 98_304), () => randomBytes(5000)], false, false],
  ['nothing but zeros', [(data) => Buffer.alloc(data.length), absent], false, false],
])('takes %s as its own or not, alone and when shared', async (_, changes, alone, shared) => {
  for (const format of ['v1', 'hybrid']) {
    const torrent = makeTorrent({ name: 'Season', files, format });
    const content = readTorrentContent(torrent.file);
    const onDisk = content.files
      .filter(({ isPad }) => !isPad)
      .flatMap((file, n) => {
        const [data, localPath] = [changes[n]([...torrent.contents.values()][n]), join(folder, String(n))];
        if (data) fs.writeFileSync(localPath, data);
        return data ? [[file, localPath]] : [];
      });
    const check = (mustBeWhole) =>
      matchesPieces(
        content,
        new Map(onDisk.map(([file, localPath]) => [file, { localPath, mustBeWhole }])),
        new AbortController().signal,
      );
    expect([await check(false), await check(true)], format).toEqual([alone, shared]);
  }
});

it.each([
  [{ name: 'Film.mkv' }, ['Film.mkv']],
  [{ name: 'Film.mkv', format: 'v2' }, ['Film.mkv']],
  [{ name: '电影', files, format: 'v2' }, ['电影/a', '电影/b']],
  [{ name: 'What: now? ' }, ['What: now? ', 'What_ now_']],
  [{ name: 'Top', files: [{ path: ['in', '..', 'x'], size: 1 }] }, ['Top/in']],
  [{ name: '../Wedding.mkv' }, undefined],
  [{ name: 'Wedding\u202e.mkv' }, undefined],
  [{ name: 'x'.repeat(250) }, undefined],
])('foresees the names of %j, or says that it cannot', (options, names) => {
  const content = readTorrentContent(makeTorrent(options).file);
  expect(newFilesOf(content, { topFolder: 'original' })?.map(({ name }) => name)).toEqual(names);
});

it('makes a copy for a check that is private and names no source', () => {
  const torrent = makeTorrent({
    name: 'Film',
    files,
    announce: 'http://127.0.0.1:9/passkey',
    webSeed: 'http://127.0.0.1:9/',
  });
  const copy = withoutSources(torrent.file);
  expect(copy.includes('127.0.0.1')).toBe(false);
  expect(readTorrentFile(copy)).toMatchObject({
    private: true,
    sizeBytes: 170_000,
    ids: expect.not.arrayContaining([torrent.id]),
  });
  expect(readTorrentContent(copy)).toEqual(readTorrentContent(torrent.file));
});
