import { UNKNOWN_RELEASE, type Release } from '../../connectors/release.ts';
import { quotaCheck, type Check } from '../../features/adding/check.ts';
import { isRecord } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { callToolOnInput } from '../kit/call-tool.ts';
import type { RunningNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { quotaOf, sourceOf } from '../kit/messages.ts';

/** Whatever came in, as a release. A .torrent Buffer travels on in `file`. */
function releaseOf(payload: unknown, learned: Check['learned'] | undefined): Release {
  const given = payload instanceof Uint8Array ? { file: payload } : isRecord(payload) ? payload : { link: payload };
  const release = { ...UNKNOWN_RELEASE, ...given } as Release;
  return {
    ...release,
    title: release.title || (learned?.title ?? ''),
    infohash: learned?.infohash ?? release.infohash,
    sizeBytes: learned?.sizeBytes ?? release.sizeBytes,
  };
}

export function setUp(running: RunningNode): void {
  const { hub, downloader } = useDownloader(running);
  const quota = textSetting(running.config.quota);
  callToolOnInput(running, hub, {
    tool: quotaCheck,
    request: (msg) => ({
      args: { ...sourceOf(msg.payload), downloader: downloader.name, quota: quota ?? quotaOf(msg) },
    }),
    fill(msg, { code, data }) {
      const { learned, ...facts }: Partial<Check> = data ?? {};
      if (code !== 'bad_source') msg.payload = releaseOf(msg.payload, learned);
      const name = facts.quota?.name ?? quota;
      if (name !== undefined) msg.quota = name;
      Object.assign(msg.result as object, facts);
    },
  });
}
