import { hashOf, type QueueRow } from '../../connectors/arr/queue.ts';
import type { ArrServer } from '../../connectors/arr/server.ts';
import type { Cancel } from '../../lib/clock.ts';
import { causeOf, Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { Registry } from '../../lib/registry.ts';
import { sentences, t, type Text } from '../../locales/text.ts';

export interface QueueReading {
  /** The lower-case hashes in any queue, with those that a server listed before it failed. */
  ids: ReadonlySet<string>;
  /** The rows of each queue that is whole. */
  rows: ReadonlyMap<ArrServer, QueueRow[]>;
  /** One for each server whose queue is not known to be whole. While there is one, a hash may be missing from `ids`. */
  faults: Text[];
}

const unreadQueue = ({ name }: ArrServer, error: unknown): Text =>
  t('arr.unread', { name: plain(name, 60), cause: causeOf(error) });

/** A hub's Sonarr and Radarr servers, and what they wait for. */
export class ArrQueues {
  /** The names of servers that are configured for this hub but are not running. The palette sets it. */
  unstarted: () => string[] = () => [];
  readonly #servers = new Registry<ArrServer>('arr', t('arr.server'));
  /** Ends the servers' requests. It is the hub's and not a node's, so that a deploy lets a replacement finish. */
  readonly closing: AbortSignal;

  constructor(closing: AbortSignal) {
    this.closing = closing;
  }

  add(server: ArrServer): Cancel {
    return this.#servers.add(server.name, server);
  }

  all(): ArrServer[] {
    return this.#servers.all();
  }

  /** For whatever deletes files: rejects while any queue is unknown. */
  async readWhole(): Promise<QueueReading> {
    const reading = await this.read();
    if (reading.faults.length === 0) return reading;
    throw new Fault('cannot_check', sentences(t('cleanup.queuesUnknown'), ...reading.faults));
  }

  /** Asks every server now. Never rejects. */
  async read(): Promise<QueueReading> {
    const ids = new Set<string>();
    const rows = new Map<ArrServer, QueueRow[]>();
    const see = (seen: QueueRow[]): void => seen.map(hashOf).forEach((hash) => hash && ids.add(hash));
    const unstarted = this.unstarted().map((name) => t('arr.notStarted', { name: plain(name, 60) }));
    const unread = await Promise.all(
      this.all().map(async (server) => {
        try {
          rows.set(server, (await server.read(see)).rows);
          return [];
        } catch (error) {
          return [unreadQueue(server, error)];
        }
      }),
    );
    return { ids, rows, faults: [...unstarted, ...unread.flat()] };
  }
}
