// One household, taken through these checks in order: Home Assistant, Mosquitto, Node-RED and qBittorrent, all real.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { startDaemon } from '../../scripts/rig/daemon.ts';
import { readExample } from '../../scripts/rig/examples.ts';
import { HomeAssistant, installHomeAssistant } from '../../scripts/rig/home-assistant.ts';
import { startMosquitto } from '../../scripts/rig/mosquitto.ts';
import { linkPack, PROJECT } from '../../scripts/rig/node-red.ts';
import { writeContents } from '../../scripts/rig/torrents.ts';
import { asAnotherClient } from '../connectors/downloaders/builds.js';
import { joinBroker } from '../doors/mqtt/peer.js';
import { clientOf, settingsFor } from '../support/household.js';
import { startNodeRed, until } from '../support/node-red.js';
import { startProxy } from '../support/proxy.js';
import { startPhones } from './phones.js';

const read = (file) => fs.readFileSync(path.join(PROJECT, file), 'utf8');
const [, acl] = /```conf\n([^`]+)```/.exec(read('docs/mqtt.md'));
const users = { steward: 'fig-Otter-8812', homeassistant: 'yew-Crane-1937' };
const login = (username) => ({ username, password: users[username] });
const NODES = 'node_modules/node-red-contrib-home-assistant-websocket';
const userDir = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-add-on-'));

let ha, broker, daemon, proxy, client, red, peer, phones, ownerPhone, guestPhone, film;

function deploy({ bridge, hub, more = [] } = {}) {
  const people = [{ name: 'Owner', role: 'owner', identities: [`ha:${ownerPhone.user}`] }];
  const voice = readExample('Home Assistant voice', {
    'steward-hub': {
      people,
      keepDeleted: '0',
      quotas: [{ name: 'family', folder: daemon.dataDir, maxTotal: '100 MB' }],
      ...hub,
    },
    'steward-downloader': settingsFor(daemon, { url: proxy.url, pollEvery: '1s' }),
    'steward-mqtt-bridge': { url: broker.url, credentials: login('steward'), ...bridge },
  });
  return red.deploy([...voice, ...more]);
}

/** Deployed last: when a deploy closes their server node, the websocket nodes 0.80.3 can take Node-RED down. */
function phoneFlow() {
  const approval = readExample('Approve from a phone notification', {
    server: { addon: false, credentials: { host: ha.url, access_token: ha.admin.token } },
    'steward-chat': {
      hub: 'steward-example-hub',
      phones: [ownerPhone, guestPhone].map(({ user, action }) => ({ user, action })),
    },
  });
  return approval.filter(({ type }) => type !== 'steward-hub');
}

async function ours() {
  const states = (await ha.rest('api/states')).filter(({ entity_id }) =>
    /^(?!automation)\w+\.steward_/.test(entity_id),
  );
  return Object.fromEntries(states.map(({ entity_id, state }) => [entity_id.replace('steward_', ''), state]));
}
const PATIENTLY = { timeout: Number(process.env.STEWARD_TEST_PATIENCE_MS ?? 60_000), interval: 200 };
const shows = (states) => expect.poll(ours, PATIENTLY).toMatchObject(states);
const allAre = (test) =>
  expect.poll(async () => Object.entries(await ours()).filter(([, state]) => !test(state)), PATIENTLY).toEqual([]);
const allBack = () => allAre((state) => state !== 'unavailable');
const notice = (test) => until(async () => (await ha.call({ type: 'persistent_notification/get' })).find(test));

async function automate(id, automation) {
  await ha.automate(id, { alias: id, ...automation });
  await until(async () => (await ha.state(`automation.${id}`))?.state === 'on', `the automation ${id}`);
}

beforeAll(async () => {
  linkPack(userDir);
  fs.symlinkSync(path.join(await installHomeAssistant('nodes'), NODES), path.join(userDir, NODES));
  const files = Object.fromEntries(
    ['voice', 'announce-finished'].map((name) => [
      `blueprints/automation/steward/${name}.yaml`,
      read(`examples/home-assistant/${name}.yaml`),
    ]),
  );
  broker = await startMosquitto({ users, acl });
  daemon = await startDaemon({ kind: 'qbittorrent' });
  ha = await HomeAssistant.start({ configuration: 'mobile_app:\nrecorder:\n', files });
  red = await startNodeRed({ userDir });
  [proxy, peer, phones] = await Promise.all([
    startProxy(daemon),
    joinBroker(broker, login('steward')),
    startPhones(ha),
  ]);
  client = clientOf(daemon);
  await ha.useBroker({ port: broker.port, ...login('homeassistant') });
  ownerPhone = await phones.register('owner', await ha.addUser('Owner'));
  guestPhone = await phones.register('guest', await ha.addUser('Guest'));
  film = await client.put({ name: 'Big.Buck.Bunny.2008.1080p.mkv', size: 5e6, finished: true });
  await client.put({ name: 'Sintel.2010.720p.mkv', size: 20e6 });
  await deploy();
});

beforeEach(({ onTestFailed }) => onTestFailed(() => console.error(red.log.slice(-40).join('\n'), ha.log.slice(-2000))));

afterAll(async () => {
  await phones?.close();
  client?.adapter.close();
  await Promise.all([peer?.leave(), red?.stop(), ha?.stop(), proxy?.close()]);
  await Promise.all([daemon?.stop(), broker?.stop()]);
  fs.rmSync(userDir, { recursive: true, force: true });
});

describe('entities', () => {
  it('appear with the right values, classes and units', async () => {
    await shows({
      'sensor.nas_torrents': '2',
      'sensor.nas_downloading': '1',
      'sensor.nas_seeding': '1',
      'sensor.nas_paused': '0',
      'sensor.nas_stalled': '0',
      'sensor.nas_download_speed': '0.0',
      'sensor.nas_free_space': expect.stringMatching(/^\d/),
      'sensor.nas_days_until_full': 'unknown',
      'sensor.nas_bin_size': '0.0',
      'switch.nas_turtle': 'off',
      'number.nas_download_limit': '0.0',
      'number.nas_upload_limit': '0.0',
      'binary_sensor.nas_problem': 'off',
      'sensor.quota_family_used': '0.005',
      'sensor.quota_family_remaining': '0.095',
      'sensor.quota_family_use': '5',
      'sensor.pending_approvals': '0',
    });
    const { attributes, state } = await ha.state('sensor.steward_nas_free_space');
    expect(attributes).toMatchObject({ device_class: 'data_size', unit_of_measurement: 'GB' });
    expect((state * 1e9) / (await client.adapter.freeSpace())).toBeCloseTo(1, 0);
    expect((await ha.state('sensor.steward_nas_upload_speed')).attributes.device_class).toBe('data_rate');
  });

  it('are the ones that the dashboard card names', async () => {
    const card = read('examples/home-assistant/dashboard-card.yaml');
    for (const id of card.match(/\w+\.steward_\w+/g)) expect(await ha.state(id), id).toBeDefined();
    const template = parse(card).cards.find(({ type }) => type === 'markdown').content;
    const { result } = await new Promise((resolve, reject) => {
      ha.call({ type: 'render_template', template }, resolve).catch(reject);
    });
    expect(result).toBe('- `Sintel.2010.720p.mkv` 0%');
  });

  it('show a problem and no numbers while the downloader is away', async () => {
    proxy.mode = 'refuse';
    await shows({
      'binary_sensor.nas_problem': 'on',
      'sensor.nas_torrents': 'unavailable',
      'sensor.quota_family_used': 'unavailable',
      'button.nas_pause_all': 'unavailable',
      'switch.nas_turtle': 'unavailable',
      'number.nas_upload_limit': 'unavailable',
    });
    proxy.mode = 'pass';
    await shows({ 'binary_sensor.nas_problem': 'off', 'sensor.nas_torrents': '2' });
  });

  it('go unavailable when Node-RED is killed, and come back with it', async () => {
    await red.kill();
    await allAre((state) => state === 'unavailable');
    await red.start();
    await allBack();
    await shows({ 'sensor.nas_torrents': '2' });
  });

  it('come back after Home Assistant restarts, from its birth message alone', async () => {
    const before = Object.keys(await ours()).sort();
    await ha.restart(async () => {
      const topics = new Set(peer.heard.map(({ topic }) => topic).filter((topic) => /config$|downloader/.test(topic)));
      for (const topic of topics) await peer.client.publishAsync(topic, '', { retain: true, qos: 1 });
    });
    await shows({ 'sensor.nas_torrents': '2' });
    await allBack();
    expect(Object.keys(await ours()).sort()).toEqual(before);
  });
});

describe('controls and events', () => {
  const states = async () => (await client.list()).map(({ state }) => state).sort();

  it('pause and resume real torrents', async () => {
    await ha.act('button.press', { entity_id: 'button.steward_nas_pause_all' });
    await shows({ 'sensor.nas_paused': '2' });
    expect(await states()).toEqual(['paused', 'paused']);
    await ha.act('button.press', { entity_id: 'button.steward_nas_resume_all' });
    await shows({ 'sensor.nas_downloading': '1', 'sensor.nas_seeding': '1' });
    expect(await states()).toEqual(['downloading', 'seeding']);
    expect(red.audit('home')).toContainEqual(
      expect.objectContaining({ who: 'mqtt:homeassistant', kind: 'device', tool: 'torrent_pause', outcome: 'done' }),
    );
  });

  it('set turtle mode and both limits, and follow a change in the client', async () => {
    const set = (way, value) => ha.act('number.set_value', { entity_id: `number.steward_nas_${way}_limit`, value });
    await Promise.all([set('download', 2.5), set('upload', 0.05)]);
    await ha.act('switch.turn_on', { entity_id: 'switch.steward_nas_turtle' });
    await shows({ 'switch.nas_turtle': 'on', 'number.nas_download_limit': '2.5', 'number.nas_upload_limit': '0.05' });
    // qBittorrent keeps whole kibibytes.
    expect(await client.adapter.limits()).toEqual({ down: 2441 * 1024, up: 49 * 1024, turtle: true });
    await set('download', 0);
    await ha.act('switch.turn_off', { entity_id: 'switch.steward_nas_turtle' });
    await shows({ 'switch.nas_turtle': 'off', 'number.nas_download_limit': '0.0' });
    expect(await client.adapter.limits()).toEqual({ down: null, up: 49 * 1024, turtle: false });
    await client.adapter.setLimits({ up: 1024 });
    await shows({ 'number.nas_upload_limit': '0.001' });
    await client.adapter.setLimits({ up: null });
  });

  it('slow down while somebody is at home, with the example', async () => {
    const isPresence = ({ id, type }) =>
      !['turtle-media-key', 'turtle-jellyfin'].includes(id) && !/hub|downloader/.test(type);
    const example = readExample('Turtle mode while streaming or at home', {
      tab: { env: [{ name: 'HOME_ASSISTANT_TOKEN', value: ha.admin.token, type: 'str' }] },
      inject: { repeat: '' },
      'turtle-home': { url: `${ha.url}/api/states/zone.home`, wires: [['turtle-present', 'at home']] },
    });
    await deploy({ more: example.filter(isPresence) });
    const peopleAtHome = async () => (await red.through('turtle-go', {}, 'at home')).payload.state;
    expect(await peopleAtHome()).toBe('0');
    await ha.rest('api/states/person.visitor', { state: 'home', attributes: { in_zones: ['zone.home'] } });
    await until(async () => (await ha.state('zone.home')).state === '1');
    await shows({ 'switch.nas_turtle': 'off' });
    expect(await peopleAtHome()).toBe('1');
    await shows({ 'switch.nas_turtle': 'on' });
    await ha.act('switch.turn_off', { entity_id: 'switch.steward_nas_turtle' });
    await shows({ 'switch.nas_turtle': 'off' });
  });

  it("show the bin's size", async () => {
    const chat = { id: 'chat', type: 'steward-chat', hub: 'steward-example-hub', channel: 'ha', wires: [['said'], []] };
    const say = (payload) => red.send('chat', { senderId: ownerPhone.user, payload });
    await deploy({ hub: { keepDeleted: '7d' }, more: [chat] });
    say(`/delete ${film.id} with files`);
    say(`/confirm ${(await red.next('said', ({ prompt }) => prompt)).prompt.code}`);
    await shows({ 'sensor.nas_bin_size': '0.005', 'sensor.nas_torrents': '1' });
    say('/undo');
    await shows({ 'sensor.nas_bin_size': '0.0', 'sensor.nas_seeding': '1' });
  });

  it('fire an automation on a stall', async () => {
    const [, documented] = /```yaml\n([^`]+)```/.exec(read('docs/home-assistant.md'));
    await automate('on_stall', parse(documented));
    const watch = { id: 'watch', type: 'steward-stall-watch', downloader: 'steward-example-downloader', wires: [] };
    await deploy({ more: [{ ...watch, after: '8s' }] });
    expect((await notice(({ title }) => title === 'A download is stuck')).message).toContain('Sintel');
    await shows({ 'sensor.nas_stalled': '1', 'binary_sensor.nas_problem': 'on' });
  });
});

