import { UNKNOWN_SENDER } from '../../core/gate/answers.ts';
import { succeeded, type Outcome, type Status } from '../../core/gate/outcome.ts';
import type { Sender } from '../../core/people.ts';
import type { Settled } from '../../core/plans/plan.ts';
import type { Cancel } from '../../lib/clock.ts';
import { t } from '../../locales/text.ts';
import type { Title } from '../../media/titles.ts';
import { adoptTorrents } from './adoption.ts';
import { Conversation } from './conversation.ts';
import { releaseFiles } from './file-list.ts';
import type { FamilyParts } from './parts.ts';
import type { Phrase } from './phrases.ts';
import { RequestProcessor } from './processor.ts';
import { noteDeletion } from './removals.ts';
import type { Scope } from './scope.ts';
import type { Asker, AssistantConfig, Effects, FamilyMessage } from './settings.ts';
import type { FamilyNotice } from './tables.ts';

/** Sends a notice that answers no message, such as "it is ready". */
export type Announce = (spoken: Outcome, notice: FamilyNotice) => void;

const STATUSES: Partial<Record<Phrase, Status>> = {
  ask: 'pending',
  askWhich: 'pending',
  askSeason: 'pending',
  askCancel: 'pending',
  askWhichCancel: 'pending',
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

const realEffects = ({ gate, family, holdings, plans }: FamilyParts, closing: AbortSignal): Effects => ({
  call: (tool, call) => gate.run(tool, { door: 'flow', ...call }),
  // A deploy breaks the calls that are under way, and that is no news for the owner.
  tellOwner: (what) => (closing.aborted ? undefined : family.tellOwner(what)),
  filesOf: (release, caller) => gate.run(releaseFiles, { door: 'flow', caller, args: { release } }),
  changeHolding: (holding, changes) => holdings.update(holding, changes),
  withdrawPlan(id) {
    if (plans.find(id)?.state === 'pending')
      plans.settle(id, { status: 'expired', code: 'replaced', summary: t('family.wantedAgain') });
  },
});

/** Runs one family-request node: its dialogues, and each confirmed request until it is in the library. */
export class Assistant {
  readonly parts: FamilyParts;
  readonly config: AssistantConfig;
  readonly #conversation: Conversation;
  readonly #scope: Scope;
  readonly #processor: RequestProcessor;
  readonly #announce: Announce;
  readonly #closing = new AbortController();
  readonly #cancels: Cancel[];

  constructor(parts: FamilyParts, config: AssistantConfig, announce: Announce) {
    const { family, plans, stalls, flows } = parts;
    const { downloader, node } = config;
    const closing = this.#closing.signal;
    this.parts = parts;
    this.config = config;
    this.#announce = announce;
    const effects = realEffects(parts, closing);
    this.#conversation = new Conversation({ parts, config, effects, busy: family.busy, closing });
    this.#scope = this.#conversation.scope;
    this.#processor = new RequestProcessor(this.#scope, this.#conversation.adder);
    this.#cancels = [
      family.add(config, (sender, text) => this.#answerFirst(sender, text)),
      // The watcher only has stalls detected. Requests look for them at each poll, which also works after a crash.
      stalls.watch(downloader.name, {
        id: node,
        afterMs: config.stallAfterMs,
        match: ({ id }) => this.#isAwaited(id),
        onEvent() {},
      }),
      plans.listen(node, (plan) => this.#onClearingSettled(plan)),
      plans.changed.listen((plan) => noteDeletion(this.#scope, plan)),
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
    return asker && this.outcomeOf(await this.#conversation.answer(asker, text));
  }

  /** Its `code` is the name of the phrase, in snake case. */
  outcomeOf(message: FamilyMessage): Outcome {
    return {
      status: STATUSES[message.phrase] ?? 'done',
      code: message.phrase.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      summary: this.parts.family.textOf(message, this.config.phrases),
    };
  }

  close(): void {
    this.#closing.abort();
    for (const cancel of this.#cancels) cancel();
  }

  async #answerFirst(sender: Sender, text: string): Promise<Outcome | undefined> {
    const asker = this.askerOf(sender, undefined);
    const reply = typeof asker === 'object' ? await this.#conversation.answerFirst(asker, text) : undefined;
    return reply && this.outcomeOf(reply);
  }

  #isAwaited(id: string): boolean {
    return this.#scope.requests
      .all()
      .some(({ stage, torrents }) => stage === 'downloading' && torrents.some((each) => each.id === id));
  }

  #advanceRequests(): void {
    const { family, report, journal } = this.parts;
    if (!this.parts.flows.areStarted) return;
    if (family.configFor({ downloader: this.config.downloader.name }) === this.config && !journal.trouble)
      adoptTorrents(this.parts, this.#scope.requests);
    for (const request of this.#scope.requests.all()) {
      if (request.stage === 'shelved' || family.configFor(request) !== this.config) continue;
      this.#processor.step(request).then(() => this.#flush(), report);
    }
    this.#flush();
  }

  #flush(): void {
    const { family, report } = this.parts;
    const send = (notice: FamilyNotice): void => this.#announce(this.outcomeOf(notice), structuredClone(notice));
    if (this.parts.flows.areStarted)
      this.#scope.notices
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
    if (succeeded(outcome.status)) this.#scope.requests.open({ person, sender, door }, work);
    else
      journal.commitOrDefer(
        this.#scope.notices.put({ node, downloader: downloader.name, sender, door }, { phrase: 'noRoom', work }),
      );
    downloader.pollWithin(0);
  }
}

export const openAssistant = (parts: FamilyParts, config: AssistantConfig, announce: Announce): Assistant =>
  new Assistant(parts, config, announce);
