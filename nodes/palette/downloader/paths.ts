import type { PathMapping } from '../../connectors/downloaders/path-map.ts';
import { isAbsolute, isUnsafePath, tidyPath } from '../../lib/paths.ts';
import { badSetting, rowsSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';

/** Windows' "Copy as path" puts quotes around it. */
export const textOf = (value: unknown): string => textSetting(value)?.replace(/^(["'])(.*)\1$/, '$2') ?? '';

export function fullPath(text: string, setting: string): string {
  if (isAbsolute(text) && !isUnsafePath(text)) return tidyPath(text);
  throw badSetting(setting, t('nodes.notPlainFullPath'));
}

/** The downloader node's `paths`. Blank rows are left out. */
export function pathsSetting(value: unknown): PathMapping[] {
  const mappings = new Map<string, string>();
  for (const [index, row] of rowsSetting(value, 'paths').entries()) {
    const [remoteText, localText] = [textOf(row.remote), textOf(row.local)];
    if (remoteText === '' && localText === '') continue;
    const setting = `paths[${index + 1}]`;
    const [remote, local] = [fullPath(remoteText, `${setting}.remote`), fullPath(localText, `${setting}.local`)];
    if ((mappings.get(remote) ?? local) !== local) throw badSetting(`${setting}.remote`, t('nodes.mappedTwice'));
    mappings.set(remote, local);
  }
  return Array.from(mappings, ([remote, local]) => ({ remote, local }));
}
