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
import { words } from '../../lib/words.ts';
import { sentences } from '../../locales/text.ts';
import type { Quotas } from '../quotas/quotas.ts';
import { ITEM_ID } from './browse.ts';
import { closedTo, isVisible, titleOf, unknownItem, type Drive, type Drives } from './drives.ts';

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
  const name = plain(drive.name, 60);
  if (folder === undefined) {
    throw new Refusal(
      'no_folder',
      `The drive ${name} has no folder for this person.`,
      `网盘 ${name} 没有为此人设置文件夹。`,
    );
  }
  if (!isVisible(drive, item, context)) throw unknownItem();
  if ([folder, ...closedTo(drive, context)].some((each) => isWithin(each, item.address))) {
    throw new Refusal(
      'not_savable',
      "That folder holds somebody's own folder, so pick something inside it.",
      '这个文件夹包含某人的专属文件夹，请选择它里面的内容。',
    );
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

/** Whoever asked was told that it is on its way and may never mention it again, so the owner hears if it fails. */
async function follow({ clock, alerts }: DriveParts, drive: Drive, work: SaveWork, saving: Saving): Promise<void> {
  if (saving.state !== 'copying') return;
  for (const end = clock.steady() + DAY; clock.steady() < end;) {
    await sleep(clock, MINUTE, drive.closing);
    if (drive.closing.aborted) return;
    const state = await saving.progress().catch(() => 'copying');
    if (state === 'saved') return;
    if (state === 'failed') break;
  }
  const [title, person, name] = [titleOf(work.item), plain(work.person, 60), plain(drive.name, 60)];
  const summary = words(
    `Copying ${title} for ${person} on the drive ${name} failed or did not end; see its task list.`,
    `在网盘 ${name} 上为 ${person} 复制 ${title} 失败或一直没有结束，请查看它的任务列表。`,
  );
  alerts.send({ event: 'drive', summary });
}

function outcomeOf({ drive, item }: SaveWork, { state }: Saving): Outcome {
  const title = titleOf(item);
  const summary = {
    saved: words(`Saved ${title} to the drive.`, `已把 ${title} 存入网盘。`),
    copying: words(`${title} is being copied to the drive.`, `正在把 ${title} 复制到网盘。`),
    already_there: words(
      `${title} is already in the folder, and was left as it is.`,
      `文件夹里已有 ${title}，未作改动。`,
    ),
  }[state];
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
    const { drive, item: found } = parts.drives.take(id, context);
    const { kind, person: own } = context.principal;
    if (kind !== 'flow' && named !== undefined && named !== own?.name)
      throw new Refusal('not_allowed', 'You can only save into your own folder.', '只能存入你自己的文件夹。');
    if (found.address === null) {
      throw new Refusal(
        'not_savable',
        'A single file of a share cannot be saved; save the folder that it is in.',
        '不能单独转存分享里的一个文件，请转存它所在的文件夹。',
      );
    }
    const item = { ...found, address: found.address };
    const person = own?.name ?? named ?? '';
    const folder = destination(drive, item, person, context);
    const quota = parts.quotas.find(own?.quota);
    const sizeBytes = quota ? await measure(drive, item) : item.sizeBytes;
    if (quota && (sizeBytes ?? Infinity) > quota.maxItemBytes) {
      const most = formatSize(quota.maxItemBytes);
      throw new Refusal(
        'too_big',
        `It is too big, or has too many folders to measure; one item may be ${most} at most.`,
        `它太大了，或文件夹多到无法统计；单个最多 ${most}。`,
      );
    }
    const [title, whose, where] = [titleOf(item), plain(person, 60), plain(drive.name, 60)];
    const size = sizeBytes === null ? '' : ` (${formatSize(sizeBytes)})`;
    return {
      action: words(
        `Save ${title}${size} into ${whose}'s folder on ${where}`,
        `把 ${title}${size} 存入 ${whose} 在 ${where} 的文件夹`,
      ),
      subject: title,
      work: { drive: drive.name, item, person, folder },
    };
  },

  async run(work: SaveWork, context, parts) {
    const [drive] = parts.drives.select(work.drive);
    const person = context.principal.kind === 'flow' ? work.person : context.principal.person?.name;
    if (destination(drive, work.item, person, context) !== work.folder)
      throw new Refusal(
        'changed',
        'The folder changed after the request, so nothing was saved.',
        '请求之后文件夹变了，没有保存。',
      );
    try {
      const saving = await parts.drives.saves.add(drive.name, () => drive.client.save(work.item, work.folder));
      follow(parts, drive, work, saving).catch(parts.report);
      return outcomeOf(work, saving);
    } catch (error) {
      const code = codeOf(error);
      if (code !== 'timeout' && code !== 'closed') throw error;
      const lead = words('It is unknown whether it was saved:', '不确定是否已保存：');
      return { status: 'unknown', code, summary: sentences(lead, causeOf(error)) };
    }
  },

  renameWork: (work, { people }) => ({ ...work, person: renamed(work.person, people) }),
});
