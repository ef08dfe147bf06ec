import { Offers } from '../tools/add/offers.ts';
import { Books } from '../tools/quota/books.ts';
import { sizeMagnets } from '../tools/quota/magnets.ts';
import { Quotas } from '../tools/quota/quotas.ts';
import { Turns } from '../tools/turns.ts';
import type { Workshop } from '../tools/workshop.ts';
import type { StockParts } from './parts.ts';

/** Builds what the torrent tools share. */
export function openWorkshop(parts: StockParts): Workshop {
  const { settings, fleet, alerts, clock, closing, report } = parts;
  const books = new Books(parts);
  const workshop: Workshop = {
    fleet,
    books,
    quotas: new Quotas({ quotas: settings.quotas, books, clock, closing }),
    offers: new Offers(),
    turns: new Turns(),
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
