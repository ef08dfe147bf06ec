export const diskUsage = {
  whereHardlinked: 'has a hard link',
  noSuchTorrent: 'There is no such torrent.',
  filesUnknown: 'The files of {name} are not known yet.',
  hasFiles: '{name} has {n} {n, plural, one {file} other {files}} ({size}).',
  shown: 'This page has {n} of them.',
} as const;
