import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { awaitsPlace, EARLY_POLLING, setStart } from '../../files/magnets.ts';
import { withResumable } from '../../files/resuming.ts';
import { plain } from '../../lib/plain.ts';
import { DAY } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import type { Holding } from '../torrents/holdings.ts';
import type { Torrents } from '../torrents/parts.ts';
import { floorRefusal, makeRoomAt, neededBytes, pendingBytes, quotaRefusal, readCapacity } from './admission.ts';
import type { QuotaParts } from './parts.ts';

/** A dead magnet must not keep a quota full for ever. */
const LAPSE_AFTER_MS = DAY;

export function awaitSizeAgain({ holdings, clock }: QuotaParts, holding: Holding): void {
  holdings.update(holding, { magnet: 'awaited', start: true, reservedAt: clock.now() });
}

/** A pause or resume also decides whether a magnet starts once its size and files are known. */
export function setStartWhenReady(
  { holdings, inventory }: Torrents,
  downloader: Downloader,
  entries: readonly Entry[],
  start: boolean,
): void {
  for (const entry of entries) {
    const holding = holdings.holdingOf(downloader.name, entry);
    if (holding?.magnet === 'awaited' && holding.start !== start) holdings.update(holding, { start });
    setStart(inventory, { downloader, entry }, start);
  }
}

/** Decides on each awaited magnet once its size is known: it runs, or it is held and reported. */
export function admitMagnetsWhenSized(parts: QuotaParts): void {
  const { downloaders, holdings, clock, inventory } = parts;
  const deciding = new Set<string>();
  downloaders.polled.listen(({ downloader, snapshot }) => {
    if (!snapshot) return;
    for (const holding of holdings.current()) {
      if (holding.magnet === undefined || holding.downloader !== downloader.name) continue;
      const entry = holdings.entryOf(holding);
      // Somebody has resumed it in the client itself.
      if (holding.magnet === 'lapsed' && entry && entry.state !== 'paused') awaitSizeAgain(parts, holding);
      if (holding.magnet !== 'awaited') continue;
      const waitedMs = clock.now() - holding.reservedAt;
      if (Math.abs(waitedMs) < EARLY_POLLING.forMs) downloader.pollWithin(EARLY_POLLING.everyMs);
      const key = `${downloader.name}/${entry?.id}`;
      if (!entry || holdings.isBeingAdded(holding) || deciding.has(key)) continue;
      // One that waits in the client's queue has not tried to get its metadata yet.
      if (entry.sizeBytes === null && (waitedMs < LAPSE_AFTER_MS || !['metadata', 'paused'].includes(entry.state)))
        continue;
      if (entry.sizeBytes !== null && awaitsPlace(inventory, { downloader, entry })) continue;
      const settle = async (): Promise<void> => {
        if (entry.sizeBytes === null) return downloader.lock.shared(() => giveUpOnSize(parts, downloader, entry));
        await makeRoomFor(parts, downloader, entry, holding);
        return downloader.lock.shared(() => admitOrHold(parts, downloader, entry));
      };
      deciding.add(key);
      downloader
        .keepOpenFor(settle())
        .finally(() => deciding.delete(key))
        .catch(parts.report);
    }
  });
}

async function giveUpOnSize({ holdings, alerts }: QuotaParts, downloader: Downloader, entry: Entry): Promise<void> {
  const { snapshot, fault } = await downloader.pause([entry.id]);
  if (fault) throw fault;
  const [holding, now] = [holdings.holdingOf(downloader.name, entry), snapshot?.entries.get(entry.id)];
  if (holding?.magnet !== 'awaited' || now?.state !== 'paused' || now.sizeBytes !== null) return;
  holdings.update(holding, { magnet: 'lapsed' });
  if (!holding.start) return;
  const name = plain(entry.name);
  const summary = t('quotas.magnetLapsed', { name });
  alerts.send({ event: 'quota', summary });
}

async function makeRoomFor(parts: QuotaParts, downloader: Downloader, entry: Entry, holding: Holding): Promise<void> {
  if (quotaRefusal(parts, parts.quotas.find(holding.quota), entry.sizeBytes ?? 0, holding.bytes)) return;
  const needed = (): number => neededBytes(parts, downloader, entry.remainingBytes ?? 0, ({ id }) => id !== entry.id);
  await makeRoomAt(parts, { downloader, folder: holding.folder }, needed);
}

/** Each step can be repeated, so after a crash or a failed call the next poll finishes the job. */
async function admitOrHold(parts: QuotaParts, downloader: Downloader, entry: Entry): Promise<void> {
  const { holdings, quotas, alerts } = parts;
  const latest = (): Holding | undefined => holdings.holdingOf(downloader.name, entry);
  const capacity = await readCapacity(parts, downloader, quotas.find(latest()?.quota), latest()?.folder);
  const holding = latest();
  const bytes = entry.sizeBytes;
  if (holding?.magnet !== 'awaited' || bytes === null) return;
  const others = pendingBytes(parts, downloader, ({ id }) => id !== entry.id);
  const refusal =
    quotaRefusal(parts, capacity.quota, bytes, holding.bytes) ??
    floorRefusal(capacity, others, entry.remainingBytes ?? bytes);
  if (!refusal) holdings.update(holding, { bytes, name: entry.name });
  // One that is paused may have been stopped because it would overwrite a file.
  const isHarmless = () => withResumable(parts.inventory, downloader, [entry], async (harmless) => harmless.length > 0);
  const runs = !refusal && holding.start && (entry.state !== 'paused' || (await isHarmless()));
  const { snapshot, fault } = await (runs ? downloader.resume([entry.id]) : downloader.pause([entry.id]));
  if (fault) throw fault;
  const state = snapshot?.entries.get(entry.id)?.state;
  if (state !== 'error' && (state === 'paused') === runs) return;
  if (refusal) {
    const name = plain(entry.name);
    alerts.send({
      event: 'quota',
      summary: sentences(t('quotas.magnetHeld', { name }), refusal.summary),
    });
  }
  holdings.update(holding, { bytes, name: entry.name, magnet: refusal ? 'held' : undefined });
}
