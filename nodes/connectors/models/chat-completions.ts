// The OpenAI-style chat format. No other file knows it.
import { createParser } from 'eventsource-parser';
import { Fault } from '../../lib/fault.ts';
import { fitsInHeap } from '../../lib/heap.ts';
import { isRecord, parseJson, recordOf } from '../../lib/json.ts';
import { scrubForeign } from '../../lib/scrub.ts';
import { plain } from '../../lib/plain.ts';
import { t } from '../../locales/text.ts';
import type { Completion, Message, ModelRequest, ToolCall } from './messages.ts';

const MAX_CALLS = 100;
const MAX_SCHEMA_BOUND = 500;
/** Text, reasoning and arguments together. */
const MAX_REPLY_LENGTH = 300_000;

export const tooLarge = (): Fault => new Fault('model_too_large', t('models.tooLarge'));
const parseReply = (json: string): unknown => (fitsInHeap(json) ? parseJson(json) : raise(tooLarge()));

const cutOff = (): Fault => new Fault('model_cut_off', t('models.cutOff'));

const unreadable = (): Fault => new Fault('model_bad_reply', t('models.notACompletion'));

/** A server needs a call's extra fields only within its turn. After that, the model may be one that refuses them. */
function toWire(message: Message, hasReasoning: boolean, isOfThisTurn: boolean): object {
  if (message.role === 'user') return { role: 'user', content: message.text };
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content: message.text };
  const calls = message.calls.map(({ id, name, args, extra }) => ({
    ...(isOfThisTurn && extra),
    id,
    type: 'function',
    // Servers parse the arguments of earlier calls, and refuse the whole request if they cannot.
    function: { name, arguments: isRecord(parseJson(args)) ? args : '{}' },
  }));
  return {
    role: 'assistant',
    content: message.text,
    // DeepSeek answers 400 if it is missing, even where it was empty: https://api-docs.deepseek.com/guides/thinking_mode
    ...(hasReasoning && { reasoning_content: message.reasoning ?? '' }),
    ...(isOfThisTurn && message.reasoningField && { reasoning: message.reasoning }),
    ...(calls.length > 0 && { tool_calls: calls }),
  };
}

/**
 * llama.cpp turns schemas into a grammar, and gives up on all of them at a large bound ("number of repetitions exceeds
 * sane defaults"). The gate checks the bounds anyway.
 */
const withoutLargeBounds = (key: string, value: unknown): unknown =>
  (key === 'maxLength' || key === 'maxItems') && typeof value === 'number' && value > MAX_SCHEMA_BOUND
    ? undefined
    : value;

/** The fields of a request that a user's own cannot replace. */
export const OWN_FIELDS = ['model', 'stream', 'messages', 'tools'];

export function requestBody(
  { system, messages, tools }: ModelRequest,
  model: string,
  stream: boolean,
  requestFields: object = {},
): string {
  const hasReasoning = messages.some(
    (message) => message.role === 'assistant' && message.reasoning !== undefined && !message.reasoningField,
  );
  const turnStart = messages.findLastIndex(({ role }) => role === 'user');
  const functions = tools.map(({ name, description, schema }) => ({
    type: 'function',
    function: { name, description, parameters: schema },
  }));
  const body = {
    ...requestFields,
    model,
    stream,
    messages: [
      { role: 'system', content: system },
      ...messages.map((message, at) => toWire(message, hasReasoning, at > turnStart)),
    ],
    ...(functions.length > 0 && { tools: functions }),
  };
  return JSON.stringify(body, withoutLargeBounds);
}

/** What a server says went wrong, made safe to show. Gemini wraps it in an array. */
export function errorMessageIn(body: unknown): string | undefined {
  const { error } = recordOf(Array.isArray(body) ? body[0] : body);
  const text = isRecord(error) ? error.message : error;
  return typeof text === 'string' && text !== '' ? plain(scrubForeign(text), 200).replace(/\.$/, '') : undefined;
}

const textIn = (content: unknown): string =>
  (Array.isArray(content) ? content.map((part: unknown) => (isRecord(part) ? part.text : '')) : [content])
    .filter((part) => typeof part === 'string')
    .join('');

