import { randomBytes } from 'node:crypto';
import type { DriveClient, Item } from '../../connectors/drives/drive.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { Cancel } from '../../lib/clock.ts';
import { Refusal } from '../../lib/fault.ts';
import { isWithin } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { Queues } from '../../lib/queues.ts';
import { RecentMap } from '../../lib/recent.ts';
import { Registry } from '../../lib/registry.ts';
import { scrubLinks } from '../../lib/scrub.ts';
import { t } from '../../locales/text.ts';

export interface Drive {
  name: string;
  client: DriveClient;
  /** The folder that may be searched and browsed. `undefined` for a drive that searches public shares. */
  searchIn: string | undefined;
  /** Each person's one folder, by name. */
  folders: ReadonlyMap<string, string>;
  /** Aborts when its node closes. */
  closing: AbortSignal;
}

/** An item as a tool returns it. `id` stands in for the path or link, which only flows see. */
export interface ShownDriveItem extends Omit<Item, 'address'> {
  id: string;
  drive: string;
  address?: string | null;
}

const MOST_SHOWN = 5000;

export const titleOf = (item: Item): string => plain(scrubLinks(item.title));

/** The folders that a caller may not see: for a family member, those of other people. */
export function forbiddenFolders({ folders }: Drive, { principal }: Context): string[] {
  const own = folders.get(principal.person?.name ?? '');
  return principal.ownOnly ? [...folders.values()].filter((folder) => folder !== own) : [];
}

export function isVisible(drive: Drive, { address }: Item, context: Context): boolean {
  if (drive.searchIn === undefined) return true;
  if (address === null || !isWithin(address, drive.searchIn)) return false;
  return !forbiddenFolders(drive, context).some((folder) => isWithin(address, folder));
}

export const unknownItem = (): Refusal => new Refusal('unknown_item', t('drive.unknownItem'));

/** A hub's drives, and the items that were shown lately. */
export class Drives {
  /** One save at a time on each drive, so that two saves cannot both find the same name free. */
  readonly saves = new Queues();
  readonly #drives = new Registry<Drive>('drive', t('drive.drive'));
  readonly #shown = new RecentMap<string, { drive: string; item: Item }>(MOST_SHOWN);

  add(drive: Drive): Cancel {
    return this.#drives.add(drive.name, drive);
  }

  /** The drive with this name, or all drives if none is given. Throws if there is no such drive. */
  select(name: string | undefined): [Drive, ...Drive[]] {
    return this.#drives.select(this.#drives.all().length > 0 ? name : undefined);
  }

  show({ name: drive }: Drive, item: Item, { trusted }: Context): ShownDriveItem {
    const id = `d-${randomBytes(6).toString('hex')}`;
    this.#shown.set(id, { drive, item });
    const { sizeBytes, isFolder, address } = item;
    return { id, title: titleOf(item), sizeBytes, isFolder, drive, ...(trusted && { address }) };
  }

  /** An item outside the caller's view is unknown, exactly like one that was never shown. */
  get(id: string, context: Context): { drive: Drive; item: Item } {
    const shown = this.#shown.get(id);
    const [drive] = this.select(shown?.drive);
    if (shown && isVisible(drive, shown.item, context)) return { drive, item: shown.item };
    throw unknownItem();
  }
}
