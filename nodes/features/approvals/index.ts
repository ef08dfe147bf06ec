import { defineFeature } from '../../core/features/feature.ts';
import { auditList } from './audit-list.ts';
import { flowConfirm } from './confirm.ts';
import { planDraft } from './draft.ts';
import { approvalsIntent, planList } from './plan-list.ts';
import { planStatus } from './plan-status.ts';

/** Tools about plans and the audit, and the question of the `confirm` node. */
export const approvals = defineFeature({
  needs: ['plans', 'audit', 'catalogue', 'redaction'],
}).declare({
  tools: [auditList, planList, planStatus, planDraft, flowConfirm],
  intents: [approvalsIntent],
});
