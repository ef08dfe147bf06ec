import * as Type from '@sinclair/typebox';
import { OneOf } from '../../lib/schema.ts';

/** An orphan in the bin. It is written before the file moves, so that no kill leaves a file there unrecorded. */
export const BinnedOrphan = Type.Object({
  id: Type.String(),
  downloader: Type.String(),
  /** The downloader's mappings at the time, for when it is no longer there. */
  paths: Type.Array(Type.Object({ remote: Type.String(), local: Type.String() })),
  /** The orphan folder. This and `binPath` are as the downloader sees them. */
  folder: Type.String(),
  /** Its place below that folder. */
  name: Type.String(),
  binPath: Type.String(),
  sizeBytes: Type.Number(),
  freedBytes: Type.Number(),
  binnedAt: Type.Number(),
  dueAt: Type.Number(),
  planId: Type.String(),
  approvedBy: Type.String(),
  /** What is being done to the file. One that is found at a start was cut short. */
  step: Type.Optional(OneOf('binning', 'restoring', 'erasing')),
});
export type BinnedOrphan = Type.Static<typeof BinnedOrphan>;
