import type { Command } from '../../core/features/command.ts';
import { t, type Text } from '../../locales/text.ts';
import { selectTorrents } from '../torrents/commands.ts';
import { torrentPause, torrentResume } from './pause.ts';

const commandFor = (name: string, tool: typeof torrentPause, usage: Text): Command => ({
  name,
  tool,
  usage,
  async run({ rest, call }) {
    const ids = await selectTorrents(call, rest);
    return Array.isArray(ids) ? call(tool, { ids }) : ids;
  },
});

export const CONTROL_COMMANDS = [
  commandFor('pause', torrentPause, t('controls.pauseUsage')),
  commandFor('resume', torrentResume, t('controls.resumeUsage')),
];
