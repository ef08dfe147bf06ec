import type { NodeAPI } from 'node-red';
import type { ArrServer } from '../../connectors/arr/server.ts';
import type { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import type { ArrQueues } from '../../features/arr/queues.ts';
import { textSetting } from '../../lib/settings.ts';
import { providedByConfigNode } from '../kit/define.ts';
import { deployedNodes } from '../kit/deployed-nodes.ts';
import type { ProvidedDownloader } from '../kit/downloader.ts';

/** The names of a hub's config nodes of one type that are deployed and enabled, but have failed or are not running yet. */
function unstarted<Provided>(
  RED: NodeAPI,
  hubId: string,
  formName: string,
  hasJoined: (provided: Provided) => boolean,
): string[] {
  const isRunning = (id: unknown): boolean => {
    try {
      return hasJoined(providedByConfigNode<Provided>(RED, id, formName));
    } catch {
      return false;
    }
  };
  return deployedNodes(RED, formName)
    .filter(({ id, hub }) => hub === hubId && !isRunning(id))
    .map(({ id, name, kind }) => textSetting(name) ?? textSetting(kind)?.toLowerCase() ?? id);
}

export const unstartedDownloaders = (RED: NodeAPI, hubId: string, downloaders: DownloaderRegistry): string[] =>
  unstarted<ProvidedDownloader>(RED, hubId, 'downloader', ({ downloader }) => downloaders.all().includes(downloader));

export const unstartedArrServers = (RED: NodeAPI, hubId: string, arrQueues: ArrQueues): string[] =>
  unstarted<ArrServer>(RED, hubId, 'arr', (server) => arrQueues.all().includes(server));
