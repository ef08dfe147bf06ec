import { getHeapStatistics } from 'node:v8';

/** What parsed JSON takes besides its texts. */
const OBJECT_BYTES = 64;
const VALUE_BYTES = 16;

const [OBJECT, LIST, COMMA] = Buffer.from('{[,');

/** The rest is for Node-RED, for the last reply's data, and for what is made of this one. */
const ROOM_BYTES = getHeapStatistics().heap_size_limit / 3;

/** Whether there is room to read a body as text or JSON. A process that runs out of heap cannot catch that. */
export function fitsInHeap(given: Buffer | string): boolean {
  if (given.length * (1 + OBJECT_BYTES) <= ROOM_BYTES) return true;
  const body = typeof given === 'string' ? Buffer.from(given) : given;
  let bytes = body.length;
  for (let at = 0; at < body.length && bytes <= ROOM_BYTES; at += 1) {
    const mark = body[at];
    if (mark === COMMA) bytes += VALUE_BYTES;
    else if (mark === OBJECT || mark === LIST) bytes += OBJECT_BYTES;
  }
  return bytes <= ROOM_BYTES;
}
