import { isId } from '../../connectors/downloaders/contract.ts';
import { readSender } from '../../core/people.ts';
import type { Caller } from '../../core/roles.ts';
import { argsOf, type SourceArgs } from '../../features/adding/content.ts';
import { Refusal } from '../../lib/fault.ts';
import { isRecord } from '../../lib/json.ts';
import { formatSize } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { FlowMessage } from './define.ts';

export const noSender = (): Refusal => new Refusal('no_sender', t('nodes.lostSender'));

/** The sender if there is one. A sender that is damaged is refused, so that it cannot fall back to the flow's rights. */
export function callerOf(msg: FlowMessage, needsSender: boolean): Caller {
  const sender = readSender(msg.sender);
  if (sender) return sender;
  if (msg.sender === undefined && !needsSender) return 'flow';
  throw noSender();
}

/** The ids of a torrent, an id, or an array of either. One bad member refuses the whole. */
export function idsOf(payload: unknown, downloader: string | undefined): string[] {
  return Array.from(Array.isArray(payload) ? (payload as unknown[]) : [payload], (item) => {
    const { id, downloader: home = downloader } = isRecord(item) ? item : { id: item };
    if (!isId(id)) {
      throw new Refusal('bad_selection', t('nodes.badSelection'));
    }
    if (downloader !== undefined && home !== downloader) {
      throw new Refusal('wrong_downloader', t('nodes.wrongDownloader', { downloader }));
    }
    return id;
  });
}

/** A release, a magnet, a link or a .torrent Buffer, as arguments for an add. The tool refuses anything else. */
export function sourceOf(payload: unknown): SourceArgs {
  if (payload instanceof Uint8Array) return payload.length > 0 ? { file: Buffer.from(payload).toString('base64') } : {};
  if (typeof payload === 'string') return payload === '' ? {} : { link: payload };
  if (!isRecord(payload)) return {};
  return payload.file instanceof Uint8Array ? sourceOf(payload.file) : argsOf(payload);
}

const MOST_CARRIED_BYTES = 64_000;

/** The named properties, to be stored with a plan. What JSON would mangle is refused, not quietly changed. */
export function carryOf(msg: FlowMessage, properties: readonly string[]): Record<string, unknown> {
  const carry: Record<string, unknown> = {};
  for (const property of properties) {
    const json = toJson(msg[property]);
    if (json === null || Buffer.byteLength(json ?? '') > MOST_CARRIED_BYTES) {
      const most = formatSize(MOST_CARRIED_BYTES);
      throw new Refusal('cannot_keep', t('nodes.cannotKeep', { property, limit: most }));
    }
    if (json !== undefined) carry[property] = JSON.parse(json);
  }
  return carry;
}

function toJson(value: unknown): string | undefined | null {
  try {
    return JSON.stringify(value, function (this: Record<string, unknown>, key, item: unknown) {
      if (ArrayBuffer.isView(this[key]) || /^\[object (Map|Set)\]$/.test(Object.prototype.toString.call(item)))
        throw new TypeError();
      return item;
    });
  } catch {
    return null;
  }
}

/** The quota that `msg.quota` names, as quota-guard sets it. */
export function quotaOf({ quota }: FlowMessage): string | undefined {
  if (quota === undefined || typeof quota === 'string') return quota || undefined;
  throw new Refusal('unknown_quota', t('nodes.badQuota'));
}
