import type { Command } from '../../core/features/command.ts';
import { t, type Text } from '../../locales/text.ts';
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
  switchCommand('pause', torrentPause, t('controls.pauseUsage')),
  switchCommand('resume', torrentResume, t('controls.resumeUsage')),
];
