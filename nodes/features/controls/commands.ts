import { keywordsOf, type Command } from '../../core/features/command.ts';
import { t, type Text } from '../../locales/text.ts';
import { selectTorrents } from '../torrents/commands.ts';
import { torrentPause, torrentResume } from './pause.ts';
import { speedLimit } from './speed-limit.ts';

const commandFor = (name: string, tool: typeof torrentResume, usage: Text): Command => ({
  name,
  tool,
  usage,
  async run({ rest, call }) {
    const ids = await selectTorrents(call, rest);
    return Array.isArray(ids) ? call(tool, { ids }) : ids;
  },
});

/** `/turtle`, `/turtle off`, `/turtle 2h` or `/turtle on for 2 hours`. */
const turtleCommand: Command = {
  name: 'turtle',
  tool: speedLimit,
  usage: t('controls.turtleUsage'),
  run({ rest, call }) {
    const [, word = '', more = ''] = /^([^\s\d]*)\s*(.*)$/s.exec(rest.normalize('NFKC').trim().toLowerCase()) ?? [];
    const isOff = keywordsOf(t('controls.wordsForOff')).includes(word);
    const saysWhich = isOff || keywordsOf(t('controls.wordsForOn')).includes(word);
    const time = (saysWhich ? more : `${word} ${more}`)
      .trim()
      .replace(new RegExp(String.raw`^(?:${keywordsOf(t('words.for')).join('|')})\s+`), '');
    return call(speedLimit, { turtle: !isOff, ...(time && { for: time }) });
  },
};

export const CONTROL_COMMANDS = [
  commandFor('pause', torrentPause, t('controls.pauseUsage')),
  commandFor('resume', torrentResume, t('controls.resumeUsage')),
  turtleCommand,
];
