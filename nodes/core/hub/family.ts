import { Family } from '../../features/family/family.ts';
import { Indexers } from '../../features/search/indexers.ts';
import { torrentMove } from '../../features/controls/move.ts';
import { releaseSearch } from '../../features/search/search.ts';
import type { Workshop } from '../../features/workshop.ts';
import type { StockParts } from './parts.ts';

/** Puts searching and moving into the catalogue. Indexers and family-request nodes join as they start. */
export function stockFamily(parts: StockParts, workshop: Workshop) {
  const indexers = new Indexers(parts.clock);
  parts.catalogue.add(releaseSearch(workshop, indexers));
  parts.catalogue.add(torrentMove(workshop));
  return { indexers, family: new Family(parts) };
}
