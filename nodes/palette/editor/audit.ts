import { torrentName } from '../../doors/web/screen/dom.ts';
import { SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { AuditEntry } from '../../core/audit/audit.ts';
import { element } from './elements.ts';
import { language, translate } from './red.ts';

export function auditLine({ time, who, person, tool, outcome, by, summary = '', names = [] }: AuditEntry): JQuery {
  const ending = translate(t('editor.auditOutcome', { status: outcome }));
  const head = `${person ?? who} · ${tool} · ${ending}${by === undefined ? '' : ` (${by})`}`;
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
