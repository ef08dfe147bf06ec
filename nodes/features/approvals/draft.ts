import * as Type from '@sinclair/typebox';
import type { Needs } from '../../core/features/feature.ts';
import { refused } from '../../core/gate/answers.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { Arguments, Choice } from '../../lib/schema.ts';
import { render, sentences, t, type Text } from '../../locales/text.ts';

/** The drafts of these tools show no more than `torrent_list` does. */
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
      return refused('not_allowed', t('approvals.draftNotAllowed'));
    }
    await catalogue.validate(tool, args);
    const draft = await tool.plan(args, context);
    const lead = t('approvals.onlyADraft');
    if (!('work' in draft)) return { ...draft, summary: sentences(lead, draft.summary) };
    const say = (text?: Text) => text && render(text, context.principal.language);
    const { action, warnings = [], notes = [], items = [], skipped = [] } = draft;
    return {
      status: 'done',
      summary: sentences(lead, ...warnings, t('common.sentence', { text: action }), ...notes),
      data: items
        .slice(0, MOST_ITEMS)
        .map(({ note, reason, ...item }) => ({ ...item, note: say(note), reason: say(reason) })),
      total: items.length,
      skipped,
    };
  },
});
