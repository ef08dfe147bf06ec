export const files = {
  // Adding
  unfinishedFileInTheWay:
    "It was not added, since it would overwrite a file of the same name in the downloader's folder for unfinished downloads.",
  wentIntoSubfolder: '{name} went into the subfolder {subfolder}, so that it overwrites no other file.',
  leftInWaitingFolder: '{name} could not be sent to its folder, and stays in the subfolder {subfolder}.',
  pausedForClash:
    '{name} is paused: another torrent has a file of the same name in the folder for unfinished downloads.',

  // Why files are kept when their torrent is deleted
  keptShared: 'another torrent may use them',
  keptNotWritten: 'a file there was not written by this torrent',
  keptUnseen: 'it cannot be checked that this torrent wrote them',
  keptMisplaced: 'it was moved onto other files',
  keptLinkedFolder: 'its folder is a link to another folder',
  keptBackupFile: 'the downloader would also erase a file ending in ~',
  keptChanged: 'they changed after the request',

  // Moving
  movedOntoOtherFiles:
    'other files of the same name were already there, so it stays paused; its own files are still in the old folder',
  moveFailed: 'The move of {name} failed: {reason}.',

  // Another downloader gives no list
  cannotCheck: 'Files are not deleted or moved while another downloader may be using them: {cause}',
  downloaderNotStarted: 'the downloader node "{name}" has not started. Mend its settings, or disable it.',

  // The connection test
  cannotCheckLinks: 'So it cannot check for links and second mounts, and keeps files that may be shared.',
  clientCannotLook:
    'This client cannot look at its disk either, so an add can overwrite a file that belongs to no torrent.',
  mountFolders:
    'To mend that, mount the folders for Node-RED, and fill in Paths (paths) if they have other paths here.',
  noFolderAtRow: 'Node-RED finds no folder at row {row} of Paths (paths).',
  seesFolder: 'Node-RED sees its download folder.',
  seesFiles: 'Node-RED sees their files.',
  cannotSeeFolder: 'Node-RED cannot see its download folder.',
  cannotSeeFiles: 'Node-RED cannot see the files of {n} {n, plural, one {torrent} other {torrents}}.',
} as const;
