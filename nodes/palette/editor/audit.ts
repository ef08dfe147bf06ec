import { torrentName } from '../../doors/web/screen/dom.ts';
import { SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { AuditEntry } from '../../core/audit/audit.ts';
import type { STANDING_RULE } from '../../core/plans/plan.ts';
import { element } from './elements.ts';
import { language, translate } from './red.ts';
import type { RowButtons } from './row-buttons.ts';

/** A caller or an approver. The two that are not identities are words, and are translated. */
function actorName(actor: string): string {
  if (actor === 'flow') return translate(t('editor.auditFlow'));
  return actor === ('standing rule' satisfies typeof STANDING_RULE) ? translate(t('editor.auditStandingRule')) : actor;
}

export function auditLine(entry: AuditEntry, take: RowButtons): JQuery {
  const { time, who, person, tool, outcome, by, summary = '', names = [], feedItem } = entry;
  if (feedItem) {
    const labels = { shown: t('feedItems.sendNow'), spoken: t('feedItems.sendNamed', { name: feedItem.title }) };
    return take.addTo(element('div', 'steward-record').append(element('small', '', summary)), labels, feedItem);
  }
  const ending = translate(t('editor.auditOutcome', { status: outcome }));
  const head = `${person ?? actorName(who)} · ${tool} · ${ending}${by === undefined ? '' : ` (${actorName(by)})`}`;
  return element('div', 'steward-record').append(
    element('bdi', '', head),
    element('small', '', `${new Date(time).toLocaleString(language())} ${summary}`),
    names.filter((name) => !summary.includes(name)).map((name) => element('small').append(torrentName(name))),
  );
}

export function saveAudit(csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  element('a').attr({ href, download: 'steward-audit.csv' })[0]?.click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60 * SECOND);
}
