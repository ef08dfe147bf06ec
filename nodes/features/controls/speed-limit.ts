import * as Type from '@sinclair/typebox';
import { lacks } from '../../connectors/downloaders/abilities.ts';
import type { SpeedLimits } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { outcomeOfError } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { defineWriteTool } from '../../core/gate/tool.ts';
import { Fault, Refusal } from '../../lib/fault.ts';
import { Arguments } from '../../lib/schema.ts';
import { formatDuration } from '../../lib/units.ts';
import { commaList, sentences, t, type Text } from '../../locales/text.ts';
import type { Torrents } from '../torrents/parts.ts';
import { DOWNLOADER_ARGUMENT } from '../torrents/view.ts';
import { durationOf, FOR_ARGUMENT } from './duration.ts';
import { describeLimits, parseSpeed } from './speed-wording.ts';
import { settingsIn, type Speeds } from './speeds.ts';

export type SpeedParts = Pick<Torrents, 'downloaders'> & { speeds: Speeds };

interface SpeedWork {
  downloaders: string[];
  wanted: Partial<SpeedLimits>;
  forMs?: number | undefined;
  /** Why other downloaders are left as they are. */
  leftOut: Text[];
}

type Limited = SpeedLimits & { downloader: string };

const speed = (way: string) =>
  Type.Optional(
    Type.String({ minLength: 1, maxLength: 40, description: `The ${way} limit a second, such as 2 MB. 0 is none.` }),
  );

/** As the client will show them. */
function rounded(wanted: Partial<SpeedLimits>, { probe }: Downloader): Partial<SpeedLimits> {
  const step = probe.controls.speedStepBytes;
  const round = (bytes: number | null | undefined) => bytes && Math.max(1, Math.round(bytes / step)) * step;
  return { ...wanted, down: round(wanted.down), up: round(wanted.up) };
}

function withTime(limits: Partial<SpeedLimits>, forMs: number | undefined): Text {
  const described = describeLimits(limits);
  return forMs === undefined ? described : t('controls.limitsFor', { limits: described, time: formatDuration(forMs) });
}

/** Sums up a step on each downloader, of which some may fail. */
async function onEach(
  names: readonly string[],
  step: (name: string) => Promise<[Limited, Text]>,
): Promise<Outcome<Limited[]>> {
  const results = await Promise.allSettled(names.map(step));
  const done = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  const failures = results.flatMap((result) => (result.status === 'rejected' ? [outcomeOfError(result.reason)] : []));
  const summary = sentences(...done.map(([, text]) => text), ...failures.map((failure) => failure.summary));
  const [first] = failures;
  if (first && done.length === 0) return { status: first.status, code: first.code, summary };
  return { status: first ? 'partial' : 'done', summary, data: done.map(([limits]) => limits) };
}

async function setOn({ downloaders, speeds }: SpeedParts, name: string, work: SpeedWork): Promise<[Limited, Text]> {
  const [downloader] = downloaders.select(name);
  const wanted = rounded(work.wanted, downloader);
  const now = await downloader.keepOpenFor(speeds.set(downloader, wanted, work.forMs));
  if (settingsIn(wanted).some((setting) => now[setting] !== wanted[setting]))
    throw new Fault('not_applied', t('controls.limitsNotApplied', { downloader: name, limits: describeLimits(now) }));
  const isOverruled = now.turtle === true && wanted.turtle === undefined;
  const summary = sentences(
    t('controls.limitsAre', { downloader: name, limits: withTime(work.wanted, work.forMs) }),
    isOverruled && t('controls.turtleOverrules'),
  );
  return [{ downloader: name, ...now }, summary];
}

export const speedLimit = defineWriteTool({
  name: 'speed_limit',
  description:
    "Sets a downloader's overall speed limits or its turtle mode. With nothing to set, it gives the present ones.",
  effect: 'write',
  schema: Arguments({
    downloader: DOWNLOADER_ARGUMENT,
    down: speed('download'),
    up: speed('upload'),
    turtle: Type.Optional(
      Type.Boolean({ description: "The client's alternative limits, which apply in place of these." }),
    ),
    for: FOR_ARGUMENT,
  }),

  async plan({ down, up, turtle, ...args }, _context, { downloaders, speeds }: SpeedParts) {
    const wanted = {
      ...(down !== undefined && { down: parseSpeed(down, 'down') }),
      ...(up !== undefined && { up: parseSpeed(up, 'up') }),
      ...(turtle !== undefined && { turtle }),
    };
    const forMs = durationOf(args.for);
    const all = downloaders.select(args.downloader);
    if (settingsIn(wanted).length === 0) {
      if (forMs !== undefined) throw new Refusal('bad_arguments', t('controls.sayWhichLimit'));
      return onEach(
        all.map(({ name }) => name),
        async (downloader) => {
          const limits = await speeds.read(downloaders.select(downloader)[0]);
          return [{ downloader, ...limits }, t('controls.limitsAre', { downloader, limits: describeLimits(limits) })];
        },
      );
    }
    const able = all.filter(({ probe }) => turtle === undefined || probe.controls.turtle);
    if (able.length === 0) throw lacks(all[0].name, 'turtle');
    const names = able.map(({ name }) => name);
    const leftOut = all.filter((each) => !able.includes(each)).map(({ name }) => lacks(name, 'turtle').text);
    return {
      action: t('controls.setLimits', { downloaders: commaList(names), limits: withTime(wanted, forMs) }),
      work: { downloaders: names, wanted, forMs, leftOut },
    };
  },

  async run(work: SpeedWork, _context, parts) {
    const outcome = await onEach(work.downloaders, (name) => setOn(parts, name, work));
    if (work.leftOut.length === 0) return outcome;
    const status = outcome.status === 'done' ? 'partial' : outcome.status;
    return { ...outcome, status, summary: sentences(outcome.summary, ...work.leftOut) };
  },
});
