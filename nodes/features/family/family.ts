import type { Outcome } from '../../core/gate/outcome.ts';
import type { News } from '../../core/notices/news.ts';
import type { Person } from '../../core/people.ts';
import { Plan } from '../../core/plans/plan.ts';
import type { Roles } from '../../core/roles.ts';
import type { Broadcast } from '../../lib/broadcast.ts';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { plain } from '../../lib/plain.ts';
import { RecentMap } from '../../lib/recent.ts';
import { MINUTE } from '../../lib/units.ts';
import { words } from '../../lib/words.ts';
import { verbatim, type Text } from '../../locales/text.ts';
import { titleText, titleOfTorrent } from '../../media/titles.ts';
import { fillIn, phraseOf, PHRASES, type Phrases } from './phrases.ts';
import type { Desk, Saying } from './settings.ts';

/** A parent who gets no film tries again at once, and the owner needs to hear of it only once. */
const REPEAT_AFTER_MS = 10 * MINUTE;
const MOST_REMEMBERED = 200;

/** What the family-request nodes of a hub share, and what an agent needs to speak as they do. */
export class Family {
  /** See `RunnerParts`. */
  readonly busy = new Set<string>();
  readonly #parts: { roles: Roles; alerts: Broadcast<News>; clock: Clock };
  readonly #desks = new Set<Desk>();
  readonly #toldAt = new RecentMap<string, number>(MOST_REMEMBERED);

  constructor(parts: { roles: Roles; alerts: Broadcast<News>; clock: Clock }) {
    this.#parts = parts;
  }

  add(desk: Desk): Cancel {
    this.#desks.add(desk);
    return () => void this.#desks.delete(desk);
  }

  /** The node that began something; or, when that is gone or there was none, the first on the same downloader. */
  deskFor({ node, downloader }: { node?: string; downloader: string }): Desk | undefined {
    const desks = [...this.#desks].filter((desk) => desk.downloader.name === downloader);
    return desks.find((desk) => desk.node === node) ?? desks[0];
  }

  /** What a family member is told of a tool's answer. Telling the owner of a refusal or a fault is left to the caller. */
  phraseFor(answer: Omit<Outcome, 'summary' | 'skipped'>, tool: string, person: Person): string {
    const [added] = Array.isArray(answer.data) ? (answer.data as { name?: unknown }[]) : [];
    const name = tool === 'torrent_add' ? added?.name : undefined;
    const work = typeof name === 'string' ? titleOfTorrent(name, person.language, this.#parts.clock.now()) : undefined;
    return this.#say({ phrase: phraseOf(answer, tool), work }, person);
  }

  /**
   * In place of the approval prompt for their own agent's plan, which names a release, its size and a code. A tool that
   * the owner has added to their role keeps its prompt, so that nobody approves what they were not shown.
   */
  promptFor({ tool, draft }: Plan, person: Person): string | undefined {
    if (tool !== 'torrent_add' && tool !== 'drive_save') return undefined;
    const work = titleOfTorrent(draft.subject ?? '', person.language, this.#parts.clock.now());
    return this.#say({ phrase: work.names.length > 0 ? 'ask' : 'confirm', work }, person);
  }

  /** The reply to their yes or no. The agent that made the plan tells them the outcome. */
  acknowledge(person: Person): string {
    return this.#say({ phrase: 'noted' }, person);
  }

  word({ phrase, work, choices = [] }: Saying, phrases: Phrases): Text {
    const [owner] = this.#parts.roles.owners();
    const titles = choices.flatMap((choice) => titleText(choice) ?? []);
    return fillIn(phrases[phrase], {
      title: work && titleText(work),
      owner: owner && verbatim(plain(owner.name, 40)),
      choices: words(
        titles.map(({ en }, n) => `${n + 1}. ${en}`).join('; '),
        titles.map(({ zh }, n) => `${n + 1}. ${zh}`).join('；'),
      ),
    });
  }

  tellOwner(summary: Text): void {
    const now = this.#parts.clock.steady();
    if (now - (this.#toldAt.get(summary.en) ?? -Infinity) <= REPEAT_AFTER_MS) return;
    this.#toldAt.set(summary.en, now);
    this.#parts.alerts.send({ event: 'family', summary });
  }

  #say(saying: Saying, person: Person): string {
    const [desk] = this.#desks;
    return this.word(saying, desk?.phrases ?? PHRASES)[person.language];
  }
}
