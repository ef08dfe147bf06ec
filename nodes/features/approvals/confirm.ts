import { plain } from '../../lib/plain.ts';
import { verbatim } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Plans } from '../../core/plans/plans.ts';
import { objectSchema, type WriteTool } from '../../core/gate/tool.ts';

/** Behind the `confirm` node. Its whole effect is the message that the node sends on, so that node has to be there. */
export const flowConfirm = (plans: Plans): WriteTool<{ question: string }, string> => ({
  name: 'confirm',
  description: "Asks a person a flow's question.",
  effect: 'irreversible',
  internal: {},
  schema: objectSchema({ question: { type: 'string', minLength: 1 } }, ['question']),
  async plan(args) {
    const question = plain(args.question, 500).replace(/[?？.。\s]+$/, '');
    return { action: verbatim(question), work: question };
  },
  async run(question, { origin }) {
    if (plans.isHeard(origin))
      return { status: 'done', summary: words(`Approved: ${question}.`, `已批准：${question}。`) };
    return refused(
      'node_gone',
      'Nothing was done: the node that asked is not running.',
      '没有执行：发起请求的节点未在运行。',
    );
  },
});