describe('blueprints', () => {
  it('load', async () => {
    const listed = await ha.call({ type: 'blueprint/list', domain: 'automation' });
    for (const name of ['voice', 'announce-finished']) {
      expect(listed[`steward/${name}.yaml`]).toHaveProperty('metadata');
      await automate(name.replace('-', '_'), { use_blueprint: { path: `steward/${name}.yaml`, input: {} } });
    }
  });

  it.each([
    ['en', 'What is downloading?', /^Downloading Sintel at 0 percent/],
    ['en', 'is big buck bunny ready', /^Yes, Big Buck Bunny has finished/],
    ['en', 'is anything stuck', /is stuck: Sintel/],
    ['en', 'how much space is left', /bytes free/],
    ['en', 'pause the sintel download', /^Paused Sintel/],
    ['en', 'steward resume sintel', /^Resumed Sintel/],
    ['en', 'steward sing a song', /did not understand/],
    ['en', 'How many torrents do I have?', /2/],
    ['en', "what's my biggest download", /Sintel/],
    // Home Assistant's own intent gets it, and has no shopping list here.
    ['en', 'delete milk from my shopping list', /HassShoppingListCompleteItem/],
    ['en', 'what time is it', /\d:\d\d/],
    ['zh-CN', '正在下载什么', /^正在下载：《Sintel》/],
    ['zh-CN', 'Sintel下好了吗？', /还没下好/],
    ['zh-CN', '还剩多少空间', /^还剩/],
    ['zh-CN', '有几个在做种？', /1/],
    ['zh-CN', '打开乌龟模式', /乌龟模式/],
    ['zh-CN', '把乌龟模式关掉', /乌龟模式/],
    ['zh-CN', '暂停所有下载', /^已暂停2个下载/],
    ['zh-CN', '继续下载', /^已继续2个下载/],
    ['zh-CN', '管家唱首歌', /没有听懂/],
  ])('answer in %s: %s', async (language, sentence, answer) => {
    expect(await ha.say(sentence, { language })).toMatch(answer);
  });

  it.each([
    ['en', 'Pause the torrents over ten megabytes.', 'Yes.', 'undo that'],
    ['zh-CN', '把没下完的种子暂停掉', '是的', '撤销'],
  ])('carry out an order by description after its yes, in %s', async (language, order, yes, undo) => {
    const paused = async () => (await client.list()).filter(({ state }) => state === 'paused').map(({ name }) => name);
    await shows({ 'sensor.nas_paused': '0' });
    expect(await ha.say(order, { language })).toMatch(/[?？]$/);
    expect(await paused()).toEqual([]);
    expect(await ha.say(yes, { language })).toContain('Sintel');
    await shows({ 'sensor.nas_paused': '1' });
    expect(await paused()).toEqual(['Sintel.2010.720p.mkv']);
    await ha.say(undo, { language });
    await shows({ 'sensor.nas_paused': '0' });
  });

  it('give sentences that are said at once their own answers', async () => {
    const sentences = ['is sintel ready', 'Big Buck Bunny下好了吗', 'how much space is left'];
    const answers = await Promise.all(sentences.map((sentence) => ha.say(sentence)));
    expect(answers).toEqual([/^Not yet, Sintel/, /已经下好了/, /free/].map((each) => expect.stringMatching(each)));
  });

  it('announce a finished download', async () => {
    const short = await client.put({ name: 'Elephants.Dream.mkv', paused: true });
    await shows({ 'sensor.nas_paused': '1' });
    writeContents(short, daemon.dataDir);
    await asAnotherClient(daemon, 'torrents/recheck', { hashes: short.id });
    await client.adapter.resume([short.id]);
    expect((await notice(({ title }) => !title)).message).toContain('Elephants.Dream.mkv');
  });
});

