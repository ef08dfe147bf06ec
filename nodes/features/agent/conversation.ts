import type { Progress, Provider } from '../../connectors/models/messages.ts';
import { outcomeOfError, refused, toAnswer } from '../../core/gate/answers.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import type { Tool } from '../../core/gate/tool.ts';
import type { Sender } from '../../core/people.ts';
import type { Origin } from '../../core/plans/plan.ts';
import type { Roles } from '../../core/roles.ts';
import type { Report } from '../../lib/broadcast.ts';
import type { Clock } from '../../lib/clock.ts';
import { causeOf, Fault } from '../../lib/fault.ts';
import { isRecord } from '../../lib/json.ts';
import { render, t, type Text } from '../../locales/text.ts';
import { LONGEST_ANSWER, replyStream, screenReply } from './from-model.ts';
import { addToHistory, readHistory } from './history.ts';
import { instructionsFor } from './instructions.ts';
import { runTurn, type TurnEnd, type TurnLimits, type Toolbox } from './loop.ts';
import { readMemory } from './memory.ts';
import { readSkills } from './skills.ts';
import { answerForModel, type ScreenParts } from './to-model.ts';

export interface ConversationParts extends ScreenParts {
  gate: Gate;
  roles: Roles;
  clock: Clock;
  report: Report;
  /** The hub's state folder. */
  folder: string;
}

export interface ConversationSettings {
  provider: Provider;
  limits: TurnLimits;
  prompt: string | undefined;
  skills: readonly string[];
}

export interface TurnRequest {
  /** Its `kind` is `agent`. */
  sender: Sender;
  /** Where this conversation's history and memory are. */
  folder: string;
  /** Already screened. */
  text: string;
  origin: Origin;
  readOnly: boolean;
  signal: AbortSignal;
  /** Gets only screened text, and only the names of tools that exist. */
  onProgress(progress: Progress): void;
}

/** A call that would change something, or a turn that failed, with its answer. */
export interface AnsweredCall {
  tool: string;
  answer: Answer;
  /** The summary, for a reader with another language. */
  cause?: Text | undefined;
}

export interface TurnResult {
  /** The model's final text, screened. */
  reply?: Answer;
  /** The turn's last write. */
  write?: AnsweredCall | undefined;
  fault?: AnsweredCall;
}

const NOT_JSON = refused('bad_arguments', t('agent.argumentsNotJson'));
const NOT_ASKED = refused('not_asked', t('agent.notAsked'));

const emptyAnswer = (): Fault => new Fault('model_silent', t('agent.modelSilent'));

function toolboxFor(
  { gate, roles }: ConversationParts,
  { sender, origin, readOnly }: TurnRequest,
  onWrite: (write: AnsweredCall) => void,
): Toolbox {
  const isWrite = (tool: Tool): boolean => tool.effect !== 'read';
  // A family member is shown no code, so their yes needs a single plan to answer.
  const replace = roles.familyMember(sender) !== undefined;
  return {
    listTools: () =>
      gate
        .tools(sender)
        .filter((tool) => !(readOnly && isWrite(tool)))
        .map(({ name, description, schema }) => ({ name, description, schema })),
    async callTool(tool, args) {
      const call = { door: 'agent', caller: sender, tool };
      const writes = gate.tools(sender).some((each) => each.name === tool && isWrite(each));
      if (writes && readOnly) return gate.answer(sender, gate.recordRefusal(call, NOT_ASKED));
      const outcome = isRecord(args)
        ? await gate.attempt({ ...call, args, origin, replace })
        : gate.recordRefusal(call, NOT_JSON);
      const answer = gate.answer(sender, outcome);
      if (writes) onWrite({ tool, answer, cause: outcome.summary });
      return answer;
    },
  };
}

function screenProgress({ redaction, gate }: ConversationParts, request: TurnRequest): (progress: Progress) => void {
  let stream = replyStream(redaction);
  return (progress) => {
    const text = progress.type === 'text' ? stream.push(progress.text) : progress.type === 'tool' ? stream.end() : '';
    if (text !== '') request.onProgress({ type: 'text', text });
    if (progress.type === 'asking') {
      stream = replyStream(redaction);
      request.onProgress(progress);
    }
    if (progress.type === 'tool' && gate.tools(request.sender).some(({ name }) => name === progress.name))
      request.onProgress(progress);
  };
}

/** Runs one turn: reads the skills, memory and history, lets the model answer, and saves the history. Never rejects. */
export async function takeTurn(
  parts: ConversationParts,
  { provider, limits, prompt, skills }: ConversationSettings,
  request: TurnRequest,
): Promise<TurnResult> {
  const { roles, redaction, clock } = parts;
  const { sender, folder, signal } = request;
  const language = roles.languageFor(sender);
  let write: AnsweredCall | undefined;

  const talk = async (): Promise<TurnEnd> => {
    const system = instructionsFor({
      prompt,
      skills: readSkills(parts.folder, skills),
      memory: readMemory(folder),
      personName: roles.personOf(sender)?.name,
      language,
      now: clock.now(),
    });
    const { turn, ending } = await runTurn(
      {
        provider,
        toolbox: toolboxFor(parts, request, (made) => (write = made)),
        afterTool: (answer, mostBytes) => answerForModel(answer, redaction, mostBytes),
        limits,
        clock,
        signal,
        onProgress: screenProgress(parts, request),
      },
      { system: redaction.text(system), earlier: readHistory(folder), text: request.text },
    );
    // Many chat templates insist that the assistant speaks between a result and the next user message.
    const filler = ending.kind === 'pending' ? '(Waiting for approval.)' : '(This turn ended without an answer.)';
    if (ending.kind !== 'answered') turn.push({ role: 'assistant', text: filler, calls: [] });
    try {
      if (!signal.aborted) addToHistory(folder, turn, { now: clock.now(), mostBytes: limits.bytes });
    } catch (error) {
      parts.report(error);
    }
    return ending;
  };

  const ending = await talk().catch((error: unknown): TurnEnd => ({ kind: 'failed', error }));
  if (ending.kind === 'pending') return { write };
  const text = ending.kind === 'answered' ? screenReply(ending.text, redaction) : '';
  if (ending.kind === 'failed' || text === '') {
    const error = ending.kind === 'failed' ? ending.error : emptyAnswer();
    const answer = toAnswer(outcomeOfError(error), language, redaction);
    return { write, fault: { tool: 'message', answer, cause: causeOf(error) } };
  }
  if (!ending.cutShort && text.length <= LONGEST_ANSWER) return { write, reply: { status: 'done', summary: text } };
  const summary = `${text.slice(0, LONGEST_ANSWER)}\n${render(t('agent.cutShort'), language)}`;
  return { write, reply: { status: 'partial', code: 'cut_short', summary } };
}
