import { keywordsOf, type Command } from '../../core/features/command.ts';
import { t } from '../../locales/text.ts';
import { selectTorrents } from '../torrents/commands.ts';
import { torrentDelete } from './delete.ts';

/** The text before a closing "with files", or `undefined` if it does not end so. */
function beforeWithFiles(text: string): string | undefined {
  for (const ending of ['--files', '—files', ...keywordsOf(t('cleanup.wordsForWithFiles'))]) {
    const before = text.slice(0, -ending.length);
    if (text.slice(before.length).toLowerCase() === ending && !/\S$/.test(before)) return before;
  }
  return undefined;
}

export const deleteCommand: Command = {
  name: 'delete',
  tool: torrentDelete,
  usage: t('cleanup.deleteUsage'),
  async run({ rest, call }) {
    const before = beforeWithFiles(rest);
    const ids = await selectTorrents(call, (before ?? rest).trim());
    return Array.isArray(ids) ? call(torrentDelete, { ids, deleteFiles: before !== undefined }) : ids;
  },
};
