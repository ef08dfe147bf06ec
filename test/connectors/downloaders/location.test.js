import { expect, it } from 'vitest';
import { locationOf } from '../../../nodes/connectors/downloaders/location.ts';
import { readProtectionOrStrictest } from '../../../nodes/core/hub/protection.ts';

it.each([
  ['qbittorrent', 'http://nas.example:8080', ' NAS.example.:8080/#/ ', 'admin:secret@nas.example:8080/api/v2/'],
  ['qbittorrent', 'https://box.example/ann', 'https://box.example:443/ann/index.html', 'HTTPS://box.example//ann/'],
  ['transmission', 'localhost:9091', 'http://127.0.0.1:9091/transmission/web/', '[::1]:9091/transmission/rpc'],
  ['aria2', 'http://localhost:6800', 'ws://127.1:6800/jsonrpc', '0.0.0.0:6800/rpc'],
  ['rtorrent', 'box.example/ann/rutorrent/', 'box.example/ann/RPC2', 'box.example/ann/plugins/httprpc/action.php'],
  ['rtorrent', '/run/rt.sock', 'scgi:///run/rt.sock', 'unix:/run/rt.sock'],
])('%s at %s is also at %s and %s', (kind, ...urls) => {
  const [first, ...others] = urls.map((url) => locationOf(kind, url));
  expect(first).toBeDefined();
  expect(others).toEqual([first, first]);
});

it("keeps two users' clients under one host apart", () =>
  expect(locationOf('deluge', 'box.example/ann/json')).not.toEqual(locationOf('deluge', 'box.example/bob/json')));

it('takes the seed time of a hub with a mistake in it as never paid', () =>
  expect(
    readProtectionOrStrictest({ protectLabels: 'Keep', seedRules: [{ site: 'a.example', seedTime: 'soon' }] }),
  ).toEqual({
    protectLabels: ['keep'],
    privateSeedMs: Infinity,
    seedRules: [{ site: 'a.example', seedMs: Infinity, ratio: Infinity }],
  }));
