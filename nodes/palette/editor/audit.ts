import { SECOND } from '../../lib/units.ts';
import { words } from '../../lib/words.ts';
import type { AuditEntry } from '../../core/audit/audit.ts';
import type { Status } from '../../core/gate/tool.ts';
import { element } from './elements.ts';
import { say } from './red.ts';

const CHINESE: Record<Status, string> = {
  done: '已完成',
  partial: '部分完成',
  pending: '等待批准',
  refused: '不允许',
  denied: '未批准',
  expired: '已过期',
  failed: '失败',
  unknown: '结果不明',
};

export function auditLine({ time, who, person, tool, outcome, by, summary = '' }: AuditEntry): JQuery {
  // The status itself stays in sight, since that is what a search finds and the export holds.
  const ending = say(words(outcome, `${CHINESE[outcome]} ${outcome}`));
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
