import { family } from '../../features/family/index.ts';
import type { OrphanSettings } from '../../features/orphans/folders.ts';
import { MOST_ORPHANS_IN_A_PLAN } from '../../features/orphans/plan.ts';
import type { Hub } from '../../hub.ts';
import { parseJson } from '../../lib/json.ts';
import { isAbsolute, parentOf, tidyPath } from '../../lib/paths.ts';
import { badSetting, countSetting, durationSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { RunningNode } from '../kit/define.ts';
import { savedNodes } from '../kit/deployed-nodes.ts';
import { typeOf } from '../kit/form.ts';
import { fullPath, textOf } from './paths.ts';

/** An array, JSON of one, or lines. A name may hold a comma, so that alone parts nothing. */
function linesOf(value: unknown, setting: string): string[] {
  const parsed = (typeof value === 'string' ? parseJson(value) : undefined) ?? value;
  const lines: unknown[] = Array.isArray(parsed) ? parsed : [value];
  if (lines.some((line) => typeof line === 'object')) throw badSetting(setting, t('common.notAList'));
  return lines.flatMap((line) => textSetting(line)?.split(/\s*[\r\n]\s*/) ?? []);
}

/** A comma or semicolon before the start of another full path. */
const BETWEEN_PATHS = /\s*[,，、;；]\s*(?=["']?(?:\/|\\\\|[a-z]:[\\/])|$)/i;

function foldersSetting(value: unknown): string[] {
  const texts = linesOf(value, 'orphanFolders').flatMap((line) => line.split(BETWEEN_PATHS).map(textOf));
  const folders = texts.filter(Boolean).map((text, index) => {
    const setting = `orphanFolders[${index + 1}]`;
    const folder = fullPath(text, setting);
    if (parentOf(folder) === undefined && !folder.startsWith('//'))
      throw badSetting(setting, t('orphans.notWholeDisk'));
    return folder;
  });
  return [...new Set(folders)];
}

export function orphanSettingsOf(config: Record<string, unknown>): OrphanSettings {
  const cap = countSetting(config.orphanCap, 'orphanCap', 1) ?? 0;
  if (cap > MOST_ORPHANS_IN_A_PLAN)
    throw badSetting('orphanCap', t('orphans.capTooHigh', { most: MOST_ORPHANS_IN_A_PLAN }));
  return {
    folders: foldersSetting(config.orphanFolders),
    graceMs: durationSetting(config.orphanAge, 'orphanAge') ?? 0,
    exclusions: linesOf(config.orphanExclude, 'orphanExclude'),
    cap,
  };
}

/** What other nodes say, read at each scan, since a deploy can change them and leave this one running. */
export function neighboursOf(
  { RED, node, config }: RunningNode,
  hub: Hub,
  name: string,
): Pick<OrphanSettings, 'libraries' | 'disabledDownloaders'> {
  return {
    // A library holds its films whether or not its node runs. One that runs has its variables filled in.
    libraries() {
      const type = typeOf({ name: 'family-request' });
      const saved = savedNodes(RED).filter((each) => each.type === type && each.downloader === node.id);
      const running = [undefined, ...saved.map(({ id }) => String(id))].flatMap((id) =>
        Object.values(hub.features.use(family).family.configFor({ node: id, downloader: name })?.libraries ?? {}),
      );
      const paths = [...running, ...saved.flatMap((each) => [each.filmLibrary, each.seriesLibrary, each.musicLibrary])];
      return paths.map(textOf).filter(isAbsolute).map(tidyPath);
    },
    disabledDownloaders() {
      const nodes = savedNodes(RED);
      const disabledFlows = new Set<unknown>(nodes.filter(({ disabled }) => disabled === true).map(({ id }) => id));
      return nodes
        .filter((each) => each.type === node.type && each.hub === config.hub)
        .filter(({ d, z }) => d === true || disabledFlows.has(z))
        .map((each) => textSetting(each.name) ?? textSetting(each.kind) ?? String(each.id));
    },
  };
}
