import { sentences } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Catalogue } from '../../core/gate/catalogue.ts';
import { objectSchema, type ReadTool } from '../../core/gate/tool.ts';

/** Their drafts show no more than `torrent_list` does. */
const DRAFTABLE = ['torrent_pause', 'torrent_resume', 'torrent_delete'];

const MOST_ITEMS = 50;

export const planDraft = (catalogue: Catalogue): ReadTool<{ tool: string; args: unknown }> => ({
  name: 'plan_draft',
  description: 'Shows what a pause, resume or deletion would do. It changes nothing, and asks nobody.',
  effect: 'read',
  schema: objectSchema(
    {
      tool: { type: 'string', enum: DRAFTABLE },
      args: { type: 'object', description: '{ids: [torrent ids]}, and for a deletion also deleteFiles.' },
    },
    ['tool', 'args'],
  ),
  async run({ tool: name, args }, context) {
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
