import { removeLeftCopies } from '../files/client-check.ts';
import { Inventory } from '../files/inventory.ts';
import { placeMagnetsWhenKnown } from '../files/magnets.ts';
import { verifyMovesWhenDone } from '../files/moving.ts';
import { Offers } from '../tools/add/offers.ts';
import { Books } from '../tools/quota/books.ts';
import { sizeMagnets } from '../tools/quota/magnets.ts';
import { Quotas } from '../tools/quota/quotas.ts';
import type { Workshop } from '../tools/workshop.ts';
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
