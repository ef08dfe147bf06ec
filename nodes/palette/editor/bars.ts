import { torrentName } from '../../doors/web/screen/dom.ts';
import { formatDuration, formatSize, SECOND } from '../../lib/units.ts';
import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { stateName } from '../../connectors/downloaders/state-names.ts';
import type { QuotaUse } from '../../features/quotas/quotas.ts';
import { element } from './elements.ts';
import { translate } from './red.ts';

function bar(name: string, share: number, facts: string): JQuery {
  const progress = element('progress').attr({ max: 1, value: Math.min(1, share), 'aria-label': name });
  return element('div', 'steward-bar').append(torrentName(name), progress, element('small', '', facts));
}

export function downloadBar({ name, state, progress, sizeBytes, downloadRate, etaSeconds }: Torrent): JQuery {
  const facts = [
    translate(stateName(state)),
    `${Math.floor(progress * 100)}%`,
    ...(sizeBytes === null ? [] : [formatSize(sizeBytes)]),
    ...(downloadRate ? [`${formatSize(downloadRate)}/s`] : []),
    ...(downloadRate && etaSeconds ? [translate(formatDuration(etaSeconds * SECOND))] : []),
  ];
  return bar(name, progress, facts.join(' · '));
}

export const quotaBar = ({ name, usedBytes, maxTotalBytes }: QuotaUse): JQuery =>
  bar(name, usedBytes / Math.max(1, maxTotalBytes), `${formatSize(usedBytes)} / ${formatSize(maxTotalBytes)}`);
