import type { NodeAPI } from 'node-red';
import { recordOf } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import type { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import { providedByConfigNode } from '../kit/define.ts';
import type { ProvidedDownloader } from '../kit/downloader.ts';
import { typeOf } from '../kit/form.ts';

const DOWNLOADER = { name: 'downloader' };

/** The names of a hub's downloader nodes that are deployed and enabled, but have failed or are not running yet. */
export function unstartedDownloaders(RED: NodeAPI, hubId: string, downloaders: DownloaderRegistry): string[] {
  const nodes: Record<string, unknown>[] = [];
  RED.nodes.eachNode((node) => void nodes.push(recordOf(node)));
  // What is in a subflow runs under other ids, as a part of each instance.
  const idle = new Set(
    nodes.filter(({ type, disabled }) => type === 'subflow' || disabled === true).map(({ id }) => id),
  );
  const isRunning = (id: unknown): boolean => {
    try {
      return downloaders.all().includes(providedByConfigNode<ProvidedDownloader>(RED, id, DOWNLOADER.name).downloader);
    } catch {
      return false;
    }
  };
  return nodes
    .filter(({ type, hub, d, z }) => type === typeOf(DOWNLOADER) && hub === hubId && d !== true && !idle.has(z))
    .filter(({ id }) => !isRunning(id))
    .map(({ id, name, kind }) => textSetting(name) ?? textSetting(kind)?.toLowerCase() ?? String(id));
}
