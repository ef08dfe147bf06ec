import { sentences } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import type { Downloader, ReadBack } from '../../connectors/downloaders/downloader.ts';
import { findEntry } from '../../connectors/downloaders/snapshot.ts';
import { addAt, placeTorrentFile, type Placement } from '../../files/adding.ts';
import { placeMagnet } from '../../files/magnets.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Context, Outcome } from '../../core/gate/tool.ts';
import type { Reservation } from '../torrents/holdings.ts';
import { admit, isLimited, surveyPlace } from '../quotas/admission.ts';
import { toTorrent } from '../torrents/view.ts';
import type { Workshop } from '../workshop.ts';
import { titleOf, type Content, type SourceArgs } from './content.ts';
import { destinationOf, type Destination } from './destination.ts';

export interface AddArgs extends SourceArgs {
  release?: string;
  downloader?: string;
  quota?: string;
  folder?: string;
  labels?: string[];
  paused?: boolean;
}

interface Add extends Destination {
  downloader: Downloader;
  args: AddArgs;
  content: Content;
}

function duplicateRefusal({ books }: Workshop, { downloader, content }: Add): Outcome | undefined {
  const { name, snapshot } = downloader;
  if (!findEntry(snapshot, content.ids) && !books.isBeingAdded({ downloader: name, ids: content.ids }))
    return undefined;
  const { en, zh } = titleOf(content);
  return refused('duplicate', `${name} already has ${en}.`, `${name} 里已经有 ${zh}。`);
}

function findPlace({ inventory }: Workshop, add: Add): Promise<Placement> {
  const { downloader, folder, args, content } = add;
  const { ids, name, source } = content;
  const asked = { downloader, ids, destination: { folder, labels: args.labels ?? [] } };
  if ('file' in source) return placeTorrentFile(inventory, { ...asked, torrent: source.file });
  return placeMagnet(inventory, { ...asked, name, start: !args.paused, awaitsQuota: isLimited(add) });
}

function outcomeOf(workshop: Workshop, add: Add, { subfolder }: Placement, back: ReadBack, context: Context): Outcome {
  const { downloader, args, content } = add;
  const title = titleOf(content);
  const entry = findEntry(back.snapshot, content.ids);
  if (!entry) {
    const summary = words(
      `${title.en} was sent to ${downloader.name}, but has not appeared there.`,
      `${title.zh}已发给 ${downloader.name}，但还没有出现。`,
    );
    return {
      status: 'unknown',
      code: back.fault?.code ?? 'not_applied',
      summary: sentences(summary, back.fault?.text),
    };
  }
  const summary = sentences(
    words(
      `Added ${title.en}${args.paused ? ', paused' : ''}.`,
      `已添加 ${title.zh}${args.paused ? '，处于暂停状态' : ''}。`,
    ),
    subfolder !== undefined &&
      words(
        `It went into the subfolder ${subfolder}, so that it overwrites no other file.`,
        `它被放入子文件夹 ${subfolder}，以免覆盖其他文件。`,
      ),
  );
  return { status: 'done', summary, data: [toTorrent(workshop, { downloader, entry }, context.trusted)] };
}

async function reserveAndSend(workshop: Workshop, add: Add, placement: Placement, context: Context): Promise<Outcome> {
  const { books, inventory } = workshop;
  const { downloader, quota, args, content } = add;
  const { ids, source, size } = content;
  const folder = placement.subfolder === undefined ? add.folder : placement.destination.folder;
  const place = await surveyPlace(workshop, downloader, quota, folder);
  // From here to the reservation nothing is awaited, so no other add can take the same room.
  const duplicate = duplicateRefusal(workshop, add);
  if (duplicate) return duplicate;
  const bytes = admit(workshop, place, content, context);
  if (typeof bytes !== 'number') {
    const { en, zh } = titleOf(content);
    return { ...bytes, summary: sentences(words(`${en} was not added.`, `${zh}未添加。`), bytes.summary) };
  }
  const { paused = false, minSeedSeconds } = args;
  const reservation: Reservation = {
    downloader: downloader.name,
    ids,
    name: content.name ?? '',
    owner: context.principal.person?.name ?? null,
    quota: quota?.name ?? null,
    folder: folder ?? null,
    bytes,
    minSeedSeconds,
    ...(size.bytes === null && isLimited(place) && { magnet: 'awaited', start: !paused }),
  };
  books.reserve(reservation);
  const order = { ...placement.destination, source, ids, paused, stopAtMetadata: 'magnet' in source };
  const back = await addAt(inventory, downloader, order, placement).catch((error: unknown) => {
    books.settle(reservation, 'failed');
    throw error;
  });
  books.settle(reservation, findEntry(back.snapshot, ids) ?? 'unknown');
  return outcomeOf(workshop, add, placement, back, context);
}

/** Adds a torrent where it overwrites nothing, within its quota and the free-space floor. */
export async function sendAdd(workshop: Workshop, args: AddArgs, content: Content, context: Context): Promise<Outcome> {
  const destination = destinationOf(workshop.quotas, args, context);
  const [downloader] = workshop.fleet.select(args.downloader);
  const add = { ...destination, downloader, args, content };
  await downloader.fresh();
  const duplicate = duplicateRefusal(workshop, add);
  if (duplicate) return duplicate;
  // Hashing files that are in the way can take minutes, so it holds no lock.
  const placement = await downloader.lock.inOrder(findPlace(workshop, add), workshop.clock);
  try {
    return await downloader.lock.shared(() => reserveAndSend(workshop, add, placement, context));
  } finally {
    workshop.inventory.claims.release(placement.claim);
  }
}
