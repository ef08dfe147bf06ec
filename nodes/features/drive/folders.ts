import { isWithin } from '../../lib/paths.ts';
import type { Person } from '../../core/people.ts';
import { badSetting, rowsSetting, textSetting } from '../../lib/settings.ts';
import { plain } from '../../lib/plain.ts';
import { isPlainPath } from '../../connectors/drives/drive.ts';

export function pathSetting(value: unknown, setting: string): string {
  const path = textSetting(value)?.replace(/(?<=.)\/$/, '') ?? '';
  if (isPlainPath(path)) return path;
  throw badSetting(
    setting,
    'must be a full path such as /quark/Films, without ".."',
    '必须是 /quark/Films 这样的完整路径，不能含有“..”',
  );
}

/** Reads the table of each person's one folder. */
export function readFolders(saved: unknown, people: readonly Person[]): Map<string, string> {
  const folders = new Map<string, string>();
  for (const row of rowsSetting(saved, 'folders')) {
    const person = textSetting(row.person) ?? '';
    const name = plain(person, 60);
    if (!people.some((each) => each.name === person))
      throw badSetting('folders', `names "${name}", whom the hub does not list`, `里的“${name}”不在中枢的名单里`);
    if (folders.has(person)) throw badSetting('folders', `lists "${name}" twice`, `里“${name}”出现了两次`);
    const folder = pathSetting(row.folder, 'folders');
    const nested = (other: string): boolean => other !== folder && (isWithin(other, folder) || isWithin(folder, other));
    if (folder === '/' || [...folders.values()].some(nested)) {
      throw badSetting(
        'folders',
        `gives "${name}" the whole drive, or a folder inside or around another person's`,
        `里“${name}”的文件夹是整个网盘，或与别人的文件夹互相包含`,
      );
    }
    folders.set(person, folder);
  }
  return folders;
}
