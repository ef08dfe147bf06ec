import type { Command } from '../../core/features/command.ts';
import { words } from '../../lib/words.ts';
import { selectTorrents } from '../torrents/commands.ts';
import { torrentDelete } from './delete.ts';

const WITH_FILES = /(?:^|\s)(?:(?:--|—)files|with files|连文件)$/i;

export const deleteCommand: Command = {
  name: 'delete',
  tool: torrentDelete,
  usage: words('/delete <id or name> [with files]: ask to delete', '/delete <编号或名称> [连文件]：请求删除'),
  async run({ rest, call }) {
    const ids = await selectTorrents(call, rest.replace(WITH_FILES, '').trim());
    return Array.isArray(ids) ? call(torrentDelete, { ids, deleteFiles: WITH_FILES.test(rest) }) : ids;
  },
};
