import type { MailServer } from '../../connectors/mail.ts';
import { mailApprovalLinks } from '../../doors/web/approval-mail.ts';
import type { Router } from '../../doors/web/router.ts';
import { arr } from '../../features/arr/index.ts';
import { torrents } from '../../features/torrents/index.ts';
import { openHub, type Hub } from '../../hub.ts';
import { systemClock } from '../../lib/clock.ts';
import { Fault } from '../../lib/fault.ts';
import { isBlank } from '../../lib/json.ts';
import type { RunningNode } from '../kit/define.ts';
import { PLANS_TOPIC } from '../kit/editor-api.ts';
import { approvalUrl } from './approval-url.ts';
import { describeNode } from './node-names.ts';
import { hubs } from './on-load.ts';
import { hubNameTaken, readHub } from './settings.ts';
import { unreachedOwners } from './unreached-owners.ts';
import { unstartedArrServers, unstartedDownloaders } from './unstarted.ts';

export function setUp(running: RunningNode, router: Router): Hub {
  const { RED, node, config, credentials } = running;
  const { settings, folder, webhook, publicUrl } = readHub(RED, config, credentials);
  // Two writers would damage one journal, and some disks ignore letter case.
  if ([...hubs.values()].some((other) => other.folder.toLowerCase() === folder.toLowerCase())) {
    throw new Fault('bad_setting', hubNameTaken(settings.name));
  }
  const mail = isBlank(config.mail) ? undefined : running.use<MailServer>('mail');
  const servesPages = RED.settings.httpNodeRoot !== false;
  const reviewUrl = servesPages && publicUrl ? approvalUrl(RED, publicUrl) : undefined;
  const hub = running.join(
    openHub({ settings, folder, mail, webhook, reviewUrl, clock: systemClock, log: (text) => node.warn(text) }),
  );
  const { downloaders } = hub.features.use(torrents);
  downloaders.unstarted = () => unstartedDownloaders(RED, node.id, downloaders);
  const { arrQueues } = hub.features.use(arr);
  arrQueues.unstarted = () => unstartedArrServers(RED, node.id, arrQueues);
  hub.reviews.describeNode = (id) => describeNode(RED, id);
  if (mail && servesPages) running.onClose(mailApprovalLinks(hub, mail, approvalUrl(RED, publicUrl)));
  // This carries no data: the sidebar then asks through the route that checks its permission.
  const notifySidebar = (): void => RED.comms.publish(PLANS_TOPIC, {}, false);
  const routes = { hasMail: !!mail, hasWebhook: !!webhook, serves: (name: string) => hub.channels.serves(name) };
  const warnOfOwners = (): void => hub.setupWarnings.show('owners', unreachedOwners(settings.people, routes));
  // A deploy can add, remove or rewire a chat node and leave the hub running.
  running.onClose(hub.flows.started.listen(warnOfOwners));
  hubs.set(node.id, hub);
  const removeFromRouter = router.addHub(hub);
  hub.plans.changed.listen(notifySidebar);
  notifySidebar();
  running.onClose(async () => {
    await hub.close();
    hubs.delete(node.id);
    removeFromRouter();
    notifySidebar();
  });
  return hub;
}