describe('changed settings', () => {
  it('bring a downloader with any name, whose button works', async () => {
    const name = '客厅 {{ "box" }}/2';

    const second = { id: 'second', type: 'steward-downloader', hub: 'steward-example-hub', name };
    await deploy({ more: [settingsFor(daemon, second)] });
    await shows({ 'sensor.box_2_torrents': '3', 'button.box_2_pause_all': 'unknown' });
    await ha.act('button.press', { entity_id: 'button.steward_box_2_pause_all' });
    await shows({ 'sensor.box_2_paused': '3' });
  });

  it('take away the controls with the role, and the entities of what was removed', async () => {
    await deploy({ bridge: { role: 'assistant' }, hub: { quotas: [] }, more: phoneFlow() });
    const left = async () => Object.keys(await ours()).filter((id) => /^button|^switch|^number|quota|box/.test(id));
    await expect.poll(left, PATIENTLY).toEqual([]);
    await allBack();
  });
});

describe('a deletion asked for by voice', () => {
  it("runs after the owner's tap, and not for another user or a second tap", async () => {
    const refusals = () => red.audit('home').filter(({ outcome, door }) => outcome === 'refused' && door === 'chat');
    const removals = () => proxy.requests.filter((request) => request.path.includes('torrents/delete'));
    await until(
      () => red.status('phone-tap')?.fill === 'green',
      () => JSON.stringify(red.status('phone-tap')),
    );
    expect(await ha.say('delete big buck bunny with its files')).toMatch(/^I have asked the owner/);
    const prompt = await until(() => ownerPhone.pushes.find(({ data }) => data?.actions));
    const approve = prompt.data.actions.find(({ title }) => title === 'Approve').action;
    expect(prompt.message).toContain('Big.Buck.Bunny');
    await shows({ 'sensor.pending_approvals': '1' });

    await guestPhone.tap(approve, { context: { user_id: ownerPhone.user }, user_id: ownerPhone.user });
    await until(() => refusals().length === 1);
    expect(refusals()[0]).toMatchObject({ who: `ha:${guestPhone.user}`, code: 'unknown_sender' });
    expect(removals()).toEqual([]);

    await ownerPhone.tap(approve);
    await until(() => ownerPhone.pushes.some(({ message }) => message.startsWith('Deleted 1 torrent')));
    await until(() => !client.hasFiles(film));
    expect(await client.find(film)).toBeUndefined();
    await shows({ 'sensor.pending_approvals': '0' });

    await ownerPhone.tap(approve);
    await until(() => refusals().length === 2);
    expect(refusals()[1]).toMatchObject({ who: `ha:${ownerPhone.user}`, code: 'bad_code' });
    expect(removals()).toHaveLength(1);
    expect(JSON.stringify([peer.heard, guestPhone.pushes])).not.toContain(approve.split('_').at(-1));
  });
});

