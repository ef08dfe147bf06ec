import type { Speaker, SpokenReply } from '../../core/features/intent.ts';
import { refused } from '../../core/gate/answers.ts';
import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import { defineNamedIntent, idsOfMatches, sayCount, sayOnlyTitle } from '../torrents/named-intent.ts';
import { excuse } from '../torrents/speech.ts';
import { torrentDelete } from './delete.ts';

async function askToDelete(speaker: Speaker, ids: string[], what: Text, withFiles: boolean): Promise<SpokenReply> {
  const answer = await speaker.call(torrentDelete, { ids, deleteFiles: withFiles });
  if (answer.status !== 'pending' || answer.planId === undefined) return excuse(speaker, answer);
  const files = withFiles ? words(' with the files', '及其文件') : words(', keeping the files', '，文件保留');
  const summary = words(
    `I have asked the owner to approve deleting ${what.en}${files.en}. Nothing is deleted until then.`,
    `已请管理员批准删除${what.zh}${files.zh}。批准之前不会删除。`,
  );
  return { status: 'pending', planId: answer.planId, summary };
}

export const deleteIntent = defineNamedIntent({
  name: 'delete',
  order: { tool: torrentDelete, verb: words('delete', '删除') },
  takesFiles: true,
  act: (speaker, chosen, { withFiles }) =>
    askToDelete(speaker, idsOfMatches(chosen), sayOnlyTitle(chosen) ?? sayCount(chosen.length), withFiles),
  actOnAll: async () =>
    refused(
      'bad_selection',
      words('I will not delete everything. Name one download.', '我不会一次删除全部，请说出一个名字。'),
    ),
});
