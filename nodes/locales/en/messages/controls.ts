export const controls = {
  // Pausing and resuming
  pause: 'Pause {amount}',
  paused: 'Paused {n} {n, plural, one {torrent} other {torrents}}',
  resume: 'Resume {amount}',
  resumed: 'Resumed {n} {n, plural, one {torrent} other {torrents}}',
  pauseUsage: '/pause <id or name>: pause',
  resumeUsage: '/resume <id or name>: resume',
  pauseAll: 'Pause all',
  resumeAll: 'Resume all',
  onlyDownloaderArgument: "args may hold only a downloader's name.",

  // Moving
  move: 'Move {amount} to {folder}',
  moved: 'Moved {n} {n, plural, one {torrent} other {torrents}}',
  movedAndMoving: 'Moved {n} {n, plural, one {torrent} other {torrents}}, and began to move {moving}',
  badFolder: 'The folder must be a full path, without ".." or control characters.',

  // Why a torrent was not moved
  unfinished: 'it is not finished, or is being checked',
  outsideOwnQuota: "only a flow or an owner may move it outside its own quota's folder",
  sharedFiles: 'another torrent may use its files',
  foreignFiles: 'a file there was not written by this torrent',
  targetTaken: 'files of the same name are already there',
  folderInsideTorrent: 'that folder is inside the torrent itself',
  folderUnreadable: 'that folder cannot be read, so it is unknown what is there',
} as const;
