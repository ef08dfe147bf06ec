import { isAbsolute, isTricky, tidyPath } from '../../lib/paths.ts';
import { badSetting, rowsSetting, textSetting } from '../../lib/settings.ts';
import type { PathMapping } from '../../connectors/downloaders/path-map.ts';

/** Windows' "Copy as path" puts quotes around it. */
const textOf = (value: unknown): string => textSetting(value)?.replace(/^(["'])(.*)\1$/, '$2') ?? '';

function fullPath(text: string, setting: string): string {
  if (isAbsolute(text) && !isTricky(text)) return tidyPath(text);
  throw badSetting(setting, 'must be a full path, without "~" or ".."', '必须是完整路径，不能使用“~”或“..”');
}

/** The downloader node's `paths`. Blank rows are left out. */
export function pathsSetting(value: unknown): PathMapping[] {
  const mappings = new Map<string, string>();
  for (const [index, row] of rowsSetting(value, 'paths').entries()) {
    const [remoteText, localText] = [textOf(row.remote), textOf(row.local)];
    if (remoteText === '' && localText === '') continue;
    const setting = `paths[${index + 1}]`;
    const [remote, local] = [fullPath(remoteText, `${setting}.remote`), fullPath(localText, `${setting}.local`)];
    if ((mappings.get(remote) ?? local) !== local)
      throw badSetting(`${setting}.remote`, 'is already mapped to another folder', '已经映射到了另一个文件夹');
    mappings.set(remote, local);
  }
  return Array.from(mappings, ([remote, local]) => ({ remote, local }));
}
