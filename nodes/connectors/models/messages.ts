/** `args` is the text that the model wrote, which may not be JSON. */
export interface ToolCall {
  id: string;
  name: string;
  args: string;
  /** What else the server put on the call, such as Gemini's thought signature. It is sent back unread. */
  extra?: Record<string, unknown>;
}

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  /** A thinking model's notes. They are sent back to it, and shown to nobody. */
  reasoning?: string;
  /** Set where the server calls them `reasoning`, as Ollama does, and not `reasoning_content`. */
  reasoningField?: 'reasoning';
  calls: ToolCall[];
}

export type Message =
  { role: 'user'; text: string } | AssistantMessage | { role: 'tool'; callId: string; text: string };

/** A user's message and all that followed it. Turns are kept or dropped whole, so no call loses its result. */
export type Turn = Message[];

export interface ToolListing {
  name: string;
  description: string;
  schema: Record<string, unknown>;
}

export interface ModelRequest {
  system: string;
  messages: readonly Message[];
  tools: readonly ToolListing[];
}

/** `asking` is sent at the start of each attempt. Text that follows it belongs to a new reply. */
export type Progress = { type: 'asking' } | { type: 'text'; text: string } | { type: 'tool'; name: string };

export interface Completion {
  reply: AssistantMessage;
  /** The model ran into its own output limit. */
  cutShort: boolean;
  isOllama?: true;
}

/** Rejects with a `Fault`. */
export type Provider = (
  request: ModelRequest,
  options: { signal: AbortSignal; onProgress: (progress: Progress) => void },
) => Promise<Completion>;

export const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

const LEFT_OUT = '{"note":"This result was dropped to save room. Call the tool again if you need it."}';

/**
 * The newest turns that fit. If the last alone is too large, its results are emptied, oldest first, except for the
 * newest `keptWhole` messages. Gives no turns when even that is not enough.
 */
export function turnsThatFit(turns: readonly Turn[], maxBytes: number, keptWhole = 0): Turn[] {
  const last = [...(turns.at(-1) ?? [])];
  let freeBytes = maxBytes - bytesOf(last);
  for (const [index, message] of last.slice(0, last.length - keptWhole).entries()) {
    if (freeBytes >= 0 || message.role !== 'tool' || message.text.length <= LEFT_OUT.length) continue;
    last[index] = { ...message, text: LEFT_OUT };
    freeBytes += bytesOf(message) - bytesOf(last[index]);
  }
  if (freeBytes < 0 || last.length === 0) return [];
  const kept = [last];
  for (const turn of turns.slice(0, -1).reverse()) {
    freeBytes -= bytesOf(turn);
    if (freeBytes < 0) break;
    kept.unshift(turn);
  }
  return kept;
}