/** Reads a reply as it arrives. Some servers ignore `stream`, so the first character says which kind it is. */
export class CompletionReader {
  readonly #onText: (text: string) => void;
  readonly #calls: (ToolCall & { index: unknown })[] = [];
  readonly #events = createParser({ onEvent: ({ data }) => this.#event(data) });
  /** The body so far, unless it is a stream of events. */
  #unread = '';
  #ended = false;
  #kind: 'whole' | 'events' | undefined;
  #text = '';
  #reasoning: string | undefined;
  #reasoningField: 'reasoning' | undefined;
  #isOllama = false;
  #length = 0;
  #finish: string | undefined;
  #started = false;
  /** The stream has sent `[DONE]`, though the server may leave the connection open. */
  over = false;

  constructor(onText: (text: string) => void) {
    this.#onText = onText;
  }

  push(chunk: string): void {
    this.#unread += chunk;
    const first = this.#kind === undefined ? this.#unread.trimStart()[0] : undefined;
    if (first !== undefined) this.#kind = first === '{' || first === '[' ? 'whole' : 'events';
    if (this.#kind !== 'events') return;
    this.#events.feed(this.#unread);
    this.#unread = '';
  }

  end(): Completion {
    this.#ended = true;
    if (this.#kind === 'whole') this.#take(parseReply(this.#unread) ?? raise(cutOff()));
    // Some servers leave out the blank line after the last event.
    else this.#events.feed('\n\n');
    if (!this.#started) throw this.#kind === undefined ? cutOff() : unreadable();
    if (this.#kind === 'events' && !this.over && this.#finish === undefined) throw cutOff();
    const calls = this.#calls.map(({ index: _index, ...call }) => call);
    const [reasoning, reasoningField] = [this.#reasoning, this.#reasoningField];
    return {
      reply: {
        role: 'assistant',
        text: this.#text,
        calls,
        ...(reasoning !== undefined && { reasoning }),
        ...(reasoningField && { reasoningField }),
      },
      cutShort: this.#finish === 'length',
      ...(this.#isOllama && { isOllama: true }),
    };
  }

  /** Each line of data is a chunk of its own, even where a server puts no blank line between them. */
  #event(data: string): void {
    for (const line of data.split('\n').map((each) => each.trim())) {
      if (line === '[DONE]') this.over = true;
      else if (line !== '' && !this.over) this.#take(parseReply(line) ?? raise(this.#ended ? cutOff() : unreadable()));
    }
  }

  #take(body: unknown): void {
    const reason = errorMessageIn(body);
    if (reason) throw new Fault('model_failed', t('models.failed', { reason }));
    this.#isOllama ||= recordOf(body).system_fingerprint === 'fp_ollama';
    const choice: unknown = isRecord(body) && Array.isArray(body.choices) ? body.choices[0] : undefined;
    if (!isRecord(choice)) return;
    if (typeof choice.finish_reason === 'string' && choice.finish_reason !== '') this.#finish = choice.finish_reason;
    const part = choice.delta ?? choice.message;
    if (!isRecord(part)) return;
    this.#started = true;
    const reasoning = part.reasoning_content ?? (part.reasoning || undefined);
    if (typeof reasoning === 'string') {
      this.#reasoning = (this.#reasoning ?? '') + this.#counted(reasoning);
      this.#reasoningField = reasoning === part.reasoning_content ? undefined : 'reasoning';
    }
    const text = this.#counted(textIn(part.content));
    this.#text += text;
    if (text !== '') this.#onText(text);
    if (Array.isArray(part.tool_calls)) for (const piece of part.tool_calls.filter(isRecord)) this.#call(piece);
  }

  #call({ index, id: givenId, type: _type, function: given, ...others }: Record<string, unknown>): void {
    const { name, arguments: args } = recordOf(given);
    const id = textIn(givenId);
    let call = this.#kind === 'events' ? this.#calls.findLast((each) => each.index === index) : undefined;
    // Some servers send each call whole, with no index or always the same one.
    if (!call || (id !== '' && call.id !== '' && id !== call.id)) {
      call = { index, id: '', name: '', args: '' };
      if (this.#calls.push(call) > MAX_CALLS) throw tooLarge();
    }
    call.id ||= id;
    call.name ||= textIn(name);
    call.args += this.#counted(isRecord(args) ? JSON.stringify(args) : textIn(args));
    for (const [key, value] of Object.entries(others)) {
      if (value === null) continue;
      this.#counted(JSON.stringify([key, value]));
      call.extra = { ...call.extra, [key]: value };
    }
  }

  #counted(text: string): string {
    this.#length += text.length;
    return this.#length > MAX_REPLY_LENGTH ? raise(tooLarge()) : text;
  }
}

function raise(fault: Fault): never {
  throw fault;
}
