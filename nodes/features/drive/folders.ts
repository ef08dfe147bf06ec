import { isPlainPath } from '../../connectors/drives/drive.ts';
import type { Person } from '../../core/people.ts';
import { isWithin } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { badSetting, rowsSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';

export function pathSetting(value: unknown, setting: string): string {
  const path = textSetting(value)?.replace(/(?<=.)\/$/, '') ?? '';
  if (isPlainPath(path)) return path;
  throw badSetting(setting, t('drive.notAFullPath'));
}

/** Reads the table of each person's one folder. */
export function readFolders(saved: unknown, people: readonly Person[]): Map<string, string> {
  const folders = new Map<string, string>();
  for (const row of rowsSetting(saved, 'folders')) {
    const person = textSetting(row.person) ?? '';
    const name = plain(person, 60);
    if (!people.some((each) => each.name === person)) throw badSetting('folders', t('drive.unknownPerson', { name }));
    if (folders.has(person)) throw badSetting('folders', t('drive.personTwice', { name }));
    const folder = pathSetting(row.folder, 'folders');
    const nested = (other: string): boolean => other !== folder && (isWithin(other, folder) || isWithin(folder, other));
    if (folder === '/' || [...folders.values()].some(nested))
      throw badSetting('folders', t('drive.foldersOverlap', { name }));
    folders.set(person, folder);
  }
  return folders;
}
