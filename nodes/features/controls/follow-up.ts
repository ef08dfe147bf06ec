// What the hub does later, after a poll, on the strength of an earlier call.
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { skipList } from '../../core/plans/prompt.ts';
import { codeOf } from '../../lib/fault.ts';
import { MINUTE } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { ControlParts } from './parts.ts';
import { torrentResume } from './pause.ts';

const RETRY_MS = MINUTE;
const NO_NEWS = ['already_running', 'not_found', 'gone', 'changed'];
/** These pass, so the resume is tried again. */
const PASSING = ['unreachable', 'timeout', 'bad_reply', 'closed', 'unknown', 'wrong_password', 'banned'];

/**
 * Runs a step after each good poll, but never twice at once on one downloader. After a step that fails or gives false,
 * it waits a minute.
 */
export function afterPolls(parts: ControlParts, step: (downloader: Downloader) => Promise<boolean>): void {
  const { downloaders, clock, closing, report } = parts;
  const notBefore = new WeakMap<Downloader, number>();
  downloaders.polled.listen(({ downloader, snapshot }) => {
    if (!snapshot || closing.aborted || clock.steady() < (notBefore.get(downloader) ?? -Infinity)) return;
    notBefore.set(downloader, Infinity);
    void downloader
      .keepOpenFor(step(downloader))
      // The polls already tell of a client's faults.
      .catch((error: unknown) => {
        if (codeOf(error) === undefined) report(error);
        return false;
      })
      .then((isDone) => notBefore.set(downloader, isDone ? -Infinity : clock.steady() + RETRY_MS));
  });
}

/** Resumes through the gate, and tells the owner of those that may not run. Gives the ids to try again. */
export async function resumeUnasked(
  { gate, alerts }: ControlParts,
  { name: downloader }: Downloader,
  ids: string[],
): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const { data = [], skipped = [] } = await gate.run(torrentResume, {
    door: 'timer',
    caller: 'flow',
    args: { ids, downloader },
  });
  const settled = skipped.filter(({ code }) => !PASSING.includes(code));
  const refused = settled.filter(({ code }) => !NO_NEWS.includes(code));
  if (refused.length > 0)
    alerts.send({ event: 'files', downloader, summary: t('controls.notResumed', { skipped: skipList(refused, 5) }) });
  const done = new Set([...data, ...settled].map(({ id }) => id));
  return new Set(ids.filter((id) => !done.has(id)));
}
