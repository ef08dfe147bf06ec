import { expect, it } from 'vitest';
import { makeTorrent, orderFor } from '../../../scripts/rig/torrents.ts';
import { connect, connectByProxy, faultOf, listed, unlisted } from './builds.js';

const PROXY = { proxyUsername: 'gate', proxyPassword: 'p@ss:门-7731' };
const login = `${PROXY.proxyUsername}:${PROXY.proxyPassword}`;

/** A real client behind a proxy that has a basic login of its own. */
export function proxyLoginContract({ kind }, daemon) {
  const ownLogin = () => `${daemon().username}:${daemon().password}`;
  const readsBasicLogins = async () =>
    kind === 'transmission' || (kind === 'qbittorrent' && parseFloat(await connect(daemon()).version()) >= 5.2);
  const keptFromClient = () => ({ login, passesOn: kind === 'transmission' || kind === 'rtorrent' ? ownLogin() : '' });

  it('passes a proxy with a login of its own, given in the settings or in the URL', async () => {
    const { adapter, proxy } = await connectByProxy(daemon(), PROXY, keptFromClient());
    const torrent = makeTorrent({ name: 'behind a proxy' });
    await adapter.add(orderFor(torrent, { paused: true }));
    const url = proxy.url.replace('//', `//gate:${encodeURIComponent(PROXY.proxyPassword)}@`);
    const byUrl = connect(daemon(), { url });
    await listed(byUrl, torrent, { state: 'paused' });
    await byUrl.remove([torrent.id], false);
    await unlisted(adapter, [torrent.id]);
  });

  // Its only login is that of a web server in front of it.
  if (kind === 'rtorrent') return;

  it("works when the proxy passes on the client's own login, and says when another is in the way", async () => {
    const same = { proxyUsername: daemon().username, proxyPassword: daemon().password };
    const shared = await connectByProxy(daemon(), same, { login: `${same.proxyUsername ?? ''}:${same.proxyPassword}` });
    expect(await shared.adapter.defaultFolder()).toBe(daemon().dataDir);

    const { adapter, proxy } = await connectByProxy(daemon(), PROXY, { login });
    if (!(await readsBasicLogins())) return expect(await adapter.defaultFolder()).toBe(daemon().dataDir);
    await faultOf(adapter.list());
    await expect(adapter.list()).rejects.toMatchObject({ message: expect.stringMatching(/both the same login/) });
    expect(proxy.requests).toHaveLength(1);
    expect(await connect(daemon()).defaultFolder()).toBe(daemon().dataDir);
  });

  it("tries a proxy's refused login once, and points to the setting when there is none", async () => {
    const { adapter, proxy } = await connectByProxy(daemon(), { ...PROXY, proxyPassword: 'wrong-Heron' }, { login });
    const faults = [await faultOf(adapter.list()), await faultOf(adapter.list())];
    const refused = { code: 'wrong_password', message: expect.stringMatching(/proxy .* refused/) };
    expect(faults).toMatchObject([refused, refused]);
    expect([proxy.requests.length, JSON.stringify(faults).includes('Heron')]).toEqual([1, false]);
    expect((await faultOf(connect(daemon(), { url: proxy.url }).list())).message).toMatch(/Proxy password/);
  });

  if (kind !== 'qbittorrent') return;
  it('uses the password behind a proxy, since an API key cannot pass', async () => {
    const settings = { ...PROXY, apiKey: 'qbt_AnyKey' };
    const { adapter, proxy } = await connectByProxy(daemon(), settings, keptFromClient());
    expect(await adapter.defaultFolder()).toBe(daemon().dataDir);
    const keyOnly = connect(daemon(), { ...settings, url: proxy.url, password: undefined });
    await expect(keyOnly.list()).rejects.toMatchObject({ message: expect.stringMatching(/API key cannot pass/) });
  });
}
