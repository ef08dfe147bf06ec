import { questionsInTable, type OpenQuestions } from '../../core/dialogue/open-questions.ts';
import { UNKNOWN_SENDER } from '../../core/gate/answers.ts';
import { succeeded, type Outcome, type Status } from '../../core/gate/outcome.ts';
import type { Sender } from '../../core/people.ts';
import type { Settled } from '../../core/plans/plan.ts';
import type { Cancel } from '../../lib/clock.ts';
import { causeOf } from '../../lib/fault.ts';
import { Queues } from '../../lib/queues.ts';
import { loadTitleMatcher } from '../../media/title-matcher.ts';
import type { Title } from '../../media/titles.ts';
import { adoptTorrents } from './adoption.ts';
import { respond, type AssistantReply } from './dialogue.ts';
import { forOwner } from './escalation.ts';
import type { FetchResult } from './fetching.ts';
import { Notices } from './notices.ts';
import type { FamilyParts } from './parts.ts';
import type { Phrase } from './phrases.ts';
import { RequestProcessor } from './processor.ts';
import { FamilyRequests } from './requests.ts';
import type { Asker, AssistantConfig, Effects, FamilyMessage } from './settings.ts';
import type { FamilyNotice, FamilyQuestion, FamilyRequest } from './tables.ts';

/** Sends a notice that answers no message, such as "it is ready". */
export type Announce = (spoken: Outcome, notice: FamilyNotice) => void;

/** The most messages of one person that wait for an answer. More are a flood, and get only the hint. */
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

/** Runs one family-request node: its dialogues, and each confirmed request until it is in the library. */
export class Assistant {
  readonly parts: FamilyParts;
  readonly config: AssistantConfig;
  readonly requests: FamilyRequests;
  readonly #effects: Effects;
  readonly #notices: Notices;
  readonly #processor: RequestProcessor;
  readonly #questions: OpenQuestions<FamilyQuestion>;
  readonly #announce: Announce;
  readonly #queues = new Queues();
  readonly #closing = new AbortController();
  readonly #cancels: Cancel[];

