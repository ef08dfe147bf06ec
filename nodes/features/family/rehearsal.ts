import type * as Type from '@sinclair/typebox';
import type { Features } from '../../core/features/start.ts';
import type { Gate, TypedCall } from '../../core/gate/gate.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Callable } from '../../core/gate/tool.ts';
import { splitIdentity, type Sender } from '../../core/people.ts';
import { Queues } from '../../lib/queues.ts';
import { render, t, type Language } from '../../locales/text.ts';
import { torrentAdd } from '../adding/add.ts';
import type { AddArgs } from '../adding/arguments.ts';
import { quotaCheck } from '../adding/check.ts';
import type { Assistant } from './assistant.ts';
import { Conversation } from './conversation.ts';
import { DraftTable } from './draft-table.ts';
import { releaseFiles } from './file-list.ts';
import type { RehearsalResult } from './rehearsal-api.ts';
import { readyMessage, type Asker, type Effects } from './settings.ts';

/** The chat door, on the rehearsal's gate and first answer. It gives `undefined` for free text. */
export type RehearsedChat = (message: {
  sender: Sender;
  text: string;
  run: Gate['run'];
  answerFirst: Features['answerFirst'];
}) => Promise<(Outcome & { language?: Language }) | undefined>;

/** One person's rehearsal, and the result that its present message is filling in. */
interface Session {
  conversation: Conversation;
  chat: RehearsedChat;
  result: RehearsalResult;
  language: Language;
  /** Of the release whose .torrent was read last. */
  sizeBytes?: number | undefined;
}

const STRANGER: Sender = { channel: 'rehearsal', id: 'stranger', kind: 'person' };
/** A person's quota check fetches nothing, so it is given the release's size on this link. */
const STAND_IN = `magnet:?xt=urn:btih:${'0'.repeat(40)}`;

const emptyResult = (): RehearsalResult => ({ reply: null, later: null, route: null, calls: [], toOwner: [] });

/**
 * Runs the chat door and a node's conversation as they really are. Every write stops at the gate, and what would be
 * stored is kept in memory, on top of the real requests.
 */
export class Rehearsal {
  readonly #assistant: Assistant;
  readonly #openChat: () => RehearsedChat;
  readonly #sessions = new Map<string, Session>();
  readonly #queues = new Queues();

  constructor(assistant: Assistant, openChat: () => RehearsedChat) {
    this.#assistant = assistant;
    this.#openChat = openChat;
  }

  forget(person: string): void {
    this.#sessions.delete(person);
  }

  /** A name that is not among the people speaks as an unknown sender. `language` is that of the notes for the owner. */
  async say(name: string, text: string, language: Language): Promise<RehearsalResult> {
    const [identity] = this.#assistant.parts.roles.people.find((person) => person.name === name)?.identities ?? [];
    const sender: Sender = identity === undefined ? STRANGER : { ...splitIdentity(identity), kind: 'person' };
    const asker = this.#assistant.askerOf(sender, undefined);
    if (asker === 'stranger' || !asker) {
      const route = render(t(asker ? 'family.rehearsalRefused' : 'family.rehearsalPassedOn'), language);
      return { ...emptyResult(), route };
    }
    return this.#queues.add(name, () => {
      const session = this.#sessions.get(name) ?? this.#openSession();
      this.#sessions.set(name, Object.assign(session, { result: emptyResult(), language }));
      return this.#answer(session, asker, text);
    });
  }

  async #answer(session: Session, asker: Asker, text: string): Promise<RehearsalResult> {
    const assistant = this.#assistant;
    const { conversation, chat, result } = session;
    const { sender } = asker;
    const spoken = (outcome: Outcome): string => assistant.parts.gate.answer(sender, outcome).summary;
    const fromDoor = await chat({
      sender,
      text,
      run: (tool, call) => this.#call(tool, call, session),
      async answerFirst(message) {
        const reply = await conversation.answerFirst(asker, message.text);
        return reply && assistant.outcomeOf(reply);
      },
    });
    if (fromDoor) return { ...result, reply: spoken(fromDoor) };
    const reply = await conversation.answer(asker, text);
    const later = reply.phrase === 'started' && reply.work && assistant.outcomeOf(readyMessage(reply.work));
    return { ...result, reply: spoken(assistant.outcomeOf(reply)), later: later ? spoken(later) : null };
  }

  #openSession(): Session {
    const { parts: real, config } = this.#assistant;
    const parts: typeof real = {
      ...real,
      journal: { commit() {}, commitOrDefer() {}, trouble: undefined },
      tables: {
        familyErrands: new DraftTable(real.tables.familyErrands.rows),
        familyQuestions: new DraftTable(),
        familyNotices: new DraftTable(),
      },
    };
    const effects: Effects = {
      call: (tool, call) => this.#call(tool, call, session),
      tellOwner: (what) => void session.result.toOwner.push(real.redaction.render(what, session.language)),
      async filesOf(release, caller) {
        const files = await real.gate.run(releaseFiles, { door: 'flow', caller, args: { release }, rehearsal: true });
        session.sizeBytes = files.data?.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0);
        return files;
      },
      changeHolding() {},
      withdrawPlan() {},
    };
    const session: Session = {
      conversation: new Conversation({ parts, config, effects, busy: new Set(), closing: real.closing }),
      chat: this.#openChat(),
      result: emptyResult(),
      language: real.roles.language,
    };
    return session;
  }

  async #call<Schema extends Type.TObject, Data>(
    tool: Callable<Schema, Data>,
    call: Omit<TypedCall<Schema>, 'door'>,
    { result: { calls }, language, sizeBytes }: Session,
  ): Promise<Outcome<Data>> {
    const { gate, redaction, releases } = this.#assistant.parts;
    const rehearsed = { door: 'flow', rehearsal: true };
    let outcome = await gate.run(tool, { door: 'flow', ...call, rehearsal: true });
    const { release, ...place }: AddArgs = call.args;
    if (tool.name === torrentAdd.name && outcome.code === 'rehearsed' && release !== undefined) {
      const listed = releases.get(release);
      const link = `${STAND_IN}&dn=${encodeURIComponent(listed.title)}`;
      const args = { ...place, link, sizeBytes: sizeBytes ?? listed.sizeBytes ?? 0 };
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
