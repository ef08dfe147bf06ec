import { expect, it } from 'vitest';
import { verbatim } from '../../../nodes/locales/text.ts';
import { mailApprovalLinks } from '../../../nodes/doors/web/approval-mail.ts';
import { closing } from '../../support/closing.js';
import { until } from '../../support/node-red.js';
import { withSimulation } from '../../support/simulation.js';
import { LOGIN, startMailServer } from './mail-server.js';

const owner = (name, more) => ({ name, role: 'owner', ...more });

it.each([
  ['is refused', (done) => done(new Error('No such user'))],
  ['hangs', () => {}],
])('mails every plan to the other owners while one address %s', async (_, answerBad) => {
  const onRcptTo = ({ address }, _session, done) => (address.startsWith('bad') ? answerBad(done) : done());
  const { port, mails } = await closing(startMailServer({ onRcptTo }));
  const server = { host: '127.0.0.1', port, secure: false, from: LOGIN.username, ...LOGIN };
  const people = ['bad', 'good'].map((name) => owner(name, { email: `${name}@example.com` }));
  const onStart = (hub) => mailApprovalLinks(hub, server, 'http://127.0.0.1/approve');
  await withSimulation({ settings: { people }, onStart }, async (sim) => {
    for (const name of ['a', 'b']) await sim.call('torrent_delete', { ids: [sim.client.put({ name })] });
    // The hub's clock stands still, so the bad address is never given up on.
    await until(() => mails.length === 2);
    expect(mails.flatMap(({ recipients }) => recipients)).toEqual(['good@example.com', 'good@example.com']);
  });
});

it.each(['nobody', 'a@example.com, b@example.com', 'Ann <ann@example.com>'])(
  'mails plans and notices to the other owners, and logs why, when one address is "%s"',
  async (email) => {
    const { port, mails } = await closing(startMailServer());
    const mail = { host: '127.0.0.1', port, secure: false, from: LOGIN.username, ...LOGIN };
    const people = [owner('Bad', { email }), owner('Good', { email: 'good@example.com' })];
    const onStart = (hub) => mailApprovalLinks(hub, mail, 'http://127.0.0.1/approve');
    await withSimulation({ settings: { people }, mail, onStart }, async (sim) => {
      await sim.call('torrent_delete', { ids: [sim.client.put({ name: 'a' })] });
      sim.hub.notifier.tell('owner', { text: verbatim('News.') });
      await sim.clock.advance(2000);
      await until(() => mails.length === 2);
      expect(mails.flatMap(({ recipients }) => recipients)).toEqual(['good@example.com', 'good@example.com']);
      expect(sim.log).toEqual([expect.stringContaining("Bad's email is not one address")]);
    });
  },
);

it('mails a notice to the other owners once, while a refused address is tried again', async () => {
  let refusals = 0;
  const onRcptTo = ({ address }, _session, done) =>
    done(address.startsWith('bad') ? new Error(`No such user (${(refusals += 1)})`) : undefined);
  const { port, mails } = await closing(startMailServer({ onRcptTo }));
  const mail = { host: '127.0.0.1', port, secure: false, from: LOGIN.username, ...LOGIN };
  const people = ['bad', 'good'].map((name) => owner(name, { email: `${name}@example.com` }));
  await withSimulation({ settings: { people }, mail, downloaders: {} }, async (sim) => {
    const { notifier } = sim.hub;
    notifier.tell('owner', { text: verbatim('News.') });
    await until(async () => (await sim.clock.advance(2000), refusals >= 3 && notifier.outbox.waiting === 1));
    expect(mails.flatMap(({ recipients }) => recipients)).toEqual(['good@example.com']);
  });
});

it('mails a plan while an earlier one waits to be tried again', async () => {
  let asked = 0;
  const onRcptTo = (_address, _session, done) => done((asked += 1) === 1 ? new Error('Try later') : undefined);
  const { port, mails } = await closing(startMailServer({ onRcptTo }));
  const server = { host: '127.0.0.1', port, secure: false, from: LOGIN.username, ...LOGIN };
  const settings = { people: [owner('Ann', { email: 'ann@example.com' })] };
  const onStart = (hub) => mailApprovalLinks(hub, server, 'http://127.0.0.1/approve');
  await withSimulation({ settings, onStart }, async (sim) => {
    await sim.call('torrent_delete', { ids: [sim.client.put({ name: 'First' })] });
    await until(() => sim.log.length > 0);
    await sim.call('torrent_delete', { ids: [sim.client.put({ name: 'Second' })] });
    await until(() => mails.length === 1);
    await sim.clock.advance(5000);
    await until(() => mails.length === 2);
    expect(mails.map(({ text }) => /1\. (\w+)/.exec(text)[1])).toEqual(['Second', 'First']);
    expect(sim.log).toEqual([expect.stringMatching(/approval mail to Ann .*Try later/)]);
  });
});

it('takes notices for the others when those for one person have filled their share of the outbox', () => {
  const people = [owner('Gone', { identities: ['nowhere:1'] }), owner('Away', { identities: ['later:2'] })];
  return withSimulation({ settings: { people }, downloaders: {} }, async (sim) => {
    const tell = (to, text) => sim.hub.notifier.tell(to, { text: verbatim(text) });
    for (let n = 0; n < 2000; n += 1) tell('Gone', 'Old news.');
    expect(() => tell('owner', 'The disk is full.')).toThrow(/2000 notices to Gone/);
    const heard = [];
    sim.hub.channels.add('later', { name: 'later', private: true, send: (_to, { text }) => heard.push(text) });
    await sim.clock.advance(20_000);
    expect(heard).toEqual(['The disk is full.']);
  });
});

it("prompts the other owners when one owner's chat throws", () => {
  const people = [owner('First', { identities: ['broken:1'] }), owner('Second', { identities: ['chat:2'] })];
  return withSimulation({ settings: { people } }, async (sim) => {
    const send = () => {
      throw new Error('The chat is broken.');
    };
    sim.hub.channels.add('broken', { name: 'broken', private: true, send });
    const { status } = await sim.call('torrent_delete', { ids: [sim.client.put({ name: 'a' })] });
    expect([status, sim.said.map(({ to }) => to), sim.log]).toEqual(['pending', ['2'], ['The chat is broken.']]);
  });
});

it("mails a stored notice whose language the pack no longer has, with a subject in its reader's language", async () => {
  const { port, mails } = await closing(startMailServer());
  const mail = { host: '127.0.0.1', port, secure: false, from: LOGIN.username, ...LOGIN };
  const people = [owner('Owner', { email: 'owner@example.com', language: 'zh' })];
  await withSimulation({ settings: { people }, mail }, async (sim) => {
    const notice = { route: 'mail', to: 'Owner', text: 'Qapla', language: 'tlh', at: sim.clock.now() };
    sim.hub.journal.commit(sim.table('outbox').put('stored', notice));
    await sim.deploy();
    await until(() => mails.length === 1);
    expect(mails[0]).toMatchObject({ subject: '种子管家：Qapla', text: expect.stringContaining('Qapla') });
  });
});
