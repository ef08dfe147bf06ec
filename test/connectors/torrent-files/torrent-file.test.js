import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { readMagnet } from '../../../nodes/connectors/torrent-files/magnet.ts';
import { withoutSources } from '../../../nodes/connectors/torrent-files/torrent-content.ts';
import { readTorrentFile } from '../../../nodes/connectors/torrent-files/torrent-file.ts';
import { bencode, GIB, HASH, HASH_BASE32, LOGIN_PAGE, MAGNET, MIB } from '../fixtures.js';

const PIECE = 16384;
const base = { name: 'film', 'piece length': PIECE };
const single = { ...base, pieces: Buffer.alloc(20), length: 1000 };
const file = (length, more) => ({ length, path: ['f'], ...more });
const several = (files, more) => ({ ...base, pieces: Buffer.alloc(20), files, ...more });
const tree = (...lengths) => ({
  'meta version': 2,
  'file tree': { dir: Object.fromEntries(lengths.map((length, index) => [`f${index}`, { '': { length } }])) },
});
const read = (info, outer) => readTorrentFile(bencode({ ...outer, info }));
const hash = (algorithm, info) => createHash(algorithm).update(bencode(info)).digest('hex');
const refusal = (code, text) => expect.objectContaining({ code, message: expect.stringMatching(text) });

describe('.torrent files', () => {
  test('hashes the info as written, with its keys out of order and a trailing newline', () => {
    const info = { private: 1, ...single };
    expect(readTorrentFile(Buffer.concat([bencode({ info }), Buffer.from('\r\n')]))).toEqual({
      ids: [hash('sha1', info)],
      infohashV1: hash('sha1', info),
      infohashV2: null,
      name: 'film',
      sizeBytes: 1000,
      fileCount: 1,
      private: true,
    });
  });

  test('a v2 torrent is listed under its shortened hash', () => {
    const info = { ...base, ...tree(5, 7) };
    expect(read(info)).toMatchObject({ ids: [hash('sha256', info).slice(0, 40)], sizeBytes: 12, fileCount: 2 });
  });

  test('a hybrid has both ids, v1 first, and its padding is left out', () => {
    const info = several([file(5), file(PIECE - 5, { attr: 'p' }), file(7)], tree(5, 7));
    const ids = [hash('sha1', info), hash('sha256', info).slice(0, 40)];
    expect(read(info)).toMatchObject({ ids, sizeBytes: 12, fileCount: 2, private: false });
  });

  test('padding by name is left out too', () => {
    expect(read(several([file(5), file(PIECE - 5, { path: ['_____padding_file_0_'] })])).sizeBytes).toBe(5);
  });

  test('content that is marked as padding still counts', () => {
    expect(read(several([file(5), file(50 * GIB, { attr: 'p' })])).sizeBytes).toBe(50 * GIB + 5);
    const slivers = Array.from({ length: 100 }, () => [file(1), file(64 * MIB - 1, { attr: 'p' })]).flat();
    expect(read(several(slivers, { 'piece length': 64 * MIB })).sizeBytes).toBe(6400 * MIB);
  });

  test('reads names in GBK, declared or not, and prefers name.utf-8', () => {
    const name = Buffer.from('b5e7d3b0', 'hex');
    expect(read({ ...single, name }, { encoding: 'GBK' }).name).toBe('电影');
    expect(read({ ...single, name }).name).toBe('电影');
    expect(read({ ...single, name, 'name.utf-8': '影片' }).name).toBe('影片');
  });

  test.each([
    ['a negative length', bencode({ info: several([file(GIB), file(-GIB + 1)]) }), /valid length/],
    ['a length past 2^53', bencode({ info: { ...single, length: 2n ** 64n + 1n } }), /valid length/],
    ['a length as text', bencode({ info: { ...single, length: '5' } }), /valid length/],
    ['both a length and files', bencode({ info: several([file(GIB)], { length: 1 }) }), /list of files/],
    ['more pieces than content', bencode({ info: { ...single, pieces: Buffer.alloc(200) } }), /piece hashes/],
    ['halves that disagree', bencode({ info: several([file(5)], tree(GIB)) }), /halves/],
    ['a repeated key', Buffer.from('d4:infod6:lengthi9e6:lengthi1eee'), /twice/],
    ['deep nesting', Buffer.from(`d1:a${'l'.repeat(100_000)}`), /nested/],
    ['endless entries', Buffer.from(`d1:al${'i1e'.repeat(2_100_000)}ee`), /too many/],
    ['a cut-off file', bencode({ info: single }).subarray(0, -9), /cut off/],
    ['a login page', Buffer.from(LOGIN_PAGE), /web page.*login/],
    ['nothing', Buffer.alloc(0), /empty/],
  ])('refuses %s', (_, bytes, cause) => {
    expect(() => readTorrentFile(bytes)).toThrow(refusal('bad_torrent', cause));
  });
});

describe('magnets', () => {
  const v2 = 'ab'.repeat(32);

  test.each([
    MAGNET,
    MAGNET.toUpperCase(),
    ` magnet:?xt=urn%3Abtih%3A${HASH_BASE32}\n`,
    `magnet:?xt.1=urn:btih:${HASH_BASE32.toLowerCase()}`,
  ])('reads the spelling %j', (link) =>
    expect(readMagnet(link)).toEqual({ ids: [HASH], name: null, sizeHint: null, link: MAGNET }),
  );

  test('a hybrid has both ids, and keeps its name, size and trackers', () => {
    const rest = 'dn=A+%E7%94%B5&xl=42&tr=udp%3A%2F%2Ft.example';
    expect(readMagnet(`magnet:?xt=urn:btmh:1220${v2}&xt=urn:btih:${HASH}&${rest}`)).toEqual({
      ids: [HASH, v2.slice(0, 40)],
      name: 'A 电',
      sizeHint: 42,
      link: `${MAGNET}&xt=urn:btmh:1220${v2}&${rest}`,
    });
  });

  test.each([
    [`${MAGNET}&dn=a\nmagnet:?dn=b`, /line break/],
    [`${MAGNET}&xt=urn:btih:${'f'.repeat(40)}`, /more than one/],
    [MAGNET.slice(0, -1), /incomplete/],
    ['magnet:?dn=a', /no BitTorrent hash/],
    ['https://site.example/a', /does not start/],
  ])('refuses %j', (link, cause) => {
    expect(() => readMagnet(link)).toThrow(refusal('bad_magnet', cause));
  });
});

test('a torrent with an integer that is too large to hold can still be copied without its sources', () => {
  const info = { length: 9, name: 'a', 'piece length': 16384, pieces: Buffer.alloc(20), unique: 10n ** 20n };
  expect(readTorrentFile(withoutSources(bencode({ info })))).toMatchObject({ name: 'a', sizeBytes: 9 });
});
