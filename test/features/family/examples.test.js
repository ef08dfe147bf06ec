import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startFamilyDemo } from '../../../scripts/demo/family.ts';
import { readExample } from '../../../scripts/rig/examples.ts';
import { serveHttp } from '../../../scripts/rig/http.ts';
import { startWebSeed } from '../../../scripts/rig/web-seed.ts';
import { closing } from '../../support/closing.js';
import { describeHousehold, OWNER, settingsFor } from '../../support/household.js';
import { until } from '../../support/node-red.js';

describeHousehold(
  'the family examples',
  (home) => {
    const downloader = () => settingsFor(home.daemon, { pollEvery: '200ms' });

    it('take a misheard title to the library with six nodes, as the demo runs them', async () => {
      const seed = await startWebSeed();
      const demo = await startFamilyDemo(seed, home.daemon.dataDir);
      onTestFinished(() => Promise.all([seed.close(), demo.stop()]));
      const example = readExample('Family assistant', {
        'steward-hub': { people: [OWNER, ...demo.people], quotas: demo.quotas },
        'steward-downloader': downloader(),
      });
      const types = example.filter(({ wires, type }) => wires && type !== 'comment').map(({ type }) => type);
      expect([types.length, types.includes('function')]).toEqual([6, false]);
      const shared = example.filter(({ type }) => type === 'steward-hub' || type === 'steward-downloader');
      await home.red.deployAnew([...shared, ...demo.nodes.filter(({ type }) => type !== 'debug')]);
      await home.red.request('inject/family-say', { body: {} });
      expect(await home.red.next('family-out')).toMatchObject({ senderId: '2', result: { code: 'ask' } });
      await home.red.request('inject/family-yes', { body: {} });
      await home.red.next('family-out', ({ result }) => result.code === 'ready');
      expect(fs.readdirSync(path.join(home.daemon.dataDir, 'library', '流浪地球 (2019)'))).toEqual([
        '流浪地球.The.Wandering.Earth.2019.1080p.BluRay.x264.mkv',
      ]);
    });

    it('tell each media server to scan, with its key', async () => {
      const calls = [];
      let status = 204;
      const server = await closing(
        serveHttp(({ method, url, headers }, response) => {
          calls.push(
            [method, url, headers.authorization ?? headers['x-emby-token'] ?? headers['x-plex-token']].join(' '),
          );
          response.writeHead(status).end();
        }),
      );
      const nodes = readExample('Refresh the media server', {
        tab: { env: [{ name: 'MEDIA_SERVER_KEY', value: 'k1', type: 'str' }] },
        trigger: { duration: '0.1' },
        'steward-downloader': downloader(),
      }).map((node) =>
        node.type === 'http request'
          ? { ...node, d: false, url: node.url.replace(/localhost:\d+/, `127.0.0.1:${server.port}`) }
          : node,
      );
      const chat = { id: 'chat', type: 'steward-chat', hub: 'steward-example-hub', wires: [['said'], []] };
      await home.red.deployAnew([...nodes, chat]);
      home.red.send('refresh-ready', { result: { code: 'ready' } });
      await until(() => calls.length >= 3);
      expect(new Set(calls.splice(0))).toEqual(
        new Set([
          'POST /Library/Refresh MediaBrowser Token="k1"',
          'POST /emby/Library/Refresh k1',
          'GET /library/sections/all/refresh k1',
        ]),
      );
      await until(() => home.red.status('refresh-events')?.fill === 'green');
      await home.client.put({ name: 'Scanned', finished: true });
      await until(() => calls.length >= 3);
      await home.client.clear();
      await until(() => calls.length >= 6);
      status = 401;
      home.red.send('refresh-ready', { result: { code: 'ready' } });
      const told = await home.red.next('said', ({ payload }) => payload.includes('media server'));
      expect(told.payload).toContain('did not scan its library (401)');
    });
  },
  ['transmission'],
);
