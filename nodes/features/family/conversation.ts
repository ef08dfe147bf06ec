import { questionsInTable, type OpenQuestions } from '../../core/dialogue/open-questions.ts';
import { askedBy } from '../../core/plans/approvers.ts';
import { causeOf } from '../../lib/fault.ts';
import { Queues } from '../../lib/queues.ts';
import { loadTitleMatcher } from '../../media/title-matcher.ts';
import type { Title } from '../../media/titles.ts';
import { RequestAdder } from './adder.ts';
import { respond } from './dialogue.ts';
import { forOwner } from './escalation.ts';
import type { FetchResult } from './fetching.ts';
import { whatTheyHave } from './having.ts';
import { Notices } from './notices.ts';
import type { Phrase } from './phrases.ts';
import type { AssistantReply, Dialogue } from './questions.ts';
import { answerRequestTalk } from './request-dialogue.ts';
import { FamilyRequests, groupIdOf } from './requests.ts';
import type { Scope } from './scope.ts';
import { haveMessage, type Asker } from './settings.ts';
import type { FamilyQuestion } from './tables.ts';
import { readRequestTalk } from './wording.ts';

/** The most messages of one person that wait for an answer. More are a flood, and get only the hint. */
const MOST_WAITING = 10;
/** After these, "that" is their latest request. */
const ABOUT_THEIR_REQUEST: readonly Phrase[] = ['started', 'underWay', 'notYet'];
const SMALL_TALK: readonly Phrase[] = ['welcome', 'hint', 'askCancel'];

type Turn<Reply> = (context: Dialogue, open: FamilyQuestion | undefined) => Promise<Reply>;

/** Answers what the family says to one node. The real chat and a rehearsal differ only in what they give it. */
export class Conversation {
  readonly scope: Scope;
  readonly adder: RequestAdder;
  readonly #questions: OpenQuestions<FamilyQuestion>;
  readonly #queues = new Queues();
  readonly #movedOn = new Set<string>();

  constructor(given: Omit<Scope, 'requests' | 'notices'>) {
    const { parts, config } = given;
    this.scope = { ...given, requests: new FamilyRequests(parts, config), notices: new Notices(parts) };
    this.adder = new RequestAdder(this.scope);
    this.#questions = questionsInTable(parts, parts.tables.familyQuestions, config.answerWithinMs);
  }

  /** Never rejects. */
  answer(asker: Asker, text: string): Promise<AssistantReply> {
    return this.#take(asker, (context, open) => respond(context, text, open));
  }

  /**
   * Answers only talk about their requests, which a door would take for an order that they may not give, or answer from
   * the downloader's list alone. Never rejects.
   */
  async answerFirst(asker: Asker, text: string): Promise<AssistantReply | undefined> {
    const { parts, requests } = this.scope;
    const { sender, person } = asker;
    if (!requests.all().some((request) => request.person === person.name)) return undefined;
    const talk = readRequestTalk(await loadTitleMatcher(person.language), text);
    // "Cancel" may be their no to an agent's plan.
    if (!talk || (talk.name === '' && parts.plans.pending().some((plan) => askedBy(plan, sender)))) return undefined;
    return this.#take(asker, (context, open) => answerRequestTalk(context, talk, open, text));
  }

  async #take<Reply extends AssistantReply | undefined>(
    asker: Asker,
    turn: Turn<Reply>,
  ): Promise<Reply | AssistantReply> {
    const { effects, closing } = this.scope;
    const { name } = asker.person;
    if (this.#queues.length(name) >= MOST_WAITING) return { phrase: 'hint' };
    return this.#queues.add(name, async (): Promise<Reply | AssistantReply> => {
      try {
        const context: Dialogue = {
          ...this.scope,
          asker,
          titleMatcher: await loadTitleMatcher(asker.person.language),
          hasMovedOn: this.#movedOn.has(name),
          order: (work) => this.#order(asker, work),
        };
        const reply = await turn(context, this.#questions.get(name));
        // A reply made during a deploy is never delivered, so it must not replace the open question.
        if (reply && !closing.aborted) this.#remember(name, reply);
        return reply;
      } catch (error) {
        effects.tellOwner(forOwner(asker.person, undefined, causeOf(error)));
        return { phrase: 'trouble' };
      }
    });
  }

  #remember(person: string, { phrase, question, work }: AssistantReply): void {
    this.#questions.set(person, question);
    const [latest] = this.scope.requests.groupsOf(person)[0] ?? [];
    const isAboutLatest = ABOUT_THEIR_REQUEST.includes(phrase) && work?.names[0] === latest?.work.names[0];
    if (isAboutLatest) this.#movedOn.delete(person);
    else if (!SMALL_TALK.includes(phrase)) this.#movedOn.add(person);
  }

  /** Nothing is awaited between the look at what is under way and the new request. */
  async #order(asker: Asker, work: Title): Promise<FetchResult> {
    const { requests } = this.scope;
    const { name } = asker.person;
    const titleMatcher = await loadTitleMatcher();
    if ((await whatTheyHave(this.scope, name, work)) === true) return haveMessage(work);
    const leader = requests.underWay(titleMatcher, name, work);
    if (leader?.person === name) return { phrase: 'underWay' };
    const request = requests.open(asker, work, leader && { stage: 'following', leader: groupIdOf(leader) });
    return leader ? { phrase: 'started' } : this.adder.begin(request, asker);
  }
}
