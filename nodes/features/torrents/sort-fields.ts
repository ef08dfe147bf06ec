/** What a list of torrents can be sorted by. The editor bundles this too. */
export const SORT_FIELDS = [
  'name',
  'state',
  'site',
  'progress',
  'sizeBytes',
  'remainingBytes',
  'ratio',
  'downloadRate',
  'uploadRate',
  'etaSeconds',
  'seededSeconds',
  'addedAt',
  'completedAt',
  'lastActiveAt',
] as const;
