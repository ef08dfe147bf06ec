import { UNKNOWN_SENDER } from '../../core/gate/answers.ts';
import { succeeded, type Outcome, type Status } from '../../core/gate/outcome.ts';
import type { Table } from '../../core/journal/table.ts';
import type { Sender } from '../../core/people.ts';
import type { Settled } from '../../core/plans/plan.ts';
import type { Cancel } from '../../lib/clock.ts';
import { causeOf } from '../../lib/fault.ts';
import { Queues } from '../../lib/queues.ts';
import { loadTitleMatcher } from '../../media/title-matcher.ts';
import type { Title } from '../../media/titles.ts';
import { respond, type Said } from './dialogue.ts';
import { forOwner } from './escalation.ts';
import type { Fetched } from './fetching.ts';
import { Notices } from './notices.ts';
import type { FamilyParts } from './parts.ts';
import type { Phrase } from './phrases.ts';
import { Errands } from './requests.ts';
import { Runner } from './runner.ts';
import type { Asker, Desk, Reach, Saying } from './settings.ts';
import type { Errand, Notice, Open, Question } from './tables.ts';

/** Gets what answers no message, such as "it is ready". */
export type Announce = (spoken: Outcome, notice: Notice) => void;

/** More messages than this from one person, while the first is still being answered, are not speech. */
const MOST_WAITING = 10;

const STATUSES: Partial<Record<Phrase, Status>> = {
  ask: 'pending',
  askWhich: 'pending',
  full: 'pending',
  confirm: 'pending',
  askedOwner: 'pending',
  dropped: 'denied',
  notFound: 'refused',
  noGoodCopy: 'refused',
  tooBig: 'refused',
  noRoom: 'refused',
  trouble: 'failed',
};

/** One family-request node at work: it holds the dialogues, and sees each confirmed request through. */
export class Assistant {
  readonly parts: FamilyParts;
  readonly desk: Desk;
  readonly errands: Errands;
  readonly #reach: Reach;
  readonly #notices: Notices;
  readonly #runner: Runner;
  readonly #questions: Table<Open>;
  readonly #announce: Announce;
  readonly #turns = new Queues();
  readonly #closing = new AbortController();
  readonly #cancels: Cancel[];

