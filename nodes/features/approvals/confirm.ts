import * as Type from '@sinclair/typebox';
import type { Needs } from '../../core/features/feature.ts';
import { refused } from '../../core/gate/answers.ts';
import { defineWriteTool } from '../../core/gate/tool.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { t, verbatim } from '../../locales/text.ts';

/** Behind the `confirm` node. Its whole effect is the message that the node sends on, so that node has to be there. */
export const flowConfirm = defineWriteTool({
  name: 'confirm',
  description: "Asks a person a flow's question.",
  effect: 'irreversible',
  internal: {},
  schema: Arguments({ question: Type.String({ minLength: 1 }) }),
  async plan(args) {
    const question = plain(args.question, 500).replace(/[?？.。\s]+$/, '');
    return { action: verbatim(question), work: question };
  },
  async run(question: string, { origin }, { plans }: Needs<'plans'>) {
    if (plans.hasListener(origin)) return { status: 'done', summary: t('approvals.questionApproved', { question }) };
    return refused('node_gone', t('approvals.askingNodeGone'));
  },
});