describe('afterwards', () => {
  it('neither a silent bridge nor a dead one sounds like "Done"', async () => {
    await automate('impatient', {
      use_blueprint: {
        path: 'steward/voice.yaml',
        input: { sentences: ['anybody home', '有人吗'], base: 'silent', timeout: 1 },
      },
    });
    expect(await ha.say('anybody home')).toContain('did not answer in time');
    expect(await ha.say('有人吗', { language: 'zh-CN' })).toContain('没有及时回答');
    await red.kill();
    await shows({ 'sensor.pending_approvals': 'unavailable' });
    expect(await ha.say('pause everything')).toContain('cannot reach');
    expect(await ha.say('暂停所有下载', { language: 'zh-CN' })).toContain('联系不上');
  });

  it("Home Assistant's log has no warning about any of this", () => {
    const aboutUs =
      /steward|mqtt|template|automation|blueprint|script|sensor|button|switch|number|event|device_registry/i;
    const slowness = /took [\d.]+ seconds|taking (over|longer)|Waiting (for|on)|No ACK|blocking/i;
    const warnings = ha.log.split('\n').filter((line) => / (WARNING|ERROR|CRITICAL) \(/.test(line));
    expect(ha.log).toContain('homeassistant.components.mqtt');
    expect(warnings.filter((line) => aboutUs.test(line) && !slowness.test(line))).toEqual([]);
  });
});
