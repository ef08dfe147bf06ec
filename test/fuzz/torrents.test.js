import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeBencode, encodeBencode } from '../../nodes/connectors/torrent-files/bencode.ts';
import { readMagnet } from '../../nodes/connectors/torrent-files/magnet.ts';
import { readTorrentContent, withoutSources } from '../../nodes/connectors/torrent-files/torrent-content.ts';
import { readTorrentFile } from '../../nodes/connectors/torrent-files/torrent-file.ts';
import { newFilesOf } from '../../nodes/files/new-files.ts';
import { makeTorrent } from '../../scripts/rig/torrents.ts';
import { bencode, HASH, MAGNET } from '../connectors/fixtures.js';
import { bytes, damaged, holds, readOrRefused, shareOf } from './properties.js';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.maxSafeInteger(),
    bytes,
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.stringMatching(/^[a-z ]{0,5}$/), tie('value'), { maxKeys: 4 }),
  ),
}));

function plain(read) {
  if (read instanceof Map) return Object.fromEntries([...read].map(([key, inner]) => [key, plain(inner)]));
  return Array.isArray(read) ? read.map(plain) : read;
}

test('bencode round-trips, through our writer too', async () => {
  await holds(value, async (written) => {
    const read = decodeBencode(bencode(written));
    expect(plain(read)).toEqual(written);
    expect(plain(decodeBencode(encodeBencode(read)))).toEqual(written);
  });
});

test('bencode that is cut short is refused, and what follows a whole value is ignored', async () => {
  await holds(value, fc.nat(), bytes, async (written, cut, more) => {
    const whole = bencode(written);
    expect(() => decodeBencode(whole.subarray(0, cut % whole.length))).toThrow(
      expect.objectContaining({ code: 'bad_torrent' }),
    );
    expect(plain(decodeBencode(Buffer.concat([whole, more])))).toEqual(written);
  });
});

test('a torrent of any format gives the ids, name, size and files that it was made of', async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 70_000 }), { minLength: 1, maxLength: 4 });
  const names = fc.stringMatching(/^[a-z电é][a-z电é .]{0,8}[a-z]$/);
  await holds(
    names,
    sizes,
    fc.constantFrom('v1', 'v2', 'hybrid'),
    fc.boolean(),
    async (name, all, format, isPrivate) => {
      const files = all.map((size, n) => ({ path: ['folder', `${n}.bin`], size }));
      const data = Buffer.alloc(all.reduce((sum, size) => sum + size));
      const { file, ids, sizeBytes, contents } = makeTorrent({ name, files, data, format, private: isPrivate });
      expect(readTorrentFile(file)).toMatchObject({
        ids,
        name,
        sizeBytes,
        fileCount: files.length,
        private: isPrivate,
      });
      const listed = readTorrentContent(file).files.filter(({ isPad }) => !isPad);
      expect(listed.map(({ segments }) => segments.join('/'))).toEqual([...contents.keys()]);
    },
  );
});

/** Whatever is accepted must be safe for the code that takes its shape for granted. */
function expectUsable({ ids, sizeBytes, fileCount }, file) {
  expect(Number.isSafeInteger(sizeBytes) && sizeBytes > 0).toBe(true);
  expect(ids.join()).toMatch(/^[\da-f]{40}(,[\da-f]{40})?$/);
  const content = readTorrentContent(file);
  const files = content.files.filter(({ isPad }) => !isPad);
  expect(files.reduce((sum, each) => sum + each.sizeBytes, 0)).toBe(sizeBytes);
  for (const { name } of newFilesOf(content, { topFolder: 'original' }) ?? [])
    expect(name).not.toMatch(/(^|\/)\.{0,2}(\/|$)/);
  expect(readTorrentFile(withoutSources(file))).toMatchObject({ sizeBytes, fileCount, private: true });
}

test('a damaged torrent is usable or refused', async () => {
  const info = {
    name: 'a',
    'piece length': 16384,
    pieces: Buffer.alloc(20),
    files: [{ length: 9, path: ['a'] }],
    'meta version': 2,
    'file tree': { a: { '': { length: 9 } } },
  };
  const whole = bencode({ comment: 'x'.repeat(100), encoding: 'GBK', info });
  const inputs = damaged(whole, ['e', 'd', 'l', 'i-1e', '0:', '9'.repeat(20)]);
  await readOrRefused(inputs, /^bad_torrent$/, readTorrentFile, expectUsable);
  expect(readTorrentFile(whole)).toMatchObject({ name: 'a', sizeBytes: 9 });
});

test('a well-formed torrent with odd fields is usable or refused', async () => {
  const odd = fc.oneof(value, fc.constantFrom(0, -1, 10n ** 20n, '', []));
  const mostly = (usual) => fc.oneof({ weight: 12, arbitrary: usual }, odd);
  const record = (fields, ...requiredKeys) =>
    fc.record(Object.fromEntries(Object.entries(fields).map(([key, usual]) => [key, mostly(usual)])), { requiredKeys });
  const name = fc.constantFrom('a', 'b', '.', '..', '', '/', '../a', 'a\0', ' ', '. .', 'con', '_____padding_file_0');
  const path = fc.array(mostly(name), { maxLength: 3 });
  const length = fc.constantFrom(0, 9, 9, 20_000);
  const attr = fc.constantFrom('', 'x', 'p', 'l');
  const files = fc.array(mostly(record({ length, path, 'path.utf-8': path, attr }, 'length', 'path')), {
    minLength: 1,
    maxLength: 3,
  });
  const leaf = record({ '': record({ length, attr }, 'length') }, '');
  const folder = (inner) => fc.dictionary(name, mostly(inner), { minKeys: 1, maxKeys: 2 });
  const common = { name, 'name.utf-8': name, 'piece length': fc.constant(16384), private: fc.nat(1), other: odd };
  const v1 = { pieces: fc.constant(Buffer.alloc(20)), files };
  const v2 = { 'meta version': fc.constant(2), 'file tree': folder(fc.oneof(leaf, folder(leaf))) };
  const info = fc.oneof(
    ...[v1, v2, { pieces: v1.pieces, length }, { ...v1, ...v2 }].map((layout) =>
      record({ ...common, ...layout }, 'piece length', ...Object.keys(layout)),
    ),
  );
  const torrents = record({ info, encoding: fc.constantFrom('GBK', 'nothing') }, 'info').map(bencode);
  expect(shareOf(await readOrRefused(torrents, /^bad_torrent$/, readTorrentFile, expectUsable))).toBeGreaterThan(0.1);
});

test('a damaged magnet is refused, or gives one line that reads the same again', async () => {
  const whole = `${MAGNET}&dn=a%20b+c&xl=5&tr=udp://t.example:1/announce`;
  expect(readMagnet(whole)).toMatchObject({ ids: [HASH], name: 'a b c' });
  const magnets = await readOrRefused(
    damaged(whole, ['\n', '&', '%', '|', ' ', '&xt=', '&amp;']),
    /^bad_magnet$/,
    (input) => readMagnet(input.toString()),
    (magnet) => {
      expect(magnet.link).toMatch(/^magnet:\?xt=\S+$/);
      expect(readMagnet(magnet.link)).toEqual(magnet);
    },
  );
  expect(shareOf(magnets.filter(({ ids }) => ids[0] === HASH))).toBeGreaterThan(0.05);
});
