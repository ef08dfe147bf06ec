import type { NodeAPI } from 'node-red';
import type { ArrServer } from '../../connectors/arr/server.ts';
import type { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import type { ArrQueues } from '../../features/arr/queues.ts';
import { recordOf } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { providedByConfigNode } from '../kit/define.ts';
import type { ProvidedDownloader } from '../kit/downloader.ts';
import { typeOf } from '../kit/form.ts';

/** The names of a hub's config nodes of one type that are deployed and enabled, but have failed or are not running yet. */
function unstarted<Provided>(
  RED: NodeAPI,
  hubId: string,
  formName: string,
  hasJoined: (provided: Provided) => boolean,
): string[] {
  const nodes: Record<string, unknown>[] = [];
  RED.nodes.eachNode((node) => void nodes.push(recordOf(node)));
  // What is in a subflow runs under other ids, as a part of each instance.
  const idle = new Set(
    nodes.filter(({ type, disabled }) => type === 'subflow' || disabled === true).map(({ id }) => id),
  );
  const isRunning = (id: unknown): boolean => {
    try {
      return hasJoined(providedByConfigNode<Provided>(RED, id, formName));
    } catch {
      return false;
    }
  };
  return nodes
    .filter(({ type, hub, d, z }) => type === typeOf({ name: formName }) && hub === hubId && d !== true && !idle.has(z))
    .filter(({ id }) => !isRunning(id))
    .map(({ id, name, kind }) => textSetting(name) ?? textSetting(kind)?.toLowerCase() ?? String(id));
}

export const unstartedDownloaders = (RED: NodeAPI, hubId: string, downloaders: DownloaderRegistry): string[] =>
  unstarted<ProvidedDownloader>(RED, hubId, 'downloader', ({ downloader }) => downloaders.all().includes(downloader));

export const unstartedArrServers = (RED: NodeAPI, hubId: string, arrQueues: ArrQueues): string[] =>
  unstarted<ArrServer>(RED, hubId, 'arr', (server) => arrQueues.all().includes(server));
