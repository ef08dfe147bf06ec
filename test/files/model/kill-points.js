// The moments at which a step is cut short. See interruptions.js.
import fs from 'node:fs';
import path from 'node:path';

/** As the client is sent its nth write for these torrents, which it then carries out or never gets. */
export function atWrite({ traps }, torrents, { nth, arrives }) {
  const trap = { ids: torrents.map(({ made }) => made.id), writesLeft: nth, arrives };
  const reached = new Promise((resolve) => (trap.spring = resolve));
  traps.add(trap);
  return { isHeld: true, reached, disarm: () => traps.delete(trap) };
}

/** As soon as the pack has changed anything in the folders of these files. */
export function atDiskChange(files) {
  const watchers = [...new Set(files.map((file) => path.dirname(file)))].map((folder) => fs.watch(folder));
  const reached = new Promise((resolve) => watchers.forEach((each) => each.on('change', resolve).on('error', resolve)));
  return { isHeld: false, reached, disarm: () => watchers.forEach((each) => each.close()) };
}
