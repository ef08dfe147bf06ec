import { afterEach, beforeEach, expect, it, onTestFinished } from 'vitest';
import { serveHttp } from '../../../scripts/rig/http.ts';
import { startMosquitto } from '../../../scripts/rig/mosquitto.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { describeHousehold, OWNER } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';
import { joinBroker, newId, retainedAt } from './peer.js';

const PARENT = { name: 'Parent', role: 'family', identities: ['mqtt:hall/kitchen', 'mqtt:tablet'], language: 'zh' };

function suite(home) {
  let broker;
  let peer;
  beforeEach(async () => {
    broker = await startMosquitto();
    peer = await joinBroker(broker);
  });
  afterEach(async () => {
    await home.red.deploy([]);
    await peer.leave();
    await broker.stop();
  });
  const online = () => peer.last('steward/status', (status) => status === 'online');
  async function deploy(bridge = {}, nodes = [], options = {}) {
    const node = { id: 'bridge', type: 'steward-mqtt-bridge', hub: 'hub', url: broker.url, wires: [[]], ...bridge };
    const starts = () => peer.on('steward/status').filter((status) => status === 'online').length;
    const before = starts();
    await home.deploy([node, ...nodes], options);
    await until(() => starts() > before, 'the bridge to be online');
  }
  async function killAndStart() {
    await home.red.kill();
    await peer.last('steward/status', (status) => status === 'offline');
    home.proxy.mode = 'pass';
    await home.red.start();
    await online();
  }

  it('reads for any client, and writes only by role', async () => {
    const helper = { name: 'Helper', role: 'operator', identities: ['mqtt:panel'] };
    await deploy({}, [], { hub: { people: [OWNER, helper, PARENT] } });
    const { id } = await home.client.put({ name: 'Film.mkv', finished: true });
    const list = await peer.ask('anyone', 'torrent_list', {}, 7);
    expect(list).toMatchObject({ id: '7', status: 'done', total: 1, data: [{ id, name: 'Film.mkv' }] });
    expect(list.data[0]).not.toHaveProperty('path');
    expect((await peer.send('anyone', 'downloader_stats', '{}')).data).toMatchObject([{ total: 1 }]);
    expect((await peer.ask('tablet', 'torrent_list', {})).data).toEqual([]);

    expect((await peer.ask('anyone', 'torrent_pause', { ids: [id] })).code).toBe('not_allowed');
    expect((await peer.ask('anyone', 'pause-all')).code).toBe('not_allowed');
    expect((await peer.send('panel', 'torrent_pause', JSON.stringify({ args: { ids: [id] } }))).code).toBe('id_needed');
    expect(home.writes()).toEqual([]);
    expect((await peer.ask('panel', 'torrent_pause', { ids: [id] })).summary).toBe('Paused 1 torrent.');
    expect(home.audit().at(-1)).toMatchObject({ who: 'mqtt:panel', kind: 'device', door: 'mqtt', outcome: 'done' });
    await until(() => home.red.status('bridge').text === 'mqtt:panel: done');
  });

  it('runs a repeated id once, also over a kill, and never again after a crash in mid-call', async () => {
    await deploy({ role: 'operator' });
    const film = await home.client.put({ name: 'Once', finished: true });
    const args = { ids: [film.id] };
    peer.client.publish('steward/request/a/torrent_pause', JSON.stringify({ id: 'one', args }));
    const first = await peer.ask('a', 'torrent_pause', args, 'one');
    expect(first.summary).toBe('Paused 1 torrent.');
    expect((await peer.ask('b', 'torrent_resume', args, 'one')).summary).toBe('Resumed 1 torrent.');
    expect((await peer.ask('a', 'torrent_resume', args, 'one')).code).toBe('id_reused');

    home.proxy.mode = ({ body }) => (body.includes('torrent-stop') ? 'hang' : 'pass');
    peer.client.publish('steward/request/a/torrent_pause', JSON.stringify({ id: 'two', args }));
    await until(() => home.writes().length === 3);
    await killAndStart();
    expect(await peer.ask('a', 'torrent_pause', args, 'one')).toEqual(first);
    expect(await peer.ask('a', 'torrent_pause', args, 'two')).toMatchObject({ status: 'unknown', code: 'interrupted' });
    expect(home.writes()).toHaveLength(3);
    expect((await home.client.find(film)).state).toBe('seeding');
    await until(async () => !('steward/response/b/one' in (await retainedAt(broker))), 'the old reply to be cleared');
  });

  it.each(['3.1.1', '5'])('runs nothing for a retained press, on MQTT %s', async (protocolVersion) => {
    await home.client.clear();
    await home.client.put({ name: 'Running', finished: true });
    await peer.client.publishAsync('steward/request/a/pause-all', '{"id":"old"}', { retain: true, qos: 1 });
    await deploy({ role: 'operator', protocolVersion }, [], { keepTorrents: true });
    if (protocolVersion === '5')
      expect((await peer.send('a', 'pause-all', '{"id":"new"}', 'new', { retain: true })).code).toBe('retained');
    expect((await peer.ask('a', 'torrent_list', {})).data).toMatchObject([{ state: 'seeding' }]);
    expect(peer.on('steward/response/a/old')).toEqual([]);
    expect(home.writes()).toEqual([]);
    expect((await peer.ask('a', 'pause-all', { downloader: 'nas' })).summary).toBe('Paused 1 torrent.');
  });

  it('names the cause of each bad request', async () => {
    await deploy({ role: 'operator' });
    const cases = [
      ['torrent_list', '{oops', 'none', 'bad_json'],
      ['torrent_list', '[]', 'none', 'bad_json'],
      ['torrent_list', '{"id": "cut", "args": {', 'cut', 'bad_json'],
      ['torrent_list', JSON.stringify({ id: 'big', args: 'x'.repeat(1e6) }), 'big', 'too_large'],
      ['torrent_list', '{"id": "stray", "where": {}}', 'stray', 'bad_request'],
      ['torrent_list', '{"id": "args", "args": {"limit": "3"}}', 'args', 'bad_arguments'],
      ...['../b/1', '#', '+', 'a\0', '\ud800', '', 'x'.repeat(100), {}].map((id) => [
        'torrent_list',
        JSON.stringify({ id }),
        'none',
        'bad_id',
      ]),
      ['make_tea', '{"id": "tool"}', 'tool', 'unknown_tool'],
      ['pause-all', '{"id": "all", "args": {"where": {}}}', 'all', 'bad_arguments'],
      ['pause-all', '{"id": "nas", "args": {"downloader": "other"}}', 'nas', 'unknown_downloader'],
      ['say', '{"id": "mute"}', 'mute', 'bad_request'],
      ['say', '{"text": "pause everything"}', 'none', 'id_needed'],
      ['say', '{"id": "room", "text": "hi", "speaker": "a/b"}', 'room', 'bad_speaker'],
    ];
    for (const [tool, payload, id, code] of cases)
      expect(await peer.send('a', tool, payload, id)).toMatchObject({ status: 'refused', code });
    expect(peer.on('steward/status')).toEqual(['online']);
  });

  it('tells a flooding client to slow down, and still serves another', async () => {
    await deploy();
    for (let n = 0; n < 900; n += 1) peer.client.publish('steward/request/noisy/torrent_list', `{"id":${n}}`);
    expect((await peer.ask('quiet', 'torrent_list', {})).status).toBe('done');
    const replies = () => peer.heard.filter(({ topic, text }) => text && topic.startsWith('steward/response/noisy/'));
    await until(() => replies().length === 900);
    expect(replies().some(({ text }) => JSON.parse(text).code === 'too_many_requests')).toBe(true);
    expect(home.audit().filter(({ code }) => code === 'too_many_requests')).toHaveLength(1);
  });

  it("lets even an owner's device only propose, and keeps codes, paths and secrets off every topic", async () => {
    const people = [{ ...OWNER, identities: ['chat:1', 'mqtt:phone'] }];
    await deploy({}, [], { hub: { people }, downloader: { pollEvery: '200ms' } });
    const film = await home.client.put({ name: `Film ${home.daemon.password}`, finished: true });
    const asked = await peer.ask('phone', 'torrent_delete', { ids: [film.id], deleteFiles: true }, 'del');
    const { prompt } = await home.prompt();
    expect(asked).toMatchObject({ status: 'pending', planId: prompt.planId });
    expect(await peer.last('steward/event/approval')).toMatchObject({ planId: prompt.planId, tool: 'torrent_delete' });
    await peer.last('steward/approvals', ({ pending }) => pending === 1);
    await peer.say('phone', '/pending');
    await peer.say('phone', 'yes');
    expect((await peer.say('phone', `/confirm ${prompt.code}`)).code).toBe('not_an_approver');
    expect(home.writes()).toEqual([]);

    await home.say('1', `/confirm ${prompt.code}`);
    await peer.last('steward/response/phone/del', ({ status }) => status === 'done');
    await peer.last('steward/approvals', ({ pending }) => pending === 0);
    expect((await peer.last('steward/event/removed')).torrents).toMatchObject([{ id: film.id }]);
    await peer.ask('phone', 'audit_list', {});
    const ours = JSON.stringify(peer.heard.filter(({ topic }) => !topic.startsWith('steward/request/')));
    for (const secret of [prompt.code, home.daemon.password, home.daemon.dataDir]) expect(ours).not.toContain(secret);
  });

  it("passes on only a listed sender's free text, and answers every sentence", async () => {
    const notify = { id: 'notify', type: 'steward-notify', hub: 'hub', to: 'sender', wires: [] };
    const start = (answerWithin) =>
      deploy({ answerWithin, wires: [['text']] }, [notify], { hub: { people: [OWNER, PARENT] } });
    await start('5m');
    expect((await peer.say('hall', 'sing a song', 'porch')).code).toBe('not_understood');
    expect(home.red.unread('text')).toEqual([]);

    const replies = [peer.say('hall', 'first wish', 'kitchen'), peer.say('tablet', 'second wish', 'anything')];
    const [first, second] = await Promise.all(
      ['first wish', 'second wish'].map((text) => home.red.next('text', ({ payload }) => payload === text)),
    );
    home.red.send('notify', { ...second, result: { status: 'pending', summary: 'Second.' } });
    home.red.send('notify', { ...first, payload: 'First.' });
    expect(await Promise.all(replies)).toMatchObject([
      { status: 'done', summary: 'First.' },
      { status: 'pending', summary: 'Second.' },
    ]);
    expect(first.sender).toEqual({ channel: 'mqtt', id: 'hall/kitchen', kind: 'device', via: 'bridge' });
    // Naming a speaker does not get a family member's device the bridge's wider role.
    expect(second.sender.id).toBe('tablet');

    await start('100ms');
    const id = newId();
    const ignored = await peer.say('tablet', 'third wish', undefined, id);
    expect(ignored).toMatchObject({ code: 'not_understood', summary: '抱歉，我没有听懂。' });
    expect(await peer.say('tablet', 'third wish', undefined, id)).toEqual(ignored);
    expect(await until(() => home.red.unread('text').length)).toBe(1);
    home.red.send('notify', { sender: first.sender, payload: 'Later.' });
    expect(await peer.last('steward/response/hall/none')).toMatchObject({ summary: 'Later.', speaker: 'kitchen' });
  });

  it('says that a slow search goes on, and then announces what it found', async () => {
    const indexer = await startTorznab();
    indexer.listings.push({ title: '活着.1994.1080p.BluRay', torrent: makeTorrent({ name: '活着.mkv' }) });
    const held = Promise.withResolvers();
    const forward = async (request, response) => {
      await held.promise;
      const reply = await fetch(new URL(request.url, indexer.url));
      response.writeHead(reply.status, { 'content-type': 'application/xml' }).end(await reply.text());
    };
    const slow = await serveHttp(
      (request, response) => void forward(request, response).catch(() => response.destroy()),
    );
    onTestFinished(() => Promise.all([indexer.close(), slow.close()]));
    const url = indexer.url.replace(new URL(indexer.url).origin, new URL(slow.url).origin);
    const nodes = [
      { id: 'ix', type: 'steward-indexer', hub: 'hub', name: 'slow', url, credentials: { apiKey: indexer.apiKey } },
      { id: 'ask', type: 'steward-family-request', downloader: 'dl', indexer: 'ix', wires: [['tell'], []] },
      { id: 'tell', type: 'steward-notify', hub: 'hub', to: 'sender', wires: [] },
    ];
    const hub = { people: [OWNER, { ...PARENT, quota: 'family' }], quotas: [{ name: 'family' }] };
    await deploy({ answerWithin: '2s', wires: [['ask']] }, nodes, { hub });
    expect(await peer.say('hall', '我想看活着', 'kitchen')).toMatchObject({ status: 'pending', code: 'still_looking' });
    held.resolve();
    expect(await peer.last('steward/response/hall/none')).toMatchObject({
      code: 'ask',
      summary: expect.stringContaining('活着'),
      speaker: 'kitchen',
      late: true,
    });
  });

  it('sends totals on change, never stale, and again to a broker that lost them', async () => {
    const hub = { quotas: [{ name: 'a/b #1', maxTotal: '1 MB' }] };
    await deploy({}, [], { hub, downloader: { pollEvery: '100ms' } });
    await home.client.put({ name: 'Counted' });
    const known = ({ states, freeBytes }) => states.downloading === 1 && freeBytes > 0;
    expect(await peer.last('steward/downloader/nas', known)).toMatchObject({
      online: true,
      problems: [],
      remainingBytes: 40_000,
      downloadingTorrents: [{ name: 'Counted', percent: 0 }],
    });
    const polled = home.proxy.requests.length;
    await until(() => home.proxy.requests.length > polled + 8);
    const sent = peer.heard.filter(({ topic }) => topic === 'steward/downloader/nas').map(({ text }) => text);
    expect(sent.filter((text, n) => text === sent[n - 1])).toEqual([]);

    home.proxy.mode = 'refuse';
    const down = await peer.last('steward/downloader/nas', ({ online }) => !online);
    expect(down).toMatchObject({ total: null, freeBytes: null, problems: ['unreachable'] });
    await peer.last('steward/quota/a%2fb %231', ({ usedBytes }) => usedBytes === null);
    home.proxy.mode = 'pass';

    const before = Object.keys(await retainedAt(broker)).sort();
    await broker.restart(() => until(() => home.red.status('bridge').fill === 'red'));
    await until(async () => (await retainedAt(broker))['steward/status'] === 'online');
    expect(Object.keys(await retainedAt(broker)).sort()).toEqual(before);
  });

  it('shows and sets turtle mode and the limits, and offers the controls only to a role that may', async () => {
    const state = (test) => peer.last('steward/downloader/nas', test);
    const offered = (test) =>
      peer.last('homeassistant/device/steward_downloader_nas/config', ({ components }) => test(components));
    await deploy({ role: 'operator' }, [], { downloader: { pollEvery: '200ms' } });
    await state(
      ({ turtle, downloadLimit, uploadLimit }) => turtle === false && downloadLimit === 0 && uploadLimit === 0,
    );
    const command_topic = 'steward/request/homeassistant/speed_limit';
    expect((await offered(({ turtle }) => turtle)).components).toMatchObject({
      turtle: { platform: 'switch', command_topic },
      download_limit: { platform: 'number', command_topic, unit_of_measurement: 'MB/s' },
      upload_limit: { platform: 'number', command_topic },
    });
    await peer.ask('homeassistant', 'speed_limit', { downloader: 'nas', down: '1.5 MB/s', turtle: true });
    await state(({ turtle, downloadLimit }) => turtle && downloadLimit === 1.5e6);
    await home.client.adapter.setLimits({ down: null, up: 20_000, turtle: false });
    await state(({ turtle, downloadLimit, uploadLimit }) => !turtle && downloadLimit === 0 && uploadLimit === 20_000);
    await home.client.adapter.setLimits({ up: null });
    home.proxy.mode = 'refuse';
    expect(await state(({ online }) => !online)).toMatchObject({ turtle: null, uploadLimit: null, binBytes: null });

    await deploy();
    await offered(
      ({ turtle, download_limit: down, upload_limit: up, bin_size: bin }) => bin && !turtle && !down && !up,
    );
    expect((await peer.ask('homeassistant', 'speed_limit', { turtle: true })).code).toBe('not_allowed');
  });

  it("shows the bin's size", async () => {
    await deploy({ role: 'operator' }, [], { hub: { keepDeleted: '7d' } });
    const { id } = await home.client.put({ name: 'Binned', finished: true });
    await peer.last('steward/downloader/nas', ({ binBytes }) => binBytes === 0);
    await home.say('1', `/delete ${id} with files`);
    await home.say('1', `/confirm ${(await home.prompt()).prompt.code}`);
    await peer.last('steward/downloader/nas', ({ binBytes, total }) => binBytes === 40_000 && total === 0);
    expect((await peer.ask('panel', 'torrent_restore', { ids: [id] })).status).toBe('done');
    await peer.last('steward/downloader/nas', ({ binBytes, total }) => binBytes === 0 && total === 1);
  });

  it('does not call a working downloader offline after a deploy', async () => {
    await deploy();
    await deploy();
    await peer.last('steward/downloader/nas', ({ online }) => online);
    expect(peer.on('steward/downloader/nas').filter(({ online }) => online === false)).toEqual([]);
  });

  it("clears the topics of a removed quota, and nobody else's", async () => {
    const foreign = JSON.stringify({ origin: { name: 'Torrent Steward' }, device: { identifiers: ['other'] } });
    await peer.client.publishAsync('homeassistant/device/other/config', foreign, { retain: true, qos: 1 });
    await deploy({}, [], { hub: { quotas: [{ name: 'kept' }, { name: 'gone' }] } });
    await deploy({}, [], { hub: { quotas: [{ name: 'kept' }] } });
    await peer.last('steward/quota/gone', (text) => text === '');
    await peer.last('homeassistant/device/steward_quota_gone/config', (text) => text === '');
    await home.red.deploy([]);
    await peer.last('steward/status', (status) => status === 'offline');
    const retained = await retainedAt(broker);
    expect(retained['steward/status']).toBe('offline');
    expect(Object.keys(retained).sort()).toEqual([
      'homeassistant/device/other/config',
      'homeassistant/device/steward/config',
      'homeassistant/device/steward_downloader_nas/config',
      'homeassistant/device/steward_quota_kept/config',
      'steward/approvals',
      'steward/downloader/nas',
      'steward/quota/kept',
      'steward/status',
    ]);
  });

  it('runs the example', async () => {
    await home.runExample('Home Assistant voice', {
      'steward-hub': { people: [PARENT] },
      'steward-mqtt-bridge': { url: broker.url },
    });
    await online();
    expect((await peer.say('hall', 'what is downloading')).summary).toBe('Nothing is downloading.');
    expect((await peer.say('hall', '唱首歌', 'kitchen')).summary).toBe('我只懂下载的事，可以问我正在下载什么。');
  });
}

describeWith('mosquitto', 'mqtt-bridge', () => describeHousehold('with Node-RED', suite, ['transmission']));
