export const orphans = {
  // Finding them
  amount: '{n} orphaned {n, plural, one {file} other {files}} ({size})',
  none: 'There are no orphaned files.',
  found: 'Found {amount}.',
  shown: 'This page has {n} of them.',
  recent: '{n, plural, one {1 file is} other {{n} files are}} left out for being too new.',
  uncertain:
    '{n, plural, one {1 item is} other {{n} items are}} left out for being unreadable, or possibly in use by a torrent.',

  // Why a scan refuses
  noFolders: 'No folder is searched for orphans. Fill in Orphan folders (orphanFolders) on the downloader node.',
  cannotTell: 'It cannot be told which files are orphans: {cause}',
  notStarted: 'the downloader node "{name}" has not started. Mend its settings, or delete it.',
  disabled: 'the downloader node "{name}" is disabled, and its torrents may use them. Enable it, or delete it.',
  stillLoading: '{name} may still be loading its torrents. Try again in a few minutes.',
  noFileList: '{name} gives no list of the files of {torrent}.',
  folderNotFound:
    'Node-RED cannot read orphan folder {line} of {name}. Mount it, and fill in Paths (paths) if it has another path here.',
  mappingMissing:
    'Files in the orphan folders look like those of torrents on {name}, whose folder Node-RED cannot see. Fill in Paths (paths) on that downloader.',
  torrentsNotFound:
    'Node-RED does not find the files of {n} {n, plural, one {torrent} other {torrents}} in orphan folder {line} of {name}. Check that the disk is mounted, and Paths (paths).',
  nearlyAll:
    '{n} of the {total} files in orphan folder {line} of {name} belong to no torrent, which looks like a wrong folder or a lost torrent list. Check the folder and Paths (paths), or exclude what is not a download.',
  overCap:
    '{n} orphaned files on {name} are more than the {cap} that one plan may delete. Look through them, then choose fewer or raise Orphan cap (orphanCap).',

  // The plan
  nothingSelected: 'No files were selected.',
  delete: 'Delete {amount}',
  reason: 'no torrent uses it',
  hasOtherLinks: 'it has other hard links',
  inKeptFolder:
    '{n, plural, one {1 file lies} other {{n} files lie}} in a quota folder or a family library, where people keep what they have downloaded.',
  willBeBinned:
    'The files go into the bin for {time}, and are erased then, or earlier if an add needs the room. That frees {freed}.',
  willBeErased: 'The files are erased at once, which frees {freed}.',

  // Its outcome
  binned: 'Moved {amount} into the bin. /undo brings them back for {time}.',
  erased: 'Erased {amount}.',
  deletedNothing: 'No file was deleted.',
  skipped: 'Skipped: {list}.',
  interrupted: 'Node-RED stopped during the deletion, when {n} of {total} files had gone.',
  areInBin: 'They are in the bin.',

  // Why a file is skipped
  skipNotOrphan: 'it is not among the orphans now',
  skipInUse: 'a torrent may need it',
  skipChanged: 'it has changed',
  skipGone: 'it is no longer there',
  skipPlaceTaken: 'another file is, or will be, in its place',
  skipLinkedFolder: 'a folder on its way is a symbolic link',
  skipReadOnly: 'its disk is mounted read-only for Node-RED',
  skipNotPermitted: 'Node-RED may not write to its folder',
  skipCannotSee: 'Node-RED cannot see its disk',
  skipDiskError: 'the disk answered {code}',
  skipNotReached: 'Node-RED stopped before its turn',

  // The downloader node
  folders: 'Orphan folders',
  foldersHint: 'One on each line, as the downloader sees them. A file in them that no torrent uses is an orphan.',
  grace: 'Orphan age',
  graceHint: 'A file is no orphan until it has lain there unchanged for this long.',
  exclusions: 'Never orphans',
  exclusionsHint:
    'One name or path on each line. * stands for any text. Hidden files and those of a NAS are always left alone.',
  cap: 'Orphan cap',
  capHint: 'A plan to delete more files than this is refused.',
  notWholeDisk: 'must be a download folder, not the top of a disk',
  capTooHigh: 'must be at most {most}',
} as const;
