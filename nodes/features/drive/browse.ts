import * as Type from '@sinclair/typebox';
import type { Item } from '../../connectors/drives/drive.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { defineReadTool, type Context } from '../../core/gate/tool.ts';
import { causeOf, Refusal } from '../../lib/fault.ts';
import { Arguments } from '../../lib/schema.ts';
import { valuesAndFaults } from '../../lib/settle.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { isVisible, type Drive, type Drives, type ShownDriveItem } from './drives.ts';

const PAGE = 50;

const DRIVE_ARGUMENT = Type.Optional(
  Type.String({ minLength: 1, description: "A drive's name. Left out, all of them." }),
);

export const ITEM_ID = Type.String({ maxLength: 40, description: 'An id from drive_search or drive_browse.' });

/** Reads several drives at once. Throws when none of them answers. */
async function readDrives(
  chosen: readonly Drive[],
  read: (drive: Drive) => Promise<Item[]>,
  context: Context,
): Promise<{ found: { drive: Drive; item: Item; rank: number }[]; problems: Text[] }> {
  const { values, faults } = await valuesAndFaults(
    chosen.map(async (drive) =>
      (await read(drive))
        .filter((item) => isVisible(drive, item, context))
        .map((item, rank) => ({ drive, item, rank })),
    ),
  );
  return { found: values.flat().sort((a, b) => a.rank - b.rank), problems: faults.map(causeOf) };
}

function pageOf(
  drives: Drives,
  { found, problems }: Awaited<ReturnType<typeof readDrives>>,
  context: Context,
  offset = 0,
): Outcome<ShownDriveItem[]> {
  const data = found.slice(offset, offset + PAGE).map(({ drive, item }) => drives.show(drive, item, context));
  const total = found.length;
  const summary = total === 0 ? t('drive.foundNothing') : t('drive.found', { n: total });
  return { status: problems.length > 0 ? 'partial' : 'done', summary: sentences(summary, ...problems), data, total };
}

export const driveSearch = defineReadTool({
  name: 'drive_search',
  description: `Searches the cloud drives by name, and gives the first ${PAGE} results with ids for drive_browse and drive_save.`,
  effect: 'read',
  schema: Arguments({ query: Type.String({ pattern: '\\S', maxLength: 200 }), drive: DRIVE_ARGUMENT }),
  async run({ query, drive }, context, { drives }: { drives: Drives }) {
    const all = drives.select(drive);
    // A family member searches only the drives that they can save to.
    const { ownOnly, person } = context.principal;
    const usable = all.filter(({ folders }) => !ownOnly || folders.has(person?.name ?? ''));
    if (usable.length === 0) throw new Refusal('no_drive', t('drive.noDriveForYou'));
    return pageOf(drives, await readDrives(usable, ({ client }) => client.search(query.trim()), context), context);
  },
});

export const driveBrowse = defineReadTool({
  name: 'drive_browse',
  description: `Lists a folder or share, ${PAGE} items at a time. Without an id, lists the top of the drives that have one.`,
  effect: 'read',
  schema: Arguments({
    id: Type.Optional(ITEM_ID),
    drive: DRIVE_ARGUMENT,
    offset: Type.Optional(Type.Integer({ minimum: 0 })),
  }),
  async run({ id, drive: name, offset }, context, { drives }: { drives: Drives }) {
    if (id === undefined) {
      const top = async ({ client, searchIn }: Drive): Promise<Item[]> => (searchIn ? client.list(searchIn) : []);
      return pageOf(drives, await readDrives(drives.select(name), top, context), context, offset);
    }
    const { drive, item } = drives.get(id, context);
    const { isFolder, address } = item;
    if (!isFolder || address === null) throw new Refusal('not_a_folder', t('drive.notAFolder'));
    return pageOf(drives, await readDrives([drive], ({ client }) => client.list(address), context), context, offset);
  },
});
