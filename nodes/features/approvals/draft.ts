import * as Type from '@sinclair/typebox';
import type { Needs } from '../../core/features/feature.ts';
import { refused } from '../../core/gate/answers.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { Arguments, Choice } from '../../lib/schema.ts';
import { words } from '../../lib/words.ts';
import { sentences } from '../../locales/text.ts';

/** Their drafts show no more than `torrent_list` does. */
const DRAFTABLE = ['torrent_pause', 'torrent_resume', 'torrent_delete'];

const MOST_ITEMS = 50;

export const planDraft = defineReadTool({
  name: 'plan_draft',
  description: 'Shows what a pause, resume or deletion would do. It changes nothing, and asks nobody.',
  effect: 'read',
  schema: Arguments({
    tool: Choice(DRAFTABLE),
    args: Type.Unsafe<object>({
      type: 'object',
      description: '{ids: [torrent ids]}, and for a deletion also deleteFiles.',
    }),
  }),
  async run({ tool: name, args }, context, { catalogue }: Needs<'catalogue'>) {
    const [tool, list] = [catalogue.find(name), catalogue.find('torrent_list')];
    if (!tool || tool.effect === 'read' || !list || !context.principal.may(list)) {
      return refused('not_allowed', 'A draft takes the right to list torrents.', '查看草案需要列出种子的权限。');
    }
    await catalogue.validate(tool, args);
    const draft = await tool.plan(args, context);
    const lead = words('Only a draft; nothing was changed.', '这只是草案，没有任何改动。');
    if (!('work' in draft)) return { ...draft, summary: sentences(lead, draft.summary) };
    const { action, warnings = [], items = [], skipped = [] } = draft;
    return {
      status: 'done',
      summary: sentences(lead, ...warnings, words(`${action.en}.`, `${action.zh}。`)),
      data: items
        .slice(0, MOST_ITEMS)
        .map(({ note, ...item }) => ({ ...item, note: note?.[context.principal.language] })),
      total: items.length,
      skipped,
    };
  },
});