  constructor(parts: FamilyParts, desk: Desk, announce: Announce) {
    const { family, gate, tables, plans, stalls, flows } = parts;
    const { downloader, node } = desk;
    this.parts = parts;
    this.desk = desk;
    this.#announce = announce;
    this.#reach = {
      call: (tool, call) => gate.run(tool, { door: 'flow', ...call }),
      tellOwner: (what) => family.tellOwner(what),
    };
    this.errands = new Errands(parts, desk);
    this.#notices = new Notices(parts);
    this.#questions = tables.familyQuestions;
    this.#runner = new Runner({
      parts,
      desk,
      reach: this.#reach,
      errands: this.errands,
      notices: this.#notices,
      busy: family.busy,
      closing: this.#closing.signal,
    });
    this.#cancels = [
      family.add(desk),
      // Errands read the verdict at each poll, which also holds after a crash.
      stalls.watch(downloader.name, {
        id: node,
        afterMs: desk.stallAfterMs,
        match: ({ id }) => this.#isAwaited(id),
        hear() {},
      }),
      plans.listen(node, (plan) => this.#cleared(plan)),
      downloader.polled.listen(({ snapshot }) => snapshot && this.#attend()),
      flows.whenStarted(() => {
        this.#flush();
        downloader.pollWithin(0);
      }),
    ];
  }

  /** By the platform's id alone. `undefined` for someone who is listed, but not as family. */
  askerOf(sender: Sender, door: string | undefined): Asker | 'stranger' | undefined {
    const principal = this.parts.roles.resolve(sender);
    if (!principal) return 'stranger';
    return principal.ownOnly && principal.person ? { person: principal.person, sender, door } : undefined;
  }

  /** `undefined` when the message is for someone else's assistant. Never rejects. */
  async hear(sender: Sender, text: string, door: string | undefined): Promise<Outcome | undefined> {
    const asker = this.askerOf(sender, door);
    if (asker === 'stranger')
      return this.parts.gate.turnAway({ door: 'flow', caller: sender, tool: 'message' }, UNKNOWN_SENDER);
    if (!asker) return undefined;
    const { name } = asker.person;
    if (this.#turns.length(name) >= MOST_WAITING) return this.speak({ phrase: 'hint' });
    return this.speak(await this.#turns.add(name, () => this.#turn(asker, text)));
  }

  /** Its `code` is the name of the phrase, in snake case. */
  speak(saying: Saying): Outcome {
    return {
      status: STATUSES[saying.phrase] ?? 'done',
      code: saying.phrase.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      summary: this.parts.family.word(saying, this.desk.phrases),
    };
  }

  /** The question, unless it has expired. */
  stillOpen(open: Open | undefined): Question | undefined {
    const ageMs = Math.abs(this.parts.clock.now() - (open?.askedAt ?? Infinity));
    return ageMs < this.desk.answerWithinMs ? open?.question : undefined;
  }

  /** `fetch` is called only for a work that is neither there nor on its way, and nothing is awaited in between. */
  async unlessHad(
    person: string,
    work: Title,
    fetch: (leader: Errand | undefined) => Promise<Fetched>,
  ): Promise<Fetched> {
    const titleMatcher = await loadTitleMatcher();
    if (await this.errands.has(titleMatcher, person, work))
      return { phrase: work.kind === 'music' ? 'haveMusic' : 'have' };
    const leader = this.errands.underWay(titleMatcher, person, work);
    return leader?.person === person ? { phrase: 'underWay' } : fetch(leader);
  }

  close(): void {
    this.#closing.abort();
    for (const cancel of this.#cancels) cancel();
  }

  async #turn(asker: Asker, text: string): Promise<Said> {
    const { parts, desk } = this;
    const key = asker.person.name;
    const stored = this.#questions.rows.get(key);
    const order = (work: Title): Promise<Fetched> =>
      this.unlessHad(key, work, async (leader) => {
        const errand = this.errands.open(asker, work, leader && { stage: 'following', leader: leader.id });
        return leader ? { phrase: 'started' } : this.#runner.begin(errand, asker);
      });
    // A deploy breaks the calls that are under way, and that is no news for the owner.
    const tellOwner: Reach['tellOwner'] = (what) => {
      if (!this.#closing.signal.aborted) this.#reach.tellOwner(what);
    };
    try {
      const said = await respond(
        { parts, desk, reach: { ...this.#reach, tellOwner }, asker, order },
        text,
        this.stillOpen(stored),
      );
      const { question } = said;
      // What is said during a deploy reaches nobody, and must not replace the question that they did hear.
      if (this.#closing.signal.aborted) return said;
      if (question) parts.journal.note(this.#questions.put(key, { question, askedAt: parts.clock.now() }));
      else if (stored) parts.journal.note(this.#questions.drop(key));
      return said;
    } catch (error) {
      tellOwner(forOwner(asker.person, undefined, causeOf(error)));
      return { phrase: 'trouble' };
    }
  }

  #isAwaited(id: string): boolean {
    return this.errands
      .all()
      .some(({ stage, torrents }) => stage === 'downloading' && torrents.some((each) => each.id === id));
  }

  #attend(): void {
    const { family, report, journal } = this.parts;
    if (!this.parts.flows.areStarted) return;
    if (family.deskFor({ downloader: this.desk.downloader.name }) === this.desk && !journal.trouble)
      this.#runner.adopt();
    for (const errand of this.errands.all()) {
      if (errand.stage === 'shelved' || family.deskFor(errand) !== this.desk) continue;
      this.#runner.step(errand).then(() => this.#flush(), report);
    }
    this.#flush();
  }

  #flush(): void {
    const { family, report } = this.parts;
    const send = (notice: Notice): void => this.#announce(this.speak(notice), structuredClone(notice));
    if (this.parts.flows.areStarted)
      this.#notices.flush((notice) => family.deskFor(notice) === this.desk, send, this.#closing.signal).catch(report);
  }

  /** The owner has answered a plan to clear old downloads, or has let it expire. */
  #cleared({ origin, outcome }: Settled): void {
    const { roles, journal } = this.parts;
    const { node, downloader } = this.desk;
    const { sender, door, work } = (origin?.carry ?? {}) as { sender?: Sender; door?: string; work?: Title };
    const person = sender && roles.personOf(sender);
    if (!sender || !person || !work) return;
    if (succeeded(outcome.status)) this.errands.open({ person, sender, door }, work);
    else
      journal.note(this.#notices.post({ node, downloader: downloader.name, sender, door }, { phrase: 'noRoom', work }));
    downloader.pollWithin(0);
  }
}
