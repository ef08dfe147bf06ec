import { defineFeature } from '../../core/features/feature.ts';
import { auditList } from './audit-list.ts';
import { flowConfirm } from './confirm.ts';
import { planDraft } from './draft.ts';
import { planStatus } from './plan-status.ts';

/** Tools about plans and the audit, and the question of the `confirm` node. */
export const approvals = defineFeature({
  needs: ['plans', 'audit', 'catalogue'],
}).declare({
  tools: [auditList, planStatus, planDraft, flowConfirm],
});
