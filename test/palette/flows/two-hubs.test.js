import { randomBytes } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { startDaemon } from '../../../scripts/rig/daemon.ts';
import { describeHousehold, settingsFor } from '../../support/household.js';
import { until } from '../../support/node-red.js';

const tool = (name) => ({ id: name, type: 'steward-action', hub: 'hub', tool: name, wires: [['out'], ['out']] });
const TOOLS = ['torrent_delete', 'torrent_label', 'bin_empty'].map(tool);

describeHousehold(
  'two hubs',
  (home) => {
    /** A second hub, which protects `keep`. */
    const other = (url, hub = {}, daemon = home.daemon) => [
      { id: 'other', type: 'steward-hub', name: randomBytes(4).toString('hex'), protectLabels: ['keep'], ...hub },
      { id: 'other-dl', type: 'steward-downloader', hub: 'other', name: 'nas', ...settingsFor(daemon, { url }) },
    ];
    const call = async (name, payload) => (await home.red.through(name, { payload }, 'out')).result;
    const remove = (...torrents) => call('torrent_delete', { ids: torrents.map(({ id }) => id), deleteFiles: true });
    async function approve({ planId }) {
      const { json } = await home.red.request(`steward/plans/${planId}`, { body: { approve: true } });
      await home.red.next('out', ({ result }) => result.planId === planId);
      return json;
    }
    const codesOf = ({ skipped = [] }) => skipped.map(({ code }) => code);
    const respelled = () => `${home.proxy.url.replace('http://127.0.0.1', 'LOCALHOST')}/transmission/web/`;
    const warnings = async () => (await home.red.request('steward/hubs/hub/attention')).json.warnings;

    it.each([
      ['under another spelling of its address', () => other(respelled())],
      ['past a proxy', () => other(home.daemon.url)],
      ['and has failed to start', () => other(respelled(), { approvalTtl: 'soon' })],
    ])("keep each other's labels and seed times where one reaches the client %s", async (_, nodes) => {
      await home.deploy([...TOOLS, ...nodes()], { hub: { privateSeedTime: '0' } });
      const kept = await home.client.put({ name: 'Kept', finished: true, labels: ['Keep'] });
      const owing = await home.client.put({ name: 'Owing', finished: true, private: true });
      expect(codesOf(await remove(kept, owing))).toEqual(['protected', 'owes_seed_time']);
      expect((await call('torrent_label', { ids: [kept.id], remove: ['keep'] })).status).toBe('pending');

      const late = await home.client.put({ name: 'Late', finished: true });
      const plan = await remove(late);
      await home.client.adapter.label([late.id], { add: ['keep'], remove: [] });
      expect(codesOf(await approve(plan))).toEqual(['protected']);
      expect([kept, owing, late].map((each) => home.client.hasFiles(each))).toEqual([true, true, true]);

      await home.red.next('said', ({ payload }) => /also uses the client of the downloader "nas"/.test(payload));
      expect(await warnings()).toHaveLength(1);
    });

    it('do not erase from the bin what a hub that came later protects, and tell the owner only once', async () => {
      await home.deploy(TOOLS, { hub: { keepDeleted: '7d' }, downloader: { pollEvery: '1h' } });
      const film = await home.client.put({ name: 'Binned', finished: true, labels: ['keep'] });
      expect((await approve(await remove(film))).status).toBe('done');
      const emptying = await call('bin_empty', {});
      const both = [...home.flow, ...other(respelled())];
      await home.red.deploy(both, 'nodes');
      expect((await approve(emptying)).status).not.toBe('done');
      expect(home.client.hasFiles(film)).toBe(true);

      const isWarning = ({ payload }) => /also uses the client/.test(payload);
      await home.red.next('said', isWarning);
      await home.red.deploy(both);
      await until(async () => (await warnings()).length > 0);
      await home.say('1', '/help');
      expect(home.red.unread('said').filter(isWarning)).toEqual([]);
    });

    it('leave each other alone on different clients', async () => {
      const second = await startDaemon({ kind: 'transmission' });
      onTestFinished(() => second.stop());
      await home.deploy([...TOOLS, ...other(second.url, {}, second)]);
      const film = await home.client.put({ name: 'Free', finished: true, labels: ['keep'] });
      expect((await approve(await remove(film))).status).toBe('done');
      expect(await warnings()).toEqual([]);
    });
  },
  ['transmission'],
);
