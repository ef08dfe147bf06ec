import { isRecord } from '../../lib/json.ts';
import { addTools } from '../../features/adding/add.ts';
import { mailSend } from '../../features/mail/send.ts';
import { flowConfirm } from '../../features/approvals/confirm.ts';
import { torrentDelete } from '../../features/cleanup/delete.ts';
import { planDraft } from '../../features/approvals/draft.ts';
import { downloaderStats, torrentList } from '../../features/torrents/list.ts';
import { torrentPause, torrentResume } from '../../features/controls/pause.ts';
import { diskForecast, History } from '../../features/quotas/forecast.ts';
import { quotaStatus, watchQuotaFolders } from '../../features/quotas/status.ts';
import { auditList, planStatus } from '../../features/approvals/records.ts';
import { stockAccounts } from './accounts.ts';
import { stockFamily } from './family.ts';
import type { StockParts } from './parts.ts';
import { stockWatching } from './watching.ts';
import { openWorkshop } from './workshop.ts';

/** Puts the built-in tools into the catalogue, and starts what they keep up between calls. */
export function stockCatalogue(parts: StockParts) {
  const { journal, catalogue, plans, audit } = parts;
  const workshop = openWorkshop(parts);
  const history = new History(workshop, journal);
  watchQuotaFolders(workshop, journal);
  const watching = stockWatching(parts, workshop);
  // A feed sends an item again only if it hears that its add did not happen.
  parts.gate.stoppedShort.listen(({ call: { caller, tool, args }, outcome }) => {
    const isAdd = caller === 'flow' && (tool === 'torrent_add' || tool === 'quota_check');
    if (isAdd && isRecord(args) && typeof args.link === 'string') watching.feeds.ended(args.link, outcome);
  });
  const tools = [
    torrentList(workshop),
    downloaderStats(workshop),
    quotaStatus(workshop),
    diskForecast(workshop, history),
    auditList(audit),
    planStatus(plans),
    planDraft(catalogue),
    torrentPause(workshop),
    torrentResume(workshop),
    ...addTools(workshop, watching.feeds),
    torrentDelete(workshop),
    mailSend(parts),
    flowConfirm(plans),
  ];
  for (const tool of tools) catalogue.add(tool);
  return { workshop, history, ...watching, ...stockAccounts(parts, workshop), ...stockFamily(parts, workshop) };
}
