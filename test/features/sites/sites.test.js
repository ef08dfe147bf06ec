import fs from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { sites as sitesFeature } from '../../../nodes/features/sites/index.ts';
import { DAY, MINUTE } from '../../../nodes/lib/units.ts';
import { SITE_KINDS } from '../../../nodes/connectors/sites/account.ts';
import { until } from '../../support/node-red.js';
import { simulate } from '../../support/simulation.js';
import { startSite } from '../../support/site-stand-ins.js';

const GIB = 2 ** 30;
const people = [
  { name: 'Owner', role: 'owner', identities: ['chat:1'] },
  { name: 'Parent', role: 'family', identities: ['chat:2'] },
];

async function household(kind, options, settings) {
  const site = await startSite(kind, options);
  const { url, apiKey } = site;
  const sim = await simulate({
    settings: { people },
    downloaders: { nas: { pollEveryMs: 100 * DAY } },
    onStart: (hub) =>
      hub.features
        .use(sitesFeature)
        .sites.add({ name: 'Alpha', kind, url, apiKey, trackers: ['alpha.test'], ...settings }),
  });
  onTestFinished(() => sim.close().finally(() => site.close()));
  return { site, sim };
}

it.each(SITE_KINDS.flatMap((kind) => [false, true].map((old) => [kind, old])))(
  'reads the four figures from %s (old: %s), and keeps no passkey',
  async (kind, old) => {
    const { site, sim } = await household(kind, { old });
    const answer = await sim.call('site_info', {});
    const figures = { uploadedBytes: 300 * GIB, downloadedBytes: 100 * GIB, ratio: 3, bonus: 12345.5 };
    expect(answer.data).toEqual([{ site: 'Alpha', source: 'api', ...figures, trend: null }]);
    const stored = fs.readdirSync(sim.folder).map((file) => fs.readFileSync(`${sim.folder}/${file}`, 'utf8'));
    expect(JSON.stringify([answer, stored, sim.log])).not.toContain(site.passkey);
  },
);

it.each([
  [404, 'Not found', 'have no API'],
  [200, '<html>Log in</html>', 'have no API'],
  [403, { ret: -1, msg: 'Invalid ability provided.' }, 'may view user details'],
])('explains HTTP %i from a NexusPHP site', async (status, reply, advice) => {
  const { site, sim } = await household('nexusphp');
  site.override = () => [status, reply];
  expect((await sim.call('site_info', {})).summary).toContain(advice);
});

it.each(SITE_KINDS)('tells a wrong key, and a ratio that does not exist yet, on %s', async (kind) => {
  const wrong = await household(kind, {}, { apiKey: 'another' });
  expect(await wrong.sim.call('site_info', {})).toMatchObject({ status: 'failed', code: 'wrong_password' });
  const { sim } = await household(kind, { downloaded: 0 });
  expect((await sim.call('site_info', {})).data[0].ratio).toBeNull();
});

it.each([
  [200, '<html>log in, passkey=planted</html>', 'bad_reply'],
  [200, { uploaded: 'planted', downloaded: null }, 'bad_reply'],
  [302, '', 'wrong_url'],
  [403, '<html>planted</html>', 'rejected'],
  [429, {}, 'rate_limited'],
])('names the cause of HTTP %s without quoting the reply', async (status, reply, code) => {
  const { site, sim } = await household('unit3d');
  site.override = () => [status, reply];
  const answer = await sim.call('site_info', { site: 'alpha' });
  expect(answer.code).toBe(code);
  expect(answer.summary).not.toContain('planted');
});

it('asks a site once a minute at most', async () => {
  const { site, sim } = await household('mteam');
  // Not through `sim.call`, which lets time pass.
  const ask = () => sim.hub.gate.call({ door: 'flow', caller: 'flow', tool: 'site_info', args: { site: 'Alpha' } });
  await Promise.all([ask(), ask()]);
  await ask();
  expect(site.requests).toHaveLength(1);
});

it('samples daily by itself, across deploys, and gives a 30-day trend', async () => {
  const { site, sim } = await household('gazelle');
  for (let day = 0; day < 34; day += 1) {
    site.account.uploaded += GIB;
    if (day > 0) sim.clock.jump(DAY);
    await (day % 10 === 0 ? sim.deploy().then(() => sim.clock.advance(MINUTE)) : sim.clock.advance(60 * MINUTE));
    const today = new Date(sim.clock.now()).toISOString().slice(0, 10);
    await until(() => sim.use(sitesFeature).sites.samplesOf({ name: 'Alpha' }).at(-1)?.day === today);
    // Takes back the hour, so that each round is one calendar day.
    if (day % 10 !== 0) sim.clock.jump(-60 * MINUTE);
  }
  expect(site.requests).toHaveLength(34);
  const { data, summary } = await sim.say('1', '/userinfo alpha');
  expect(data[0].trend).toEqual({ days: 30, uploadedBytes: 30 * GIB, downloadedBytes: 0, ratio: 0.3, bonus: 0 });
  expect(sim.table('siteSamples').rows.size).toBe(31);
  expect(summary).toContain('In the last 30 days: 32.2 GB up');
});

it('sums other trackers locally, and says so, also when an account fails', async () => {
  const { site, sim } = await household('nexusphp');
  sim.client.put({ name: 'a', site: 'tracker.alpha.test' });
  for (const name of ['b', 'c'])
    sim.client.put({ name, site: 't.beta.test', uploadedBytes: 4e9, downloadedBytes: 1e9 });
  sim.client.put({ name: 'no tracker' });
  site.override = () => [500, ''];
  expect((await sim.say('1', '/sites')).summary).toBe(
    'Alpha (nexusphp): 1 torrent.\nt.beta.test (local totals only): 2 torrents.',
  );
  expect(await sim.say('1', '/userinfo')).toMatchObject({
    status: 'partial',
    summary:
      't.beta.test (local totals): uploaded 8 GB, downloaded 2 GB, ratio 4.00.\nAlpha: 127.0.0.1 answered HTTP 500.',
  });
  expect((await sim.say('1', '/userinfo beta.test')).data).toMatchObject([{ source: 'local', ratio: 4 }]);
  expect((await sim.say('1', '/userinfo gamma')).code).toBe('unknown_site');
  expect((await sim.say('2', '/userinfo')).code).toBe('not_allowed');
});
