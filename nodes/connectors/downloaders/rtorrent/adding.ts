import { sleep, systemClock } from '../../../lib/clock.ts';
import { Fault } from '../../../lib/fault.ts';
import { t } from '../../../locales/text.ts';
import { decodeBencode, Dictionary, encodeBencode } from '../../torrent-files/bencode.ts';
import { unsupported } from '../abilities.ts';
import type { AddOrder } from '../contract.ts';
import {
  checkedCategory,
  checkedFolder,
  checkedId,
  checkedLabels,
  checkedMagnet,
  isV2Only,
} from '../shared/arguments.ts';
import { v2Unsupported } from '../shared/faults.ts';
import { textOf } from '../shared/values.ts';
import { CUSTOM, encodeList, encodeText } from './custom-fields.ts';
import { makeFolder } from './disk.ts';
import type { RtorrentSession } from './session.ts';

/** rTorrent answers a load at once, and says nothing if it then fails. */
const LOAD_WAITS_MS = [0, 20, 100, 400, 1500];
/** With its base64, a larger .torrent needs more than the usual limit on a request. */
const USUAL_FILE_BYTES = 380_000;
/** The most that rTorrent's SCGI takes, whatever that limit. */
const MOST = { requestBytes: 2 * 2 ** 20, fileBytes: 1_550_000 };

/**
 * A load's options are commands, which rTorrent parses, and runs again when a magnet's metadata comes. Only a folder is
 * not percent-encoded. It is quoted, and as a full path it cannot start with the `$` that would run it.
 */
function commandsFor({ labels, category = '' }: AddOrder, folder: string, name: string | null): string[] {
  const custom = {
    [CUSTOM.addedAt]: String(Math.floor(Date.now() / 1000)),
    [CUSTOM.labels]: encodeList(checkedLabels(labels)),
    [CUSTOM.name]: encodeText(name ?? ''),
  };
  return [
    `d.directory.set="${checkedFolder(folder).replace(/["\\]/g, '\\$&')}"`,
    `d.custom1.set="${encodeText(checkedCategory(category))}"`,
    ...Object.entries(custom).map(([key, value]) => `d.custom.set=${key},"${value}"`),
  ];
}

/** rTorrent reads only these two parts, and refuses a hybrid's second hash. */
function plainMagnet(magnet: string): string {
  const parts = checkedMagnet(magnet).slice('magnet:?'.length).split('&');
  return `magnet:?${parts.filter((part) => /^(xt=urn:btih:|tr=)/i.test(part)).join('&')}`;
}

/** A .torrent can hold rTorrent's own state, such as "these files are complete", which only the client may write. */
function plainFile(file: Buffer, checkOnly: boolean): Buffer {
  if (!checkOnly && !/:(rtorrent|libtorrent|magnet-uri)/.test(file.toString('latin1'))) return file;
  const root = decodeBencode(file);
  if (!(root instanceof Dictionary)) return file;
  for (const key of root.keys()) if (/^(rtorrent|libtorrent|magnet-uri)/.test(key)) root.delete(key);
  // rTorrent loads no private torrent without a tracker. This one is never started, and so never asks it.
  if (checkOnly) root.set('announce', Buffer.from('http://tracker.invalid/'));
  return encodeBencode(root);
}

async function loadFile(session: RtorrentSession, file: Buffer, start: boolean, commands: string[]): Promise<void> {
  if (file.length > MOST.fileBytes) throw unsupported(t('downloaders.torrentTooLargeForRtorrent'));
  if (file.length > USUAL_FILE_BYTES && Number(await session.call('network.xmlrpc.size_limit', '')) < MOST.requestBytes)
    await session.call('network.xmlrpc.size_limit.set', '', MOST.requestBytes);
  await session.call(start ? 'load.raw_start' : 'load.raw', '', file, ...commands);
}

/** `folder` is a full path. */
export async function addTorrent(session: RtorrentSession, order: AddOrder, folder: string): Promise<void> {
  const { source, paused, checkOnly = false } = order;
  if (isV2Only(source)) throw v2Unsupported(session.server);
  const id = checkedId(order.ids[0] ?? '');
  const isListed = async (): Promise<boolean> => (await session.callAll([['d.hash', id]]))[0] !== undefined;
  const magnet = 'magnet' in source ? source.magnet : '';
  const commands = commandsFor(order, folder, new URLSearchParams(magnet.slice('magnet:'.length)).get('dn'));
  if (await isListed()) return;
  await makeFolder(session, folder);
  // Whether a magnet's content starts by itself is settled by the load. Its metadata is fetched on `d.start`.
  const startsLater = magnet !== '' && order.stopAtMetadata;
  const start = !paused && !checkOnly && !startsLater;
  if ('file' in source) await loadFile(session, plainFile(source.file, checkOnly), start, commands);
  else await session.call(start ? 'load.start' : 'load.normal', '', plainMagnet(magnet), ...commands);

  for (const waitMs of LOAD_WAITS_MS) {
    await sleep(systemClock, waitMs, session.closing);
    if (!(await isListed())) continue;
    if (checkOnly) await session.call('d.check_hash', id);
    if (startsLater) await prepareMagnet(session, id, paused);
    return;
  }
  throw new Fault('rejected', t('downloaders.notLoadedByRtorrent', { host: session.server.host }));
}

/** The metadata is written to a file, which would otherwise stay among the downloads. */
async function prepareMagnet(session: RtorrentSession, id: string, paused: boolean): Promise<void> {
  const sessionFolder = textOf(await session.call('session.path', ''));
  if (sessionFolder) await session.call('d.directory.set', id, sessionFolder);
  if (!paused) await session.call('d.start', id);
}
