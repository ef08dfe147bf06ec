import { countSetting, sizeSetting, textSetting } from '../../lib/settings.ts';

/** The node's settings as a tool's arguments. With `untilFree`, they are those of `listUntilFree`. */
export function listArguments(config: Record<string, unknown>, downloader: string) {
  const untilFree = textSetting(config.untilFree);
  const limit = countSetting(config.limit, 'limit', 1);
  sizeSetting(config.untilFree, 'untilFree');
  return { downloader, sortBy: textSetting(config.sortBy), limit, ...(untilFree !== undefined && { untilFree }) };
}
