import type { SpeedLimits } from '../../connectors/downloaders/contract.ts';
import type { Heard, Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { commaList, sentences, t, type Text } from '../../locales/text.ts';
import { sayFailure, sayFor, sayRate, spokenReport } from '../torrents/voice/speech.ts';
import { speedLimit } from './speed-limit.ts';
import { parseSpeed } from './speed-wording.ts';

type Limits = Partial<SpeedLimits>;

const sayLimits = (speaker: Speaker, { down, up, turtle }: Limits): Text =>
  commaList([
    typeof turtle === 'boolean' && t(turtle ? 'speech.turtleOn' : 'speech.turtleOff'),
    down === null && t('speech.noDownLimit'),
    typeof down === 'number' && t('speech.downLimit', { rate: sayRate(speaker, down) }),
    up === null && t('speech.noUpLimit'),
    typeof up === 'number' && t('speech.upLimit', { rate: sayRate(speaker, up) }),
  ]);

const argumentsOf = ({ down, up, turtle }: Limits) => ({
  ...(down !== undefined && { down: String(down ?? 0) }),
  ...(up !== undefined && { up: String(up ?? 0) }),
  ...(typeof turtle === 'boolean' && { turtle }),
});

/** Downloaders with the same limits are told once. */
function sayEach(speaker: Speaker, all: readonly Limits[]): Text {
  const distinct = new Map(all.map((limits) => [JSON.stringify(argumentsOf(limits)), limits]));
  return sentences(
    ...Array.from(distinct.values(), (limits) => t('speech.limitsNow', { limits: sayLimits(speaker, limits) })),
  );
}

async function putBack(speaker: Speaker, before: readonly (Limits & { downloader: string })[]): Promise<SpokenReply> {
  for (const limits of before) {
    const outcome = await speaker.call(speedLimit, { downloader: limits.downloader, ...argumentsOf(limits) });
    if (!succeeded(outcome.status)) return sayFailure(speaker, outcome);
  }
  return spokenReport(true, sayEach(speaker, before));
}

async function setLimits(speaker: Speaker, wanted: Limits, duration: string | undefined): Promise<SpokenReply> {
  const before = speaker.may(speedLimit) ? ((await speaker.call(speedLimit, {})).data ?? []) : [];
  const outcome = await speaker.call(speedLimit, { ...argumentsOf(wanted), ...(duration && { for: duration }) });
  if (!succeeded(outcome.status)) return sayFailure(speaker, outcome);
  const set = outcome.data ?? [];
  const changed = before
    .filter(({ downloader }) => set.some((each) => each.downloader === downloader))
    .map((limits) => ({
      downloader: limits.downloader,
      ...Object.fromEntries(Object.keys(wanted).map((key) => [key, limits[key as keyof Limits]])),
    }));
  const summary = sentences(
    t('speech.limitsNow', { limits: sayFor(sayLimits(speaker, wanted), duration) }),
    wanted.turtle === undefined && set.some(({ turtle }) => turtle) && t('speech.turtleStillOn'),
    outcome.status === 'partial' && t('voice.othersUnchanged'),
  );
  return { status: outcome.status, summary, undo: (later) => putBack(later, changed) };
}

async function limit(speaker: Speaker, { both, down = both, up = both, duration }: Heard): Promise<SpokenReply> {
  const wanted: Limits = {};
  try {
    if (typeof down === 'string') wanted.down = parseSpeed(down, 'down');
    if (typeof up === 'string') wanted.up = parseSpeed(up, 'up');
  } catch {
    return { status: 'refused', code: 'bad_size', summary: t('speech.badLimit') };
  }
  return setLimits(speaker, wanted, duration);
}

async function presentLimits(speaker: Speaker): Promise<SpokenReply> {
  const outcome = await speaker.call(speedLimit, {});
  if (!succeeded(outcome.status)) return sayFailure(speaker, outcome);
  return spokenReport(outcome.status === 'done', sayEach(speaker, outcome.data ?? []));
}

export const SPEED_INTENTS: Intent<unknown>[] = [
  {
    name: 'turtle',
    isOrder: true,
    answer: (speaker, { turtle, duration }) => setLimits(speaker, { turtle: turtle === true }, duration),
  },
  { name: 'limit', isOrder: true, answer: limit },
  { name: 'limits', answer: presentLimits },
];
