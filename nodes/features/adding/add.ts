import { plain } from '../../lib/plain.ts';
import { sentences } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { outcomeOfError, refused } from '../../core/gate/answers.ts';
import {
  objectSchema,
  type Context,
  type Draft,
  type Outcome,
  type ReadTool,
  type WriteTool,
} from '../../core/gate/tool.ts';
import type { QuotaUse } from '../quotas/quotas.ts';
import { admit, surveyPlace } from '../quotas/admission.ts';
import type { Workshop } from '../workshop.ts';
import { argsOf, contentAtHand, Contents, SOURCE_PROPERTIES, titleOf, type Content } from './content.ts';
import { destinationOf } from './destination.ts';
import { sendAdd, type AddArgs } from './send.ts';

/** What a look ahead at an add found out. */
export interface Check {
  learned: { title: string | null; infohash: string | null; sizeBytes: number | null };
  quota?: QuotaUse;
  /** When the quota is full: the oldest finished torrents that would make room. */
  candidates?: Torrent[];
}

/** How feeds follow what becomes of their links. A link that came from no feed is of no interest to it. */
export interface LinkWitness {
  cookieFor(link: string): string | undefined;
  /** A check or an add of this link has begun. */
  taken(link: string): void;
  /** Whether a feed has already led to this torrent by another link. */
  repeats(link: string, ids: readonly string[]): boolean;
  /** A check has said yes. */
  passed(link: string): void;
  /** An add has ended, or a check has said no. */
  ended(link: string, outcome: Outcome): void;
}

const name = (description: string): Record<string, unknown> => ({
  type: 'string',
  minLength: 1,
  maxLength: 1000,
  description,
});

const SCHEMA = objectSchema({
  ...SOURCE_PROPERTIES,
  release: name("A release's id from a search, in place of a link."),
  downloader: name("A downloader's name. Left out, the first."),
  quota: name("A quota's name. A person's own quota comes first."),
  folder: name("A folder inside the quota's; for flows and owners, any full path."),
  labels: { type: 'array', maxItems: 20, items: { type: 'string', pattern: '^[^,\\u0000-\\u001f]{1,100}$' } },
  paused: { type: 'boolean' },
  minSeedSeconds: { type: 'number', minimum: 0, description: 'The seed time that the tracker asks for.' },
});

/** `torrent_add`, and the look ahead at it that quota-guard routes by. */
export function addTools(workshop: Workshop, witness: LinkWitness): [WriteTool<AddArgs, AddArgs>, ReadTool<AddArgs>] {
  const { fleet, quotas } = workshop;
  const contents = new Contents(workshop);

  /** Reads the link and runs the step, telling the witness. A fault becomes the outcome. */
  const witnessed = async (
    args: AddArgs,
    step: (content: Content) => Promise<Outcome>,
    isFinal: boolean,
  ): Promise<Outcome> => {
    const { link = '' } = args;
    const attempt = async (): Promise<Outcome> => {
      witness.taken(link);
      const content = await contents.read(args, witness.cookieFor(link));
      if (!witness.repeats(link, content.ids)) return step(content);
      const { en, zh } = titleOf(content);
      return refused('duplicate', `A feed has already brought ${en}.`, `订阅之前已经带来过 ${zh}。`);
    };
    const outcome = await attempt().catch(outcomeOfError);
    if (isFinal || outcome.status !== 'done') {
      contents.forget(args);
      witness.ended(link, outcome);
    } else witness.passed(link);
    return outcome;
  };

  const check = async (args: AddArgs, content: Content | undefined, context: Context): Promise<Outcome> => {
    const { quota, folder } = destinationOf(quotas, args, context);
    const [downloader] = fleet.select(args.downloader);
    await downloader.fresh();
    const place = await surveyPlace(workshop, downloader, quota, folder);
    const size = content?.size ?? { bytes: null, hint: args.sizeBytes ?? null };
    const bytes = admit(workshop, place, content ?? { size, ids: [], name: null }, context);
    const { en, zh } = titleOf(content, args.link);
    const learned = {
      title: content?.name ?? null,
      infohash: content?.ids[0] ?? null,
      sizeBytes: size.bytes ?? size.hint,
    };
    const data: Check = { learned, ...(place.quota && { quota: quotas.use(place.quota) }) };
    if (typeof bytes === 'number')
      return { status: 'done', summary: words(`There is room for ${en}.`, `放得下 ${zh}。`), data };
    const summary = sentences(words(`${en} does not fit.`, `${zh}放不下。`), bytes.summary);
    return { ...bytes, summary, data: { ...data, ...(bytes.data as object | undefined) } };
  };

  // A link is not fetched yet: an agent's request must reach no server before a person approves it.
  const draft = ({ release: id, ...given }: AddArgs, context: Context): Draft<AddArgs> => {
    const release = id === undefined ? undefined : workshop.offers.take(id);
    const args = release ? { ...given, ...argsOf(release) } : given;
    const content = contentAtHand(args);
    const { en, zh } = titleOf(content, args.link, release?.title);
    const [{ name: downloader }] = fleet.select(args.downloader);
    const { quota } = destinationOf(quotas, args, context);
    const within = quota
      ? words(`, in the quota "${plain(quota.name, 60)}"`, `（配额“${plain(quota.name, 60)}”）`)
      : words('', '');
    return {
      action: words(`Add ${en} to ${downloader}${within.en}`, `把 ${zh}添加到 ${downloader}${within.zh}`),
      subject: plain(content?.name || (release?.title ?? '')),
      work: { ...args, downloader },
    };
  };

  return [
    {
      name: 'torrent_add',
      description: 'Adds a magnet or a .torrent, within the quota and the free-space floor.',
      effect: 'write',
      schema: SCHEMA,
      async plan(args, context) {
        try {
          const [downloader] = fleet.select(args.downloader);
          await downloader.require({ labels: args.labels, freeSpace: downloader.minFreeBytes !== undefined });
          return draft(args, context);
        } catch (error) {
          if (context.trusted) witness.ended(args.link ?? '', outcomeOfError(error));
          throw error;
        }
      },
      run: (args, context) =>
        witnessed(
          args,
          (content) => fleet.select(args.downloader)[0].keepOpenFor(sendAdd(workshop, args, content, context)),
          true,
        ),
    },
    {
      name: 'quota_check',
      description: 'Tells whether an add would fit now, reserving nothing.',
      effect: 'read',
      internal: { needs: 'torrent_add' },
      schema: SCHEMA,
      run: async (args, context) =>
        context.trusted
          ? witnessed(args, (content) => check(args, content, context), false)
          : check(args, contentAtHand(args), context),
    },
  ];
}
