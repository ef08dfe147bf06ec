import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readFeed } from '../../nodes/connectors/feeds/read.ts';
import { readTorrentFile } from '../../nodes/connectors/torrent-files/torrent-file.ts';

// The samples name real hosts: they are only ever parsed, and their links are never fetched.
const folder = new URL('../../../shared/samples/', import.meta.url);
const bytesOf = (path) => readFileSync(new URL(path, folder));

function casesIn(kind, extension) {
  const expected = JSON.parse(bytesOf(`${kind}/expected.json`).toString());
  const names = readdirSync(new URL(kind, folder)).filter((name) => name.endsWith(extension));
  return names.map((name) => [name, expected.files[name]]);
}

const instant = (date) => date && new Date(date).toISOString();

describe('public feeds', () => {
  const cases = casesIn('feeds', '.xml');

  test.each(cases.filter(([, { kind }]) => kind === 'feed'))('%s gives its expected values', async (name, expected) => {
    const items = await readFeed(bytesOf(`feeds/${name}`), { url: expected.baseUrl });
    const { first, last, alsoAccept } = expected;
    const accepted = (field) => [first[field], alsoAccept?.[field]].filter((value) => value !== undefined);
    const { release } = items[0];
    expect(items).toHaveLength(expected.count);
    expect(release).toMatchObject({ title: first.title, link: first.download });
    expect(accepted('infohash')).toContain(release.infohash);
    expect(accepted('seeders')).toContain(release.seeders);
    expect(accepted('date').map(instant)).toContain(release.publishedAt);
    if (first.sizeIsRounded) expect(Math.abs(release.sizeBytes / first.size - 1)).toBeLessThan(0.001);
    else expect(accepted('size')).toContain(release.sizeBytes);
    if (last) expect(items.at(-1).release).toMatchObject({ title: last.title, link: last.download });
  });

  test.each(cases.filter(([, { kind }]) => kind !== 'feed'))(
    '%s is a fault, not an empty list',
    async (name, expected) => {
      const fault =
        expected.kind === 'caps'
          ? { code: 'feed_caps' }
          : { code: 'indexer_error', message: expect.stringContaining(String(expected.errorCode)) };
      await expect(readFeed(bytesOf(`feeds/${name}`))).rejects.toMatchObject(fault);
    },
  );
});

describe('public torrents', () => {
  test.each(casesIn('torrents', '.torrent'))('%s gives its expected values', (name, expected) => {
    const { infohashV1, infohashV2 } = expected;
    const torrent = readTorrentFile(bytesOf(`torrents/${name}`));
    expect(torrent).toMatchObject({ infohashV1, infohashV2, name: expected.name, private: expected.private });
    expect(torrent).toMatchObject({ sizeBytes: expected.size, fileCount: expected.files });
    expect(torrent.ids).toContain(expected.libtorrentId);
  });
});
