import fs from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startMosquitto } from '../../../scripts/rig/mosquitto.ts';
import { startNodeRed, until } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';
import { joinBroker } from './peer.js';

const MANUAL = fs.readFileSync(new URL('../../../docs/mqtt.md', import.meta.url), 'utf8');
const [, acl] = /```conf\n([^`]+)```/.exec(MANUAL);
const users = { steward: 'fig-Otter-8812', homeassistant: 'yew-Crane-1937', panel: 'elm-Stoat-5520' };

describeWith(['mosquitto', 'openssl'], "mqtt-bridge's connection", () => {
  let red;
  let broker;
  beforeAll(async () => {
    [red, broker] = await Promise.all([startNodeRed(), startMosquitto({ users, acl, tls: true })]);
  });
  afterAll(() => Promise.all([red?.stop(), broker?.stop()]));

  /** Resolves with the status that the node settles on. */
  async function deploy(changes) {
    await red.deploy([]);
    red.statuses.length = 0;
    const credentials = { username: 'steward', password: users.steward };
    const { url, ca } = broker;
    await red.deploy([
      { id: 'hub', type: 'steward-hub', people: [{ name: 'Owner', role: 'owner', identities: ['mqtt:panel'] }] },
      { id: 'bridge', type: 'steward-mqtt-bridge', hub: 'hub', url, ca, credentials, wires: [[]], ...changes },
    ]);
    return until(() => red.statuses.find(({ id, fill }) => id === 'bridge' && ['green', 'red'].includes(fill)));
  }
  async function logIn(username) {
    const peer = await joinBroker(broker, { username, password: users[username] });
    onTestFinished(peer.leave);
    return peer;
  }

  it.each(['3.1.1', '5'])("makes a login an identity with the manual's ACL, on TLS and MQTT %s", async (version) => {
    expect((await deploy({ protocolVersion: version })).text).toBe('connected');
    const [panel, other] = await Promise.all([logIn('panel'), logIn('homeassistant')]);
    await other.last('homeassistant/device/steward/config');
    const forged = ['request/panel/quota_status', 'response/panel/forged', 'event/completed'];
    for (const topic of forged) await other.client.publishAsync(`steward/${topic}`, '{"id":"forged"}', { qos: 1 });
    expect((await panel.ask('panel', 'audit_list', { tool: 'quota_status' })).data).toEqual([]);
    expect((await other.ask('homeassistant', 'torrent_pause', { ids: [] })).code).toBe('not_allowed');
    expect((await panel.ask('panel', 'torrent_pause', { ids: [] })).status).toBe('done');
    await other.ask('homeassistant', 'audit_list', { limit: 1 });
    expect(panel.heard.filter(({ topic, text }) => (topic + text).includes('forged'))).toEqual([]);
    expect(other.heard.filter(({ topic }) => topic.includes('/panel/'))).toEqual([]);
  });

  it.each(['3.1.1', '5'])('tells a wrong password on MQTT %s, and does not show it', async (protocolVersion) => {
    const credentials = { username: 'steward', password: 'not-the-Password-77' };
    expect((await deploy({ protocolVersion, credentials })).text).toContain('refused the login');
    expect(red.log.join()).not.toContain(credentials.password);
  });

  it('refuses a certificate that nobody vouches for', async () => {
    expect((await deploy({ ca: '' })).text).toContain('certificate is not trusted');
  });

  it('names a setting that cannot work', async () => {
    const at = `127.0.0.1:${broker.port}`;
    const mistakes = [
      [{ url: '' }, 'url must be'],
      [{ url: `http://${at}` }, 'url must be'],
      [{ url: `mqtts://steward:${users.steward}@${at}` }, 'url cannot hold a login'],
      [{ url: `mqtt://${at}` }, 'url must start with mqtts'],
      [{ ca: 'ca.pem' }, 'ca must be'],
      [{ base: 'steward/#' }, 'base must be'],
      [{ role: 'admin' }, 'role is not'],
    ];
    for (const [changes, text] of mistakes) expect((await deploy(changes)).text).toContain(text);
    expect(red.log.join()).not.toContain(users.steward);
  });
});
