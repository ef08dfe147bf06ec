import * as Type from '@sinclair/typebox';
import type { AuditEntry } from '../../core/audit/audit.ts';
import { searchAudit } from '../../core/audit/search.ts';
import type { Needs } from '../../core/features/feature.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { Arguments } from '../../lib/schema.ts';
import { t } from '../../locales/text.ts';

export const auditList = defineReadTool({
  name: 'audit_list',
  description: 'Lists who asked for what and how it ended, newest first.',
  effect: 'read',
  schema: Arguments({
    text: Type.Optional(Type.String({ minLength: 1, description: 'Words that must all occur in the record.' })),
    who: Type.Optional(Type.String({ minLength: 1, description: "An identity, a person's name, or flow." })),
    tool: Type.Optional(Type.String({ minLength: 1 })),
    outcome: Type.Optional(Type.String({ minLength: 1, description: 'A status, such as refused.' })),
    limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 500, description: '20 if left out.' })),
    offset: Type.Optional(Type.Integer({ minimum: 0 })),
  }),
  async run({ limit = 20, offset = 0, ...filter }, { principal }, { audit }: Needs<'audit'>) {
    const data: AuditEntry[] = [];
    let passed = 0;
    for await (const entry of searchAudit(audit, filter, principal.language)) {
      if (principal.ownOnly && entry.who !== principal.identity) continue;
      if (passed++ < offset) continue;
      if (data.push(entry) >= limit) break;
    }
    return {
      status: 'done',
      summary: t('approvals.auditFound', { n: data.length }),
      data,
    };
  },
});
