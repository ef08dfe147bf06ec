import type { ServerResponse } from 'node:http';
import type { Status } from '../../core/gate/outcome.ts';
import type { Channels } from '../../core/notices/channels.ts';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { SECOND } from '../../lib/units.ts';

export const TERMINAL = 'terminal';

/** One JSON line of a reply. `text` pieces belong to one try of the model, which `asking` starts. */
export type TerminalEvent =
  | { type: 'hello' | 'tool'; name: string }
  | { type: 'asking' | 'beat' }
  | { type: 'text' | 'message'; text: string }
  | { type: 'answer'; text: string; status: Status; code: string | undefined };

/** Proxies close a connection that stays silent. */
const HEARTBEAT_MS = 25 * SECOND;
const MOST_UNREAD_BYTES = 1e6;
const MOST_LISTENERS_EACH = 8;
const MOST_HELD_EACH = 50;

/** An open reply of JSON lines. */
export class EventStream {
  readonly #response: ServerResponse;
  #cancelHeartbeat: Cancel = () => {};

  constructor(response: ServerResponse, clock: Clock) {
    this.#response = response;
    response.writeHead(200, { 'content-type': 'application/x-ndjson; charset=utf-8', 'x-accel-buffering': 'no' });
    response.flushHeaders();
    const beat = (): void => {
      this.#cancelHeartbeat = clock.after(HEARTBEAT_MS, () => {
        if (this.send({ type: 'beat' })) beat();
      });
    };
    beat();
    response.on('close', () => this.#cancelHeartbeat());
  }

  /** False when nobody is reading any more. */
  send(event: TerminalEvent): boolean {
    const response = this.#response;
    if (response.writableLength > MOST_UNREAD_BYTES) response.destroy();
    if (response.destroyed || response.writableEnded) return false;
    response.write(`${JSON.stringify(event)}\n`);
    return true;
  }

  end(): void {
    this.#cancelHeartbeat();
    this.#response.end();
  }
}

/**
 * The terminals that listen to one hub, by id. They are a channel only while one listens, so that otherwise a notice
 * waits in the outbox or goes by mail. A hub has one channel of each name, so all its agents share one instance.
 */
export class Terminals {
  readonly #channels: Channels;
  readonly #listeners = new Set<{ id: string; stream: EventStream }>();
  readonly #replies = new Map<string, EventStream>();
  readonly #held = new Map<string, string[]>();
  #closeChannel: Cancel | undefined;

  constructor(channels: Channels) {
    this.#channels = channels;
  }

  listen(id: string, stream: EventStream): Cancel {
    const listener = { id, stream };
    for (const oldest of this.#streamsOf(id).slice(0, 1 - MOST_LISTENERS_EACH)) oldest.end();
    this.#listeners.add(listener);
    const held = this.#held.get(id) ?? [];
    this.#held.delete(id);
    for (const text of held) this.tell(id, text);
    this.#closeChannel ??= this.#channels.add(TERMINAL, {
      name: TERMINAL,
      private: true,
      send: (to, { text }) => this.tell(to, text),
    });
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#closeChannel?.();
      this.#closeChannel = undefined;
    };
  }

  /** Messages go into this reply while it is open, so that a prompt cannot arrive after the answer that it belongs to. */
  divert(id: string, reply: EventStream): Cancel {
    this.#replies.set(id, reply);
    return () => {
      if (this.#replies.get(id) === reply) this.#replies.delete(id);
    };
  }

  /** If no terminal with this id is connected, the text is held in memory for the next one. */
  tell(id: string, text: string): void {
    if (this.#replies.get(id)?.send({ type: 'message', text })) return;
    const told = this.#streamsOf(id).filter((stream) => stream.send({ type: 'message', text }));
    if (told.length === 0) this.#held.set(id, [...(this.#held.get(id) ?? []), text].slice(-MOST_HELD_EACH));
  }

  #streamsOf(id: string): EventStream[] {
    return [...this.#listeners].flatMap((listener) => (listener.id === id ? listener.stream : []));
  }
}
