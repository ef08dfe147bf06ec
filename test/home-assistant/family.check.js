// The example "Family assistant" behind a real Home Assistant, Mosquitto, Node-RED and qBittorrent.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { startFamilyDemo } from '../../scripts/demo/family.ts';
import { startDaemon } from '../../scripts/rig/daemon.ts';
import { readExample } from '../../scripts/rig/examples.ts';
import { HomeAssistant } from '../../scripts/rig/home-assistant.ts';
import { startMosquitto } from '../../scripts/rig/mosquitto.ts';
import { PROJECT } from '../../scripts/rig/node-red.ts';
import { startTorznab } from '../../scripts/rig/torznab.ts';
import { startWebSeed } from '../../scripts/rig/web-seed.ts';
import { joinBroker } from '../doors/mqtt/peer.js';
import { closing } from '../support/closing.js';
import { settingsFor } from '../support/household.js';
import { startNodeRed, until } from '../support/node-red.js';

const read = (name) => fs.readFileSync(path.join(PROJECT, 'examples/home-assistant', name), 'utf8');

let ha, broker, peer, daemon, red, seed, demo;
afterAll(async () => {
  await Promise.all([peer?.leave(), red?.stop(), ha?.stop()]);
  await Promise.all([daemon?.stop(), broker?.stop(), seed?.close(), demo?.stop()]);
});

it('takes a misheard title from the conversation API to the library, says when it is ready, and announces a slow search', async () => {
  broker = await startMosquitto({});
  peer = await joinBroker(broker);
  daemon = await startDaemon({ kind: 'qbittorrent' });
  seed = await startWebSeed();
  demo = await startFamilyDemo(seed, daemon.dataDir);
  ha = await HomeAssistant.start({ files: { 'blueprints/automation/steward/voice.yaml': read('voice.yaml') } });
  red = await startNodeRed();
  await ha.useBroker({ port: broker.port });
  const mum = await ha.addUser('Mum');

  const library = path.join(daemon.dataDir, 'library');
  const deploy = (url, answerWithin) =>
    red.deploy(
      readExample('Family assistant', {
        'steward-hub': {
          people: demo.people.map((person) => ({ ...person, identities: [`mqtt:homeassistant/${mum.id}`] })),
          quotas: demo.quotas,
        },
        'steward-downloader': settingsFor(daemon, { pollEvery: '1s' }),
        'steward-indexer': { url },
        'steward-mqtt-bridge': { url: broker.url, answerWithin },
        'family-ask': { filmLibrary: library },
      }),
    );
  await deploy(demo.nodes.find(({ type }) => type === 'steward-indexer').url, '10s');
  // The blueprint's own sentences take a yes too, which must still count once.
  const voice = { id: 'voice', alias: 'voice', use_blueprint: { path: 'steward/voice.yaml', input: {} } };
  for (const automation of [voice, ...parse(read('family-request.yaml'))]) {
    await ha.automate(automation.id, automation);
    await until(async () => (await ha.state(`automation.${automation.id}`))?.state === 'on', automation.id);
  }
  const bridgeSensor = () => ha.state('sensor.steward_pending_approvals');
  await until(async () => (await bridgeSensor())?.state === '0');

  const say = (text, user = mum) => ha.say(text, { language: 'zh-CN' }, user);
  expect(await say('帮我下个流浪地求', ha.admin)).not.toContain('流浪地球');
  expect(await say('帮我下个流浪地求')).toBe('您是想要《流浪地球》（2019）吗？');
  expect(await say('是的')).toBe('好的，这就去下载《流浪地球》（2019），好了就告诉您。');
  const announced = (n) => until(async () => (await ha.call({ type: 'persistent_notification/get' }))[n]?.message);
  expect(await announced(0)).toBe('《流浪地球》（2019）已经下载好了，在电视的“电影”里就能找到。');
  expect(fs.readdirSync(path.join(library, '流浪地球 (2019)'))).toHaveLength(1);
  expect(await say('算了，不要了。')).toContain('流浪地球');

  const yeses = peer.on('steward/request/homeassistant/say').filter(({ text }) => text === '是的');
  expect(yeses).toEqual([yeses[0], yeses[0]]);

  // A misheard title takes a second search, which this indexer holds back.
  const slow = await closing(startTorznab({ listings: [{ title: '星际穿越.Interstellar.2014.1080p' }], paceMs: 3000 }));
  const before = await bridgeSensor();
  await deploy(`${slow.url}?apikey=${slow.apiKey}`, '2s');
  // Home Assistant refuses by itself until it has seen the bridge come back, which is later than the broker does.
  await until(() => bridgeSensor().then((now) => now.state === '0' && now.last_changed > before.last_changed));
  expect(await say('我想看星际川越')).toContain('还在找');
  expect(await announced(1)).toBe('您是想要《星际穿越》（2014）吗？');
}, 600_000);
