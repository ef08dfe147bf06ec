import path from 'node:path';
import { plain } from '../../lib/plain.ts';
import { badSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { readIfThere } from './history.ts';

export interface Skill {
  name: string;
  text: string;
}

const LONGEST_SKILL = 20_000;

/** Reads the listed Markdown files, and no others. Each is a full path, or a name in the hub's `skills` folder. */
export function readSkills(hubFolder: string, listed: readonly string[]): Skill[] {
  return listed.map((entry) => {
    const place = path.resolve(hubFolder, 'skills', entry);
    const name = plain(path.basename(place).replace(/\.md$/i, ''), 60);
    const text = /\.md$/i.test(place)
      ? readIfThere(place)
      : (readIfThere(`${place}.md`) ?? readIfThere(path.join(place, 'SKILL.md')));
    if (text === undefined) {
      throw badSetting(`skills: ${name}`, t('agent.skillMissing'));
    }
    if (text.length > LONGEST_SKILL)
      throw badSetting(`skills: ${name}`, t('agent.skillTooLong', { most: LONGEST_SKILL }));
    return { name, text };
  });
}
