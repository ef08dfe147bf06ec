import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { Adapter } from '../../connectors/downloaders/contract.ts';
import { Downloader } from '../../connectors/downloaders/downloader.ts';
import { readHubSettings } from '../../core/hub/settings.ts';
import { torrents } from '../../features/torrents/index.ts';
import { openHub } from '../../hub.ts';
import { systemClock as clock } from '../../lib/clock.ts';
import { textSetting } from '../../lib/settings.ts';
import { DAY } from '../../lib/units.ts';
import { secretsAmong, type NodeSettings } from '../kit/define.ts';
import type { ProvidedDownloader } from '../kit/downloader.ts';
import { connect, inTurn, kindOf } from './connection.ts';
import { pathsSetting } from './paths.ts';

/** What a list and its conditions may ask of a client. */
const READS = new Set<PropertyKey>([
  'abilities',
  'version',
  'list',
  'lagMs',
  'files',
  'isPrivate',
  'unregistered',
  'freeSpace',
  'pathChecker',
  'alsoErased',
  'defaultFolder',
  'transfer',
  'limits',
  'close',
] satisfies (keyof Adapter)[]);

const readOnly = (adapter: Adapter): Adapter =>
  new Proxy({} as Adapter, {
    get(_, key) {
      const member: unknown = Reflect.get(adapter, key);
      if (typeof member !== 'function') return member;
      return READS.has(key)
        ? (member.bind(adapter) as unknown)
        : () => Promise.reject(new Error(`A preview may not call ${String(key)}.`));
    },
  });

/**
 * Runs `work` on a downloader that is not deployed as it stands. Its hub has the given hub's rules on what is kept, but
 * no people and no records, and it can change nothing in the client.
 */
export function withTemporaryHub<T>(
  unsaved: NodeSettings,
  { protectLabels, privateSeedTime, seedRules, keepDeleted }: Record<string, unknown>,
  work: (provided: ProvidedDownloader) => Promise<T>,
): Promise<T> {
  return inTurn(unsaved, async () => {
    const settings = readHubSettings({ protectLabels, privateSeedTime, seedRules, keepDeleted });
    const [name, paths] = [textSetting(unsaved.config.name) ?? kindOf(unsaved), pathsSetting(unsaved.config.paths)];
    const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'steward-preview-'));
    const closers: (() => Promise<void>)[] = [() => fs.rm(folder, { recursive: true, force: true })];
    try {
      const hub = openHub({ settings, folder, clock, log: () => undefined });
      closers.unshift(() => hub.close());
      hub.redaction.learn(...secretsAmong(unsaved.credentials));
      const { adapter, recordState } = connect(unsaved, clock, 1);
      const parts = { name, paths, clock, report: hub.report, pollEveryMs: DAY, minFreeBytes: undefined };
      const downloader = new Downloader({ ...parts, adapter: readOnly(adapter) });
      closers.unshift(() => downloader.close());
      // Once, since a second refusal would also count against the deployed node's tries.
      closers.unshift(async () => {
        if (downloader.fault ?? downloader.snapshot) recordState(downloader.fault?.code);
      });
      hub.features.use(torrents).downloaders.add(downloader);
      return await work({ hub, downloader });
    } finally {
      for (const close of closers) await close().catch(() => undefined);
    }
  });
}
