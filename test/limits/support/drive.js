import { openListClient } from '../../../nodes/connectors/drives/openlist.ts';
import { drive } from '../../../nodes/features/drive/index.ts';

/** Gives a simulated hub the OpenList at this address, with a folder for the owner. */
export function addDrive(sim, url) {
  const { signal } = new AbortController();
  const client = openListClient({ url, apiKey: 'key', signal }, '/cloud');
  const folders = new Map([['Owner', '/cloud/owner']]);
  sim.use(drive).drives.add({ name: 'cloud', client, searchIn: '/cloud', folders, closing: signal });
}
