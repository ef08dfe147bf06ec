import { WIRING_MS, type Cancel, type Clock } from '../../lib/clock.ts';
import { SECOND } from '../../lib/units.ts';
import type { Text } from '../../locales/text.ts';
import type { Seen } from './view.ts';

/** What a watching node is told. */
export interface Happening {
  event: string;
  summary: Text;
  torrents: Seen[];
}

/** How long a node that has left may take to come back, when it is only being deployed. */
const RETURN_MS = 5 * SECOND;

/** The nodes that watch one downloader. What is told once must not be told while a deploy has them away. */
export class Audience<Member> {
  readonly members = new Set<Member>();
  readonly #clock: Clock;
  #away = 0;
  #wiredAt: number;
  #backBy = -Infinity;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#wiredAt = clock.steady() + WIRING_MS;
  }

  join(member: Member): Cancel {
    const now = this.#clock.steady();
    this.members.add(member);
    this.#away = Math.max(0, this.#away - 1);
    this.#wiredAt = now + WIRING_MS;
    return () => {
      this.members.delete(member);
      this.#away = (this.#clock.steady() < this.#backBy ? this.#away : 0) + 1;
      this.#backBy = this.#clock.steady() + RETURN_MS;
    };
  }

  /** How long until it may be told anything; zero when it may now. */
  get waitMs(): number {
    return Math.max(0, Math.max(this.#wiredAt, this.#away > 0 ? this.#backBy : 0) - this.#clock.steady());
  }
}
