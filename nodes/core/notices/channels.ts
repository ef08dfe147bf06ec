import { Broadcast, type Report } from '../../lib/broadcast.ts';
import type { Cancel } from '../../lib/clock.ts';
import { splitIdentity, type Person } from '../people.ts';
import type { Language } from '../../locales/text.ts';

export interface Outgoing {
  text: string;
  language: Language;
  /** Only ever sent to the approver's own, private address. */
  prompt?: { planId: string; code: string; expiresAt: string; url?: string | undefined };
  /** A prompt without its items and its code, for a channel that cannot hold it whole. */
  summary?: string;
  /** The flow message that this answers. The door sends it on, so that `msg.res` is kept. */
  answering?: object;
}

/** A door that can send as well as receive. */
export interface Channel {
  /** The part of an identity before the colon. */
  name: string;
  /** False when others can read what is sent, as on MQTT. Such a channel only answers: it gets no codes or alerts. */
  private: boolean;
  /** False while what it sends would go nowhere. */
  isWired?(): boolean;
  send(id: string, message: Outgoing): void;
}

/** The open doors, by node id. */
export class Channels {
  readonly opened: Broadcast;
  readonly #open = new Map<string, Channel>();
  readonly #report: Report;

  constructor(report: Report) {
    this.#report = report;
    this.opened = new Broadcast(report);
  }

  add(node: string, channel: Channel): Cancel {
    this.#open.set(node, channel);
    this.opened.send();
    return () => {
      if (this.#open.get(node) === channel) this.#open.delete(node);
    };
  }

  /** The door that a sender came in by, or failing that, another on the same channel. */
  forReply(name: string, node?: unknown): Channel | undefined {
    const same = typeof node === 'string' ? this.#open.get(node) : undefined;
    return same?.name === name ? same : [...this.#open.values()].find((channel) => channel.name === name);
  }

  /** Sends to each of a person's private chats that is open. False when none took it. Never throws. */
  tell(person: Person, message: Omit<Outgoing, 'language'>): boolean {
    let told = false;
    for (const { channel: name, id } of person.identities.map(splitIdentity)) {
      const channel = this.#privateChannel(name);
      try {
        channel?.send(id, { ...message, language: person.language });
        told ||= channel !== undefined;
      } catch (error) {
        this.#report(error);
      }
    }
    return told;
  }

  /** Whether a private chat of this name is open. */
  serves(name: string): boolean {
    return this.#privateChannel(name) !== undefined;
  }

  #privateChannel(name: string): Channel | undefined {
    return [...this.#open.values()].find((open) => open.private && open.name === name && open.isWired?.() !== false);
  }
}
