import { expect, it } from 'vitest';
import { startTracker } from '../../../scripts/rig/tracker.ts';
import { closing } from '../../support/closing.js';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';

describeHousehold('two downloads that get no data', (home) => {
  const watch = () =>
    home.deploy(
      [
        {
          id: 'watch',
          type: 'steward-stall-watch',
          downloader: 'dl',
          after: '2s',
          perTorrent: true,
          wires: [['told'], []],
        },
      ],
      { downloader: { pollEvery: '200ms' }, keepTorrents: true },
    );

  async function putTwo(names) {
    await home.deploy([]);
    const tracker = await closing(startTracker({ seeders: 0 }));
    const torrents = await Promise.all(names.map((name) => home.client.put({ name, announce: tracker.announce })));
    await until(() => torrents.every(({ id }) => tracker.announces(id) > 0));
    return { tracker, torrents };
  }

  it('are stalls while their tracker answers', async () => {
    await putTwo(['Dead A', 'Dead B']);
    await watch();
    const told = [await home.red.next('told'), await home.red.next('told')];
    const lines = told.map(({ result, payload }) => `${result.event} ${payload.map(({ name }) => name).join()}`);
    expect(new Set(lines)).toEqual(new Set(['stalled Dead A', 'stalled Dead B']));
  });

  it('are an outage when their tracker cannot be reached', async () => {
    await home.deploy([]);
    const tracker = await startTracker();
    await tracker.close();
    for (const name of ['Cut A', 'Cut B']) await home.client.put({ name, announce: tracker.announce });
    await watch();
    expect(await home.red.next('told')).toMatchObject({ result: { event: 'outage' }, payload: [] });
  });

  // Transmission 3.00 does not announce again within two minutes.
  if (home.kind === 'transmission') return;
  it('are an outage once their tracker is gone, though the client still shows its last answer', async () => {
    const { tracker, torrents } = await putTwo(['Cut A', 'Cut B']);
    for (const torrent of torrents) await home.client.waitFor(torrent, ({ unregistered }) => unregistered === false);
    await tracker.close();
    await watch();
    expect(await home.red.next('told')).toMatchObject({ result: { event: 'outage' }, payload: [] });
  });
});
