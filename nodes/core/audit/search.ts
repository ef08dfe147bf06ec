import type { Audit, AuditEntry } from './audit.ts';

interface AuditFilter {
  text?: string;
  who?: string;
  tool?: string;
  outcome?: string;
}

export async function* searchAudit(
  audit: Audit,
  { text = '', who, tool, outcome }: AuditFilter,
): AsyncGenerator<AuditEntry> {
  const terms = text.toLowerCase().split(/\s+/).filter(Boolean);
  for await (const entry of audit.entries()) {
    if (who !== undefined && entry.who !== who && entry.person !== who) continue;
    if ((tool ?? entry.tool) !== entry.tool || (outcome ?? entry.outcome) !== entry.outcome) continue;
    const whole = terms.length > 0 ? JSON.stringify(Object.values(entry)).toLowerCase() : '';
    if (terms.every((term) => whole.includes(term))) yield entry;
  }
}
