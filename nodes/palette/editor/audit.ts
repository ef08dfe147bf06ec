import { SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { AuditEntry } from '../../core/audit/audit.ts';
import { element } from './elements.ts';
import { translate } from './red.ts';

export function auditLine({ time, who, person, tool, outcome, by, summary = '' }: AuditEntry): JQuery {
  const ending = translate(t('editor.auditOutcome', { status: outcome }));
  const head = `${person ?? who} · ${tool} · ${ending}${by === undefined ? '' : ` (${by})`}`;
  return element('div', 'steward-record').append(
    element('bdi', '', head),
    element('small', '', `${new Date(time).toLocaleString()} ${summary}`),
  );
}

export function saveAudit(csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  element('a').attr({ href, download: 'steward-audit.csv' })[0]?.click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60 * SECOND);
}
