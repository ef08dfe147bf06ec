import * as Type from '@sinclair/typebox';
import { Arguments } from '../../lib/schema.ts';
import { DOWNLOADER_ARGUMENT, idsArgument } from '../torrents/view.ts';

/** More than this cannot be read through before approving. */
export const MOST_IN_A_PLAN = 1000;

export const DeleteArgs = Arguments({
  ids: idsArgument(MOST_IN_A_PLAN),
  deleteFiles: Type.Optional(Type.Boolean({ description: 'Also delete the downloaded files. False if left out.' })),
  now: Type.Optional(Type.Boolean({ description: 'Skip the bin, so that it cannot be undone. False if left out.' })),
  downloader: DOWNLOADER_ARGUMENT,
});
export type DeleteArgs = Type.Static<typeof DeleteArgs>;
