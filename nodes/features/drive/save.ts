import * as Type from '@sinclair/typebox';
import type { Item, Saving } from '../../connectors/drives/drive.ts';
import type { Needs } from '../../core/features/feature.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { defineWriteTool, type Context } from '../../core/gate/tool.ts';
import { sleep } from '../../lib/clock.ts';
import { causeOf, codeOf, Refusal } from '../../lib/fault.ts';
import { isWithin } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { renamed } from '../../lib/row-ids.ts';
import { Arguments } from '../../lib/schema.ts';
import { DAY, formatSize, MINUTE } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import type { Quotas } from '../quotas/quotas.ts';
import { ITEM_ID } from './browse.ts';
import { forbiddenFolders, isVisible, titleOf, unknownItem, type Drive, type Drives } from './drives.ts';

type DriveParts = Needs<'alerts'> & { drives: Drives; quotas: Quotas };

type Savable = Item & { address: string };

interface SaveWork {
  drive: string;
  item: Savable;
  person: string;
  folder: string;
}

/** Measuring a folder takes one request for each folder in it. */
const MOST_FOLDERS_MEASURED = 30;

/** The only place that this call may write to. Throws unless the item can go there. */
function destination(drive: Drive, item: Savable, person: string | undefined, context: Context): string {
  const folder = drive.folders.get(person ?? '');
  if (folder === undefined) throw new Refusal('no_folder', t('drive.noFolder', { drive: plain(drive.name, 60) }));
  if (!isVisible(drive, item, context)) throw unknownItem();
  if ([folder, ...forbiddenFolders(drive, context)].some((each) => isWithin(each, item.address))) {
    throw new Refusal('not_savable', t('drive.holdsPersonalFolder'));
  }
  return folder;
}

/** The size of everything in an item, or `null` when there are too many folders to tell. */
async function measure({ client }: Drive, top: Item): Promise<number | null> {
  const items = [top];
  let folders = 0;
  for (const { isFolder, address } of items) {
    if (!isFolder) continue;
    if (address === null || (folders += 1) > MOST_FOLDERS_MEASURED) return null;
    for (const item of await client.list(address)) items.push(item);
  }
  return items.reduce((sum, { sizeBytes }) => sum + (sizeBytes ?? 0), 0);
}

/** Alerts the owner if a copy fails later, since the requester was only told that it had started. */
async function alertIfCopyFails(
  { clock, alerts }: DriveParts,
  drive: Drive,
  work: SaveWork,
  saving: Saving,
): Promise<void> {
  if (saving.state !== 'copying') return;
  for (const end = clock.steady() + DAY; clock.steady() < end;) {
    await sleep(clock, MINUTE, drive.closing);
    if (drive.closing.aborted) return;
    const state = await saving.progress().catch(() => 'copying');
    if (state === 'saved') return;
    if (state === 'failed') break;
  }
  const summary = t('drive.copyFailed', {
    title: titleOf(work.item),
    person: plain(work.person, 60),
    drive: plain(drive.name, 60),
  });
  alerts.send({ event: 'drive', summary });
}

function outcomeOf({ drive, item }: SaveWork, { state }: Saving): Outcome {
  const title = titleOf(item);
  const summary = t(state === 'already_there' ? 'drive.alreadyThere' : `drive.${state}`, { title });
  return { status: 'done', summary, data: { title, drive, state } };
}

export const driveSave = defineWriteTool({
  name: 'drive_save',
  description: "Saves an item from drive_search or drive_browse into the person's own folder. It never overwrites.",
  effect: 'write',
  schema: Arguments({
    id: ITEM_ID,
    person: Type.Optional(Type.String({ description: 'Only for a flow with no sender: whose folder.' })),
  }),

  async plan({ id, person: named }, context, parts: DriveParts) {
    const { drive, item: found } = parts.drives.get(id, context);
    const { kind, person: own } = context.principal;
    if (kind !== 'flow' && named !== undefined && named !== own?.name)
      throw new Refusal('not_allowed', t('drive.ownFolderOnly'));
    if (found.address === null) {
      throw new Refusal('not_savable', t('drive.singleSharedFile'));
    }
    const item = { ...found, address: found.address };
    const person = own?.name ?? named ?? '';
    const folder = destination(drive, item, person, context);
    const quota = parts.quotas.find(own?.quota);
    const sizeBytes = quota ? await measure(drive, item) : item.sizeBytes;
    if (quota && (sizeBytes ?? Infinity) > quota.maxItemBytes)
      throw new Refusal('too_big', t('drive.tooBig', { limit: formatSize(quota.maxItemBytes) }));
    const title = titleOf(item);
    const size = sizeBytes === null ? 'none' : formatSize(sizeBytes);
    return {
      action: t('drive.saveAction', { title, size, person: plain(person, 60), drive: plain(drive.name, 60) }),
      subject: title,
      work: { drive: drive.name, item, person, folder },
    };
  },

  async run(work: SaveWork, context, parts) {
    const [drive] = parts.drives.select(work.drive);
    const person = context.principal.kind === 'flow' ? work.person : context.principal.person?.name;
    if (destination(drive, work.item, person, context) !== work.folder)
      throw new Refusal('changed', t('drive.folderChanged'));
    try {
      const saving = await parts.drives.saves.add(drive.name, () => drive.client.save(work.item, work.folder));
      alertIfCopyFails(parts, drive, work, saving).catch(parts.report);
      return outcomeOf(work, saving);
    } catch (error) {
      const code = codeOf(error);
      if (code !== 'timeout' && code !== 'closed') throw error;
      return { status: 'unknown', code, summary: sentences(t('drive.saveUncertain'), causeOf(error)) };
    }
  },

  renameWork: (work, { people }) => ({ ...work, person: renamed(work.person, people) }),
});
