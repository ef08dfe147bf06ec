import type { NodeAPI } from 'node-red';
import { locationOf } from '../../connectors/downloaders/location.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { readProtectionOrStrictest } from '../../core/hub/protection.ts';
import { torrents } from '../../features/torrents/index.ts';
import type { HubProtection } from '../../features/torrents/protections.ts';
import type { Hub } from '../../hub.ts';
import { plain } from '../../lib/plain.ts';
import { textSetting } from '../../lib/settings.ts';
import { t, type Text } from '../../locales/text.ts';
import { builtNode, configOf, type RunningNode } from '../kit/define.ts';
import { deployedNodes } from '../kit/deployed-nodes.ts';
import type { ProvidedDownloader } from '../kit/downloader.ts';
import { form } from './form.ts';
import { areOneClient, learnAbout, type Client } from './same-client.ts';

type Config = Record<string, unknown>;

/** A downloader node of another hub. */
interface Neighbour extends Client {
  hubConfig: Config;
  hub: Hub | undefined;
}

const locate = ({ kind, url, ca }: Config): Client['location'] | undefined =>
  locationOf(textSetting(kind)?.toLowerCase() ?? '', textSetting(url) ?? '', textSetting(ca));

/** The ids of the running downloader nodes. The deployed flows lack those of a subflow's instances. */
const runningIds = new Set<string>();

/** Goes by the deployed flows, so that a hub counts also when it has failed, or while a deploy restarts it. */
function neighboursOf(RED: NodeAPI, hubId: unknown): Neighbour[] {
  const savedById = (formName: string) => new Map(deployedNodes(RED, formName).map((node) => [node.id, node]));
  const [hubs, downloaders] = [savedById('hub'), savedById('downloader')];
  return [...new Set([...downloaders.keys(), ...runningIds])].flatMap((id) => {
    const built = builtNode<ProvidedDownloader>(RED, id);
    const config = built?.config ?? configOf(form, downloaders.get(id) ?? {});
    if (config.hub === hubId) return [];
    const hubConfig = builtNode(RED, String(config.hub))?.config ?? hubs.get(String(config.hub));
    const location = locate(config);
    if (!hubConfig || !location) return [];
    return { location, hubConfig, hub: built?.provided?.hub, downloader: built?.provided?.downloader };
  });
}

async function findOnClient(RED: NodeAPI, config: Config, downloader?: Downloader, freshLists = false) {
  const location = locate(config);
  if (!location) return [];
  const own = { location, downloader };
  const neighbours = neighboursOf(RED, config.hub);
  if (neighbours.length === 0) return [];
  await learnAbout(own, neighbours, { freshLists });
  // Read again, since a deploy may have come in between.
  return neighboursOf(RED, config.hub)
    .map((neighbour) => ({ ...neighbour, verdict: areOneClient(own, neighbour) }))
    .filter(({ verdict }) => verdict !== 'no');
}

function protectionOf({ hubConfig, hub, downloader }: Neighbour): HubProtection {
  const holdings = hub?.features.use(torrents).holdings;
  return {
    ...readProtectionOrStrictest(hubConfig),
    askedSeedMs: holdings && downloader && ((entry) => holdings.askedSeedMs(downloader.name, entry)),
  };
}

/** A warning for each other hub that uses the client of this downloader node. */
export async function describeOtherHubs(RED: NodeAPI, config: Config, downloader?: Downloader): Promise<Text[]> {
  return (await findOnClient(RED, config, downloader)).map(({ hubConfig, verdict }) =>
    t('setup.sharedClient', {
      downloader: plain(textSetting(config.name) ?? textSetting(config.kind) ?? '', 60),
      hub: plain(textSetting(hubConfig.name) ?? 'default', 60),
      isCertain: verdict === 'yes',
    }),
  );
}

/** Makes other hubs' protection hold on this downloader, and warns of them after each poll. */
export function watchOtherHubs(running: RunningNode, { hub, downloader }: ProvidedDownloader): void {
  const { RED, node, config } = running;
  const topic = `sharedClient/${node.id}`;
  let isClosed = false;
  runningIds.add(node.id);
  hub.features
    .use(torrents)
    .protections.follow(downloader, async () => (await findOnClient(RED, config, downloader, true)).map(protectionOf));
  const warn = async (): Promise<void> => {
    const warnings = await describeOtherHubs(RED, config, downloader);
    if (!isClosed && hub.flows.areStarted) hub.setupWarnings.raise(topic, warnings);
  };
  downloader.polled.listen(() => void warn().catch(hub.report));
  running.onClose(hub.flows.whenStarted(() => void warn().catch(hub.report)));
  running.onClose(() => {
    isClosed = true;
    runningIds.delete(node.id);
    hub.setupWarnings.hide(topic);
  });
}
