import type { Command } from '../../core/features/command.ts';
import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import { selectTorrents } from '../torrents/commands.ts';
import { torrentPause, torrentResume } from './pause.ts';

const switchCommand = (name: string, tool: typeof torrentPause, usage: Text): Command => ({
  name,
  tool,
  usage,
  async run({ rest, call }) {
    const ids = await selectTorrents(call, rest);
    return Array.isArray(ids) ? call(tool, { ids }) : ids;
  },
});

export const CONTROL_COMMANDS = [
  switchCommand('pause', torrentPause, words('/pause <id or name>: pause', '/pause <编号或名称>：暂停')),
  switchCommand('resume', torrentResume, words('/resume <id or name>: resume', '/resume <编号或名称>：继续')),
];
