/** `args` is the text that the model wrote, which may not be JSON. */
export interface ToolCall {
  id: string;
  name: string;
  args: string;
}

export interface Reply {
  role: 'assistant';
  text: string;
  /** A thinking model's notes. They are sent back to it, and shown to nobody. */
  reasoning?: string;
  calls: ToolCall[];
}

export type Message = { role: 'user'; text: string } | Reply | { role: 'tool'; callId: string; text: string };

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

/** `asking` starts each try at a reply, so text that came before it is over. */
export type Progress = { type: 'asking' } | { type: 'text'; text: string } | { type: 'tool'; name: string };

export interface Completion {
  reply: Reply;
  /** The model ran into its own output limit. */
  cutShort: boolean;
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
 * newest `spared` messages. Gives no turns when even that is not enough.
 */
export function fit(turns: readonly Turn[], mostBytes: number, spared = 0): Turn[] {
  const last = [...(turns.at(-1) ?? [])];
  let room = mostBytes - bytesOf(last);
  for (const [index, message] of last.slice(0, last.length - spared).entries()) {
    if (room >= 0 || message.role !== 'tool' || message.text.length <= LEFT_OUT.length) continue;
    last[index] = { ...message, text: LEFT_OUT };
    room += bytesOf(message) - bytesOf(last[index]);
  }
  if (room < 0 || last.length === 0) return [];
  const kept = [last];
  for (const turn of turns.slice(0, -1).reverse()) {
    room -= bytesOf(turn);
    if (room < 0) break;
    kept.unshift(turn);
  }
  return kept;
}
