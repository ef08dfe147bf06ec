import type * as Type from '@sinclair/typebox';
import { questionsInMemory, type OpenQuestions } from '../../core/dialogue/open-questions.ts';
import type { TypedCall } from '../../core/gate/gate.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Callable } from '../../core/gate/tool.ts';
import { splitIdentity, type Sender } from '../../core/people.ts';
import { render, t, type Language } from '../../locales/text.ts';
import type { Title } from '../../media/titles.ts';
import { torrentAdd } from '../adding/add.ts';
import type { AddArgs } from '../adding/arguments.ts';
import { quotaCheck } from '../adding/check.ts';
import type { Assistant } from './assistant.ts';
import { respond } from './dialogue.ts';
import { fetchTitle, type FetchResult } from './fetching.ts';
import type { RehearsalResult, RehearsedCall } from './rehearsal-api.ts';
import { readyMessage, type Effects } from './settings.ts';
import type { FamilyQuestion } from './tables.ts';

const STRANGER: Sender = { channel: 'rehearsal', id: 'stranger', kind: 'person' };
/** Fetching a .torrent counts as a download on a private tracker, so a quota is asked about the listed size instead. */
const STAND_IN = `magnet:?xt=urn:btih:${'0'.repeat(40)}`;

/** Runs a node's real dialogue and searches, with questions of its own, and with every write stopped at the gate. */
export class Rehearsal {
  readonly #assistant: Assistant;
  readonly #questions: OpenQuestions<FamilyQuestion>;

  constructor(assistant: Assistant) {
    this.#assistant = assistant;
    this.#questions = questionsInMemory(assistant.parts.clock, assistant.config.answerWithinMs);
  }

  forget(person: string): void {
    this.#questions.set(person, undefined);
  }

  /** A name that is not among the people speaks as an unknown sender. `language` is that of the notes for the owner. */
  async say(name: string, text: string, language: Language): Promise<RehearsalResult> {
    const assistant = this.#assistant;
    const { parts, config } = assistant;
    const { roles, redaction } = parts;
    const [identity] = roles.people.find((person) => person.name === name)?.identities ?? [];
    const sender: Sender = identity === undefined ? STRANGER : { ...splitIdentity(identity), kind: 'person' };
    const asker = assistant.askerOf(sender, undefined);
    const result: RehearsalResult = { reply: null, later: null, route: null, calls: [], toOwner: [] };
    if (asker === 'stranger' || !asker)
      return { ...result, route: render(t(asker ? 'family.rehearsalRefused' : 'family.rehearsalPassedOn'), language) };

    const effects: Effects = {
      call: (tool, call) => this.#call(tool, call, result.calls, language),
      tellOwner: (what) => void result.toOwner.push(redaction.render(what, language)),
    };
    const context = { parts, config, effects, asker };
    const order = (work: Title): Promise<FetchResult> =>
      assistant.fetchIfMissing(name, work, async (leader) =>
        leader ? { phrase: 'started' } : fetchTitle(context, work),
      );
    const response = await respond({ ...context, order }, text, this.#questions.get(name));
    this.#questions.set(name, response.question);
    const { work } = response;
    const later = response.phrase === 'started' && work && assistant.outcomeOf(readyMessage(work));
    const spoken = (outcome: Outcome): string => parts.gate.answer(sender, outcome).summary;
    return { ...result, reply: spoken(assistant.outcomeOf(response)), later: later ? spoken(later) : null };
  }

  async #call<Schema extends Type.TObject, Data>(
    tool: Callable<Schema, Data>,
    call: Omit<TypedCall<Schema>, 'door'>,
    calls: RehearsedCall[],
    language: Language,
  ): Promise<Outcome<Data>> {
    const { gate, redaction, releases } = this.#assistant.parts;
    const rehearsed = { door: 'flow', rehearsal: true };
    let outcome = await gate.run(tool, { ...call, ...rehearsed });
    const { release, ...place }: AddArgs = call.args;
    if (tool.name === torrentAdd.name && outcome.code === 'rehearsed' && release !== undefined) {
      const { title, sizeBytes } = releases.get(release);
      const args = { ...place, link: `${STAND_IN}&dn=${encodeURIComponent(title)}`, sizeBytes: sizeBytes ?? 0 };
      const room = await gate.run(quotaCheck, { ...rehearsed, caller: call.caller, args });
      // A check is refused with the same data as an add.
      if (room.status !== 'done') outcome = room as Outcome<Data>;
    }
    const simulated = outcome.code === 'rehearsed' && (outcome.data as { decision: 'run' | 'ask' }).decision;
    calls.push({
      tool: tool.name,
      as: call.caller === 'flow' ? 'flow' : 'person',
      args: call.args,
      decision:
        simulated || (outcome.status === 'refused' ? 'refused' : outcome.status === 'failed' ? 'failed' : 'read'),
      code: simulated ? null : (outcome.code ?? null),
      summary: redaction.render(outcome.summary, language),
    });
    return outcome;
  }
}
