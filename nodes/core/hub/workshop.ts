import { removeLeftCopies } from '../../files/client-check.ts';
import { Inventory } from '../../files/inventory.ts';
import { placeMagnetsWhenKnown } from '../../files/magnets.ts';
import { verifyMovesWhenDone } from '../../files/moving.ts';
import { Offers } from '../../features/adding/release-cache.ts';
import { Books } from '../../features/torrents/holdings.ts';
import { sizeMagnets } from '../../features/quotas/magnets.ts';
import { Quotas } from '../../features/quotas/quotas.ts';
import type { Workshop } from '../../features/workshop.ts';
import type { StockParts } from './parts.ts';

function openInventory(parts: StockParts): Inventory {
  const inventory = new Inventory({ ...parts, alert: (summary) => parts.alerts.send({ event: 'files', summary }) });
  removeLeftCopies(inventory);
  placeMagnetsWhenKnown(inventory);
  verifyMovesWhenDone(inventory);
  return inventory;
}

/** Builds what the torrent tools share. */
export function openWorkshop(parts: StockParts): Workshop {
  const { settings, fleet, alerts, clock, closing, report } = parts;
  const books = new Books(parts);
  const workshop: Workshop = {
    fleet,
    books,
    quotas: new Quotas({ quotas: settings.quotas, books, fleet, clock, closing }),
    offers: new Offers(),
    inventory: openInventory(parts),
    alerts,
    protectLabels: settings.protectLabels,
    privateSeedMs: settings.privateSeedMs,
    clock,
    closing,
    report,
  };
  sizeMagnets(workshop);
  return workshop;
}
