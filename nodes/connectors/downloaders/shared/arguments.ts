import { Fault, Refusal } from '../../../lib/fault.ts';
import { isAbsolute, joinPath, tidyPath } from '../../../lib/paths.ts';
import { t } from '../../../locales/text.ts';
import { isId, type AddOrder, type LabelChange } from '../contract.ts';
import { badReply, type ClientAtHost } from './faults.ts';

/** Every id for a client must pass through here: clients take a blank, a missing list or `all` to mean every torrent. */
export function checkedIds(ids: readonly string[]): string[] {
  // Spreading turns the holes of a sparse array, which `every` skips, into `undefined`.
  if (Array.isArray(ids) && [...ids].every(isId)) return [...new Set(ids.map(checkedId))];
  throw badId();
}

export function checkedId(id: string): string {
  if (isId(id)) return id.toLowerCase();
  throw badId();
}

const badId = (): Fault => new Fault('bad_id', t('downloaders.badId'));

/** qBittorrent reads each line as another link to fetch, and Transmission reads anything else as a path on its disk. */
export function checkedMagnet(magnet: string): string {
  if (/^magnet:\?\P{Cc}+$/iu.test(magnet)) return magnet.replace(/^magnet/i, 'magnet');
  throw new Fault('rejected', t('downloaders.notAMagnet'));
}

/** qBittorrent would split a label at a comma; Transmission refuses it, on 3.00 only after the torrent is added. */
export function checkedLabels(labels: readonly string[]): string[] {
  const tidy = [...new Set(labels.map((label) => label.trim()).filter(Boolean))];
  if (!tidy.some((label) => /[,\p{Cc}]/u.test(label))) return tidy;
  throw new Fault('rejected', t('downloaders.badLabel'));
}

export function checkedChange(change: LabelChange): { add: string[]; remove: string[] } {
  const add = checkedLabels(change.add ?? []);
  return { add, remove: checkedLabels(change.remove ?? []).filter((label) => !add.includes(label)) };
}

/** qBittorrent's own rule. A slash makes a subcategory, and the name may become a folder's. */
export function checkedCategory(category: string): string {
  const isName = (part: string): boolean => !/^\.{0,2}$|[\\\p{Cc}]/u.test(part);
  if (category === '' || category.split('/').every(isName)) return category;
  throw new Refusal('bad_arguments', t('controls.badCategory'));
}

/** Clients differ on what a relative or empty folder is relative to. */
export function checkedFolder(folder: string): string {
  if (isAbsolute(folder) && !/\p{Cc}/u.test(folder)) return tidyPath(folder);
  throw new Fault('rejected', t('downloaders.relativeFolder'));
}

/** A relative folder lies under the default one, as on qBittorrent. */
export async function resolveFolder(
  server: ClientAtHost,
  folder: string,
  defaultFolder: () => Promise<string | null>,
): Promise<string> {
  if (isAbsolute(folder)) return tidyPath(folder);
  const home = await defaultFolder();
  if (!home) throw badReply(server);
  return joinPath(home, folder);
}

/** A rough test of the bytes is enough, since it only decides which refusal is given. */
export function isV2Only(source: AddOrder['source']): boolean {
  if ('magnet' in source) return /urn:btmh:/i.test(source.magnet) && !/urn:btih:/i.test(source.magnet);
  return source.file.includes('12:meta versioni2e') && !source.file.includes('6:pieces');
}
