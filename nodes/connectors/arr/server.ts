import { badSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { arrBaseUrl } from './address.ts';
import { ArrApi } from './api.ts';
import { Grabs } from './grabs.ts';
import type { ArrKind } from './kinds.ts';
import { lookUpTitles, type LookedUp } from './lookup.ts';
import { readQueue, type QueueRow } from './queue.ts';
import { justStarted, readStatus, requireClients, requireFilled } from './readiness.ts';

export interface ArrSettings {
  name: string;
  kind: ArrKind;
  url: string | undefined;
  apiKey: string | undefined;
}

/** One Sonarr or Radarr. */
export class ArrServer {
  readonly name: string;
  readonly kind: ArrKind;
  readonly apiKey: string;
  readonly grabs: Grabs;
  readonly #api: ArrApi;

  /** Its requests end when `signal` aborts. */
  constructor({ name, kind, url, apiKey = '' }: ArrSettings, signal?: AbortSignal) {
    this.name = name;
    this.kind = kind;
    this.apiKey = apiKey.trim();
    const baseUrl = arrBaseUrl(url);
    if (!/^[!-~]+$/.test(this.apiKey)) throw badSetting('apiKey', t('arr.badKey'));
    this.#api = new ArrApi(baseUrl, this.apiKey, signal);
    this.grabs = new Grabs(this.#api);
  }

  lookUp(term: string): Promise<LookedUp[]> {
    return lookUpTitles(this.#api, this.kind, term);
  }

  /** Rejects unless the queue is known to be whole. `see` gets the rows that were listed, even then. */
  async read(see: (rows: QueueRow[]) => void = () => {}): Promise<{ version: string; rows: QueueRow[] }> {
    const api = this.#api;
    const status = await readStatus(api, this.kind);
    const before = await Promise.allSettled([requireFilled(api, status), requireClients(api)]);
    const rows = await readQueue(api, this.kind, see);
    for (const check of before) if (check.status === 'rejected') throw check.reason;
    // It may have restarted, or lost a client, while the queue was being read.
    await requireClients(api);
    if ((await readStatus(api, this.kind)).startedAt !== status.startedAt) throw justStarted();
    return { version: status.version, rows };
  }
}
