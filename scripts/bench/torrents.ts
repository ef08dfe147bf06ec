// Listing and pausing in a large library.
import { setTimeout as sleep } from 'node:timers/promises';
import { Deluge } from '@ctrl/deluge';
import { QBittorrent } from '@ctrl/qbittorrent';
import { Transmission } from '@ctrl/transmission';
import { inTurns, ms, timed, times, type Figure } from './figures.ts';
import { MATCHING, WHERE, type Library } from './library.ts';
import { downloader, HUB, node, startRed, timeList } from './red.ts';

const NODES = 50;
const PAUSED = 500;

export const listNode = (id = 'list') => node(id, 'torrent-list', { downloader: 'dl', where: WHERE });

/** The peer runs in this process, so Node-RED's overhead counts only against the pack. */
export async function listing(
  { daemon, title, settled }: Library,
  timesFaster: number,
  against?: string,
): Promise<Figure[]> {
  const login = { baseUrl: daemon.url, username: daemon.username, password: daemon.password, timeout: 60_000 };
  const client = new (daemon.kind === 'qbittorrent' ? QBittorrent : daemon.kind === 'deluge' ? Deluge : Transmission)(
    login,
  );
  await settled();
  const byLabel = node('by-label', 'torrent-list', { downloader: 'dl', where: { label: 'shelf-0' }, limit: MATCHING });
  const red = await startRed([HUB, downloader(daemon), listNode(), byLabel]);
  const other =
    against === undefined ? undefined : await startRed([HUB, downloader(daemon), listNode()], { pack: against });
  const firstMs = (await red.ask('connected')) - (await red.ask('started'));
  // Deluge's library has no labels, and its lists take seconds.
  const isDeluge = daemon.kind === 'deluge';
  const { pack, label, peer, theirs } = await inTurns(isDeluge ? { warmUp: 1, rounds: 5 } : { warmUp: 4, rounds: 15 }, {
    // The daemon goes on tidying up after the peer's large reply.
    pack: () => sleep(100).then(() => timeList(red, 'list', MATCHING)),
    label: () => timeList(red, 'by-label', isDeluge ? 0 : MATCHING),
    theirs: async () => (other ? sleep(100).then(() => timeList(other, 'list', MATCHING)) : NaN),
    peer: () =>
      timed(async () => {
        const { torrents } = await client.getAllData();
        const found = torrents.filter(
          ({ name, isCompleted }) => isCompleted && name.toLowerCase().includes(WHERE.name),
        );
        if (found.length !== MATCHING) throw new Error(`The peer found ${found.length} torrents.`);
      }),
  });
  await Promise.all([red.stop(), other?.stop()]);
  return [
    {
      what: `Filtered list, ${title}`,
      measured: `${ms(pack)} against the peer's ${ms(peer)}: ${times(peer / pack)} as fast`,
      met: peer / pack >= timesFaster,
    },
    ...(other
      ? [{ what: 'The same with the other checkout', measured: `${ms(theirs)}: ${times(peer / theirs)} as fast` }]
      : []),
    { what: `The same by a label, ${title}`, measured: `${ms(label)}: ${times(peer / label)} as fast` },
    { what: `First, whole list after a start, ${title}`, measured: ms(firstMs) },
  ];
}

export async function sharing({ daemon, title }: Library): Promise<Figure[]> {
  const count = async (nodes: number): Promise<string> => {
    const to = Array.from({ length: nodes }, (_, n) => (n === 0 ? 'list' : `list-${n}`));
    const red = await startRed([HUB, downloader(daemon, '2s'), ...to.map((id) => listNode(id))]);
    await red.ask('connected');
    await sleep(1000);
    const starting = await red.ask('requests');
    await red.ask('time', { to, replies: nodes });
    const asked = await red.ask('requests');
    await sleep(5000);
    const idle = await red.ask('requests');
    await red.stop();
    return `${starting.length} to start, ${asked.length} for a message to each, ${idle.length} in 5 idle seconds`;
  };
  const [one, many] = [await count(1), await count(NODES)];
  return [
    { what: `Requests of 1 node, ${title}`, measured: one },
    { what: `Requests of ${NODES} nodes, ${title}`, measured: many, met: one === many },
  ];
}

export async function pausing({ daemon, title }: Library): Promise<Figure[]> {
  const client = new QBittorrent({ baseUrl: daemon.url, username: daemon.username, password: daemon.password });
  const ids = (await client.listTorrents({ filter: 'seeding', limit: PAUSED })).map(({ hash }) => hash);
  const switches = ['pause', 'resume'].map((action) => node(`${action}-all`, 'pause', { downloader: 'dl', action }));
  const red = await startRed([HUB, downloader(daemon), listNode(), ...switches]);
  const send = (id: string) => red.ask('time', { to: [id], msg: { payload: ids }, replies: 1 });
  await red.ask('connected');
  await red.ask('requests');
  const pack = await send('pause-all');
  const requests = await red.ask('requests');
  await send('resume-all');
  const peerMs = await timed(async () => {
    for (const id of ids) await client.stopTorrent(id);
  });
  // The client shows a pause late, and the pack would not resume what still seems to run.
  await sleep(2000);
  await send('resume-all');
  await red.stop();
  const writes = requests.filter((path) => /torrents\/(stop|pause)$/.test(path)).length;
  return [
    {
      what: `Pause ${PAUSED}, ${title}`,
      measured: `${writes} write and ${requests.length - writes} reads; ${pack.length} seen paused after ${ms(pack.ms)}`,
      met: writes === 1 && pack.length === PAUSED,
    },
    { what: `Pause ${PAUSED} with the peer's single calls`, measured: `${ms(peerMs)}, with no read-back` },
  ];
}
