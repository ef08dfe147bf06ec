import path from 'node:path';
import { badSetting } from '../../lib/settings.ts';
import { plain } from '../../lib/plain.ts';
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
      throw badSetting(
        `skills: ${name}`,
        "is not a Markdown file in the hub's skills folder, nor the full path of one",
        '不是中枢 skills 文件夹里的 Markdown 文件，也不是这类文件的完整路径',
      );
    }
    if (text.length > LONGEST_SKILL)
      throw badSetting(`skills: ${name}`, `is over ${LONGEST_SKILL} characters long`, `超过了 ${LONGEST_SKILL} 个字符`);
    return { name, text };
  });
}
