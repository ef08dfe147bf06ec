// The controls through Node-RED, on each real client.
import { expect, it, onTestFinished } from 'vitest';
import { HOUR } from '../../../nodes/lib/units.ts';
import { CLIENTS } from '../../../scripts/rig/daemon.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { startTracker, TRACKER_PASSKEY } from '../../../scripts/rig/tracker.ts';
import { asAnotherClient, eventually } from '../../connectors/downloaders/builds.js';
import { action, add, deleter, list, pause } from '../../palette/flows/flow-nodes.js';
import { closing } from '../../support/closing.js';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';

const TOOLS = ['torrent_label', 'torrent_recheck', 'torrent_reannounce', 'torrent_queue', 'speed_limit'];
const UNSUPPORTED = { status: 'refused', code: 'unsupported' };

function suite(home) {
  const [isQbittorrent, isDeluge, isAria2, isRtorrent] = ['qbittorrent', 'deluge', 'aria2', 'rtorrent'].map(
    (kind) => kind === home.kind,
  );
  const actions = TOOLS.map((tool) => ({ ...action(tool, tool), wires: [['answer'], ['answer']] }));
  const deploy = (nodes = []) =>
    home.deploy([...actions, ...nodes], { hub: { protectLabels: 'keep' }, downloader: { pollEvery: '1s' } });
  const call = async (tool, args, payload) => (await home.red.through(tool, { args, payload }, 'answer')).result;
  const limits = () => home.client.adapter.limits();

  it('switches turtle mode from chat, or says that there is none', async () => {
    await deploy();
    const { payload } = await home.say('1', '/turtle');
    if (isDeluge || isAria2 || isRtorrent) return expect(payload).toMatch(/^nas has no turtle mode/);
    expect([payload, (await limits()).turtle]).toEqual(['nas: turtle mode on.', true]);
    await home.say('1', '/turtle off');
    expect((await limits()).turtle).toBe(false);
  });

  it('labels at once, and takes a protect label off only when the owner agrees', async () => {
    await deploy();
    const film = await home.client.put({ name: 'Labelled', finished: true });
    const labelled = await call('torrent_label', { add: ['keep'] }, [film.id]);
    if (isAria2) return expect(labelled).toMatchObject(UNSUPPORTED);
    await home.client.waitFor(film, ({ labels }) => labels.includes('keep'));
    // On Deluge a new label replaces the old one.
    const change = isDeluge ? { add: ['old'] } : { add: ['old'], remove: ['KEEP'] };
    expect((await call('torrent_label', change, [film.id])).status).toBe('pending');
    const { payload, prompt } = await home.prompt();
    expect(payload).toMatch(/lose a protect label[^]*Labelled.*loses keep/);
    expect((await home.client.find(film)).labels).toEqual(['keep']);
    await home.say('1', `/confirm ${prompt.code}`);
    expect((await home.red.next('answer')).payload).toMatchObject([{ id: film.id, labels: ['old'] }]);
    await home.client.waitFor(film, ({ labels }) => labels.join() === 'old');
  });

  it('adds into a category, or adds nothing', async () => {
    await deploy([add({ category: 'films', wires: [['answer'], ['answer']] })]);
    const torrent = makeTorrent({ name: 'Categorised' });
    const { result, payload } = await home.red.through('add', { payload: torrent.file }, 'answer');
    if (!isQbittorrent && !isDeluge && !isRtorrent)
      return expect([result, home.writes()]).toMatchObject([UNSUPPORTED, []]);
    expect(payload).toMatchObject([{ id: torrent.id, category: 'films' }]);
    await home.client.waitFor(torrent, ({ category }) => category === 'films');
  });

  it('moves a torrent to the top of the queue, or says that there is none', async () => {
    await deploy();
    const ids = [];
    for (const name of ['First', 'Second']) ids.push((await home.client.put({ name, paused: true })).id);
    if (isRtorrent) return expect(await call('torrent_queue', { to: 'top' }, ids)).toMatchObject(UNSUPPORTED);
    if (isQbittorrent) {
      expect(await call('torrent_queue', { to: 'top' }, ids)).toMatchObject(UNSUPPORTED);
      const queueing = (on) =>
        asAnotherClient(home.daemon, 'app/setPreferences', { json: JSON.stringify({ queueing_enabled: on }) });
      await queueing(true);
      onTestFinished(() => queueing(false));
    }
    const places = async () => Object.fromEntries(await home.client.adapter.queuePlaces(ids));
    await eventually(async () => Object.keys(await places())).toHaveLength(2);
    const [first, last] = Object.entries(await places())
      .sort(([, a], [, b]) => a - b)
      .map(([id]) => id);
    expect((await call('torrent_queue', { to: 'top' }, last)).status).toBe('done');
    await eventually(places).toEqual({ [last]: 0, [first]: 1 });
  });

  if (isAria2)
    it('neither rechecks nor reannounces', async () => {
      await deploy();
      const { id } = await home.client.put({ name: 'Seed', finished: true });
      for (const tool of ['torrent_recheck', 'torrent_reannounce'])
        expect(await call(tool, {}, id)).toMatchObject(UNSUPPORTED);
    });
  else
    it('deletes what its tracker disowns, but not one whose tracker has recovered by the approval', async () => {
      const tracker = await closing(startTracker({ failure: 'Unregistered torrent' }));
      await deploy([list({ where: { unregistered: true }, wires: [['listed', 'delete']] }), deleter()]);
      const put = (name) => home.client.put({ name, finished: true, private: true, announce: tracker.announce });
      const [gone, back] = await Promise.all([put('Gone'), put('Back')]);
      const [isUnregistered, isWorking] = [true, false].map((verdict) => async (torrent) => {
        const entry = await home.client.find(torrent);
        const reading = await home.client.adapter.unregistered?.([torrent.id]);
        return (reading ? reading.get(torrent.id) : entry.unregistered) === verdict;
      });
      await until(async () => (await isUnregistered(gone)) && isUnregistered(back));
      expect((await home.red.through('list', {}, 'listed')).payload).toHaveLength(2);
      const { prompt } = await home.prompt();

      tracker.set(back.id, { seeders: 3 });
      // Transmission refuses to reannounce so soon, but announces when a torrent starts.
      if (home.kind === 'transmission') {
        await home.client.adapter.pause([back.id]);
        await home.client.waitFor(back, ({ state }) => state === 'paused');
        await home.client.adapter.resume([back.id]);
      } else expect((await call('torrent_reannounce', {}, back.id)).status).toBe('done');
      await until(() => isWorking(back));
      await home.say('1', `/confirm ${prompt.code}`);
      const { payload, result } = await home.red.next('deleted');
      expect([payload, result.skipped]).toMatchObject([[{ id: gone.id }], [{ id: back.id }]]);
      expect((await home.client.list()).map(({ id }) => id)).toEqual([back.id]);
      expect(JSON.stringify([home.red.seen, home.red.log, home.audit()])).not.toContain(TRACKER_PASSKEY);
    });

  // Last, since it leaves Node-RED's clock ahead.
  it('ends a pause and a limit that were set for a time, after a kill, but not what was changed by hand', async () => {
    await deploy([pause({ for: '2h' })]);
    const film = await home.client.put({ name: 'Film' });
    const step = home.client.adapter.controls.speedStepBytes;
    await home.client.adapter.setLimits({ down: 900 * step, up: null });
    onTestFinished(() => home.client.adapter.setLimits({ down: null, up: null }));
    const [paused, limited] = await Promise.all([
      home.red.through('pause', { payload: film.id }, 'changed'),
      call('speed_limit', { down: '200 kB', up: '50 kB/s', for: '2h' }),
    ]);
    await home.red.kill();
    expect(paused.result.summary).toBe('Paused 1 torrent for 2 hours.');
    expect(limited.summary).toBe('nas: download limit 200 kB/s, upload limit 50 kB/s for 2 hours.');
    expect(Math.abs((await limits()).down - 200_000)).toBeLessThan(step);
    await home.client.waitFor(film, ({ state }) => state === 'paused');
    await home.client.adapter.setLimits({ up: 70 * step });

    await home.red.start({ laterMs: 2 * HOUR });
    await home.client.waitFor(film, ({ state }) => state === 'downloading');
    await eventually(limits).toMatchObject({ down: 900 * step, up: 70 * step });
  });
}

describeHousehold('the controls', suite, Object.keys(CLIENTS));