  constructor(parts: FamilyParts, config: AssistantConfig, announce: Announce) {
    const { family, gate, tables, plans, stalls, flows } = parts;
    const { downloader, node } = config;
    this.parts = parts;
    this.config = config;
    this.#announce = announce;
    this.#effects = {
      call: (tool, call) => gate.run(tool, { door: 'flow', ...call }),
      tellOwner: (what) => family.tellOwner(what),
    };
    this.requests = new FamilyRequests(parts, config);
    this.#notices = new Notices(parts);
    this.#questions = questionsInTable(parts, tables.familyQuestions, config.answerWithinMs);
    this.#processor = new RequestProcessor({
      parts,
      config,
      effects: this.#effects,
      requests: this.requests,
      notices: this.#notices,
      busy: family.busy,
      closing: this.#closing.signal,
    });
    this.#cancels = [
      family.add(config),
      // The watcher only has stalls detected. Requests look for them at each poll, which also works after a crash.
      stalls.watch(downloader.name, {
        id: node,
        afterMs: config.stallAfterMs,
        match: ({ id }) => this.#isAwaited(id),
        onEvent() {},
      }),
      plans.listen(node, (plan) => this.#onClearingSettled(plan)),
      downloader.polled.listen(({ snapshot }) => snapshot && this.#advanceRequests()),
      flows.whenStarted(() => {
        this.#flush();
        downloader.pollWithin(0);
      }),
    ];
  }

  /** Finds the family member by the sender's identity. `undefined` for someone who is listed, but not as family. */
  askerOf(sender: Sender, door: string | undefined): Asker | 'stranger' | undefined {
    const principal = this.parts.roles.resolve(sender);
    if (!principal) return 'stranger';
    return principal.ownOnly && principal.person ? { person: principal.person, sender, door } : undefined;
  }

  /** `undefined` when the sender is listed, but not as family. Never rejects. */
  async answer(sender: Sender, text: string, door: string | undefined): Promise<Outcome | undefined> {
    const asker = this.askerOf(sender, door);
    if (asker === 'stranger')
      return this.parts.gate.recordRefusal({ door: 'flow', caller: sender, tool: 'message' }, UNKNOWN_SENDER);
    if (!asker) return undefined;
    const { name } = asker.person;
    if (this.#queues.length(name) >= MOST_WAITING) return this.outcomeOf({ phrase: 'hint' });
    return this.outcomeOf(await this.#queues.add(name, () => this.#respond(asker, text)));
  }

  /** Its `code` is the name of the phrase, in snake case. */
  outcomeOf(message: FamilyMessage): Outcome {
    return {
      status: STATUSES[message.phrase] ?? 'done',
      code: message.phrase.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      summary: this.parts.family.textOf(message, this.config.phrases),
    };
  }

  /** `fetch` is called unless the person has the title or has asked for it already, with no await after that check. */
  async fetchIfMissing(
    person: string,
    work: Title,
    fetch: (leader: FamilyRequest | undefined) => Promise<FetchResult>,
  ): Promise<FetchResult> {
    const titleMatcher = await loadTitleMatcher();
    if (await this.requests.has(titleMatcher, person, work))
      return { phrase: work.kind === 'music' ? 'haveMusic' : 'have' };
    const leader = this.requests.underWay(titleMatcher, person, work);
    return leader?.person === person ? { phrase: 'underWay' } : fetch(leader);
  }

  close(): void {
    this.#closing.abort();
    for (const cancel of this.#cancels) cancel();
  }

  async #respond(asker: Asker, text: string): Promise<AssistantReply> {
    const { parts, config } = this;
    const key = asker.person.name;
    const order = (work: Title): Promise<FetchResult> =>
      this.fetchIfMissing(key, work, async (leader) => {
        const request = this.requests.open(asker, work, leader && { stage: 'following', leader: leader.id });
        return leader ? { phrase: 'started' } : this.#processor.begin(request, asker);
      });
    // A deploy breaks the calls that are under way, and that is no news for the owner.
    const tellOwner: Effects['tellOwner'] = (what) => {
      if (!this.#closing.signal.aborted) this.#effects.tellOwner(what);
    };
    try {
      const response = await respond(
        { parts, config, effects: { ...this.#effects, tellOwner }, asker, order },
        text,
        this.#questions.get(key),
      );
      // A reply made during a deploy is never delivered, so it must not replace the open question.
      if (!this.#closing.signal.aborted) this.#questions.set(key, response.question);
      return response;
    } catch (error) {
      tellOwner(forOwner(asker.person, undefined, causeOf(error)));
      return { phrase: 'trouble' };
    }
  }

  #isAwaited(id: string): boolean {
    return this.requests
      .all()
      .some(({ stage, torrents }) => stage === 'downloading' && torrents.some((each) => each.id === id));
  }

  #advanceRequests(): void {
    const { family, report, journal } = this.parts;
    if (!this.parts.flows.areStarted) return;
    if (family.configFor({ downloader: this.config.downloader.name }) === this.config && !journal.trouble)
      adoptTorrents(this.parts, this.requests);
    for (const request of this.requests.all()) {
      if (request.stage === 'shelved' || family.configFor(request) !== this.config) continue;
      this.#processor.step(request).then(() => this.#flush(), report);
    }
    this.#flush();
  }

  #flush(): void {
    const { family, report } = this.parts;
    const send = (notice: FamilyNotice): void => this.#announce(this.outcomeOf(notice), structuredClone(notice));
    if (this.parts.flows.areStarted)
      this.#notices
        .flush((notice) => family.configFor(notice) === this.config, send, this.#closing.signal)
        .catch(report);
  }

  /** The owner has answered a plan to clear old downloads, or has let it expire. */
  #onClearingSettled({ origin, outcome }: Settled): void {
    const { roles, journal } = this.parts;
    const { node, downloader } = this.config;
    const { sender, door, work } = (origin?.carry ?? {}) as { sender?: Sender; door?: string; work?: Title };
    const person = sender && roles.personOf(sender);
    if (!sender || !person || !work) return;
    if (succeeded(outcome.status)) this.requests.open({ person, sender, door }, work);
    else
      journal.commitOrDefer(
        this.#notices.put({ node, downloader: downloader.name, sender, door }, { phrase: 'noRoom', work }),
      );
    downloader.pollWithin(0);
  }
}
