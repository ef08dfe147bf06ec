import { afterAll, beforeAll, expect, it } from 'vitest';
import { readExample } from '../../../scripts/rig/examples.ts';
import { closing } from '../../support/closing.js';
import { startOpenList, startQuarkAutoSave } from '../../support/drive-stand-ins.js';
import { OWNER } from '../../support/household.js';
import { startNodeRed, until } from '../../support/node-red.js';
import { startSite } from '../../support/site-stand-ins.js';

const hub = { id: 'hub', type: 'steward-hub', name: 'home', people: [OWNER] };
let red;
beforeAll(async () => (red = await startNodeRed()));
afterAll(() => red?.stop());

const started = (...starting) => Promise.all(starting.map(closing));

it('answers /userinfo from site nodes, and shows none of their keys', async () => {
  const [alpha, beta] = await started(startSite('mteam', { uploaded: 5e12, downloaded: 1e12 }), startSite('gazelle'));
  await red.deployAnew([
    hub,
    alpha.node('Alpha', { trackers: `https://t.alpha.test/announce?passkey=${alpha.passkey}` }),
    beta.node('Beta', { url: `${beta.url}/index.php` }),
    beta.node('Keyless', { credentials: {} }),
    { id: 'chat', type: 'steward-chat', hub: 'hub', wires: [['said'], []] },
  ]);
  red.send('chat', { senderId: 1, payload: '/userinfo' });
  expect((await red.next('said')).payload.split('\n').sort()).toEqual([
    'Alpha: uploaded 5 TB, downloaded 1 TB, ratio 5.00, bonus 12345.',
    'Beta: uploaded 322 GB, downloaded 107 GB, ratio 3.00, bonus 12345.',
  ]);
  red.send('chat', { senderId: 1, payload: '/userinfo t.alpha.test' });
  expect((await red.next('said')).payload).toMatch(/^Alpha: /);
  await until(() => red.log.join().includes('apiKey is missing'));
  expect(JSON.stringify([red.log, red.seen, red.statuses, red.audit('home')])).not.toContain('planted');
});

it('searches two drive nodes and saves to each', async () => {
  const [openList, quark] = await started(
    startOpenList({ '/cloud/films/Film.mkv': 1e9 }),
    startQuarkAutoSave([{ title: 'Film', files: { '/Film.mkv': 1e9 } }]),
  );
  const action = (tool) => ({ id: tool, type: 'steward-action', hub: 'hub', tool, wires: [['done'], ['not done']] });
  await red.deployAnew([
    hub,
    openList.node({ Owner: '/cloud/owner/' }),
    quark.node({ Owner: '/owner' }, { name: 'shares' }),
    action('drive_search'),
    action('drive_save'),
  ]);
  const sender = { channel: 'chat', id: '1', kind: 'person' };
  red.send('drive_search', { sender, args: { query: 'Film' } });
  for (const { id } of (await red.next('done')).payload) {
    red.send('drive_save', { sender, args: { id } });
    await red.next('done');
  }
  expect([openList.files.has('/cloud/owner/Film.mkv'), quark.files.has('/owner/Film/Film.mkv')]).toEqual([true, true]);
});

it('runs the example', async () => {
  const [site, drive] = await started(startSite('gazelle'), startOpenList({ '/cloud/films/Film.mkv': 1e9 }));
  const reachedAt = ({ url, credentials }) => ({ url, credentials });
  const changes = { 'steward-site': reachedAt(site.node('site')), 'steward-drive': reachedAt(drive.node({})) };
  await red.deployAnew(readExample('Site accounts and a cloud drive', changes).filter(({ type }) => type !== 'debug'));
  await red.request('inject/accounts-ratio', { body: {} });
  expect((await red.next('accounts-out')).result.summary).toMatch(/^My tracker: uploaded 322 GB/);
  await red.request('inject/accounts-find', { body: {} });
  expect((await red.next('accounts-out')).payload).toContainEqual(expect.objectContaining({ title: 'Film.mkv' }));
});
