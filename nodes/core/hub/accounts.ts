import { Drives } from '../../features/drive/drives.ts';
import { driveBrowse, driveSearch } from '../../features/drive/browse.ts';
import { driveSave } from '../../features/drive/save.ts';
import { Sites } from '../../features/sites/sites.ts';
import { siteInfo, siteList } from '../../features/sites/tools.ts';
import type { Workshop } from '../../features/workshop.ts';
import type { StockParts } from './parts.ts';

/** Puts the tools for tracker accounts and cloud drives into the catalogue. Config nodes add the accounts. */
export function stockAccounts(parts: StockParts, workshop: Workshop) {
  const sites = new Sites(parts);
  const drives = new Drives();
  const tools = [
    siteList(workshop, sites),
    siteInfo(workshop, sites),
    driveSearch(drives),
    driveBrowse(drives),
    driveSave(workshop, drives),
  ];
  for (const tool of tools) parts.catalogue.add(tool);
  return { sites, drives };
}
