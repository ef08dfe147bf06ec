export const drive = {
  // Searching and browsing
  drive: 'drive',
  found: 'Found {n} {n, plural, one {item} other {items}} on the drive.',
  foundNothing: 'Nothing was found on the drive.',
  noDriveForYou: 'No drive has a folder for you.',
  notAFolder: 'That is a file, not a folder.',
  unknownItem: 'That id is not known, or no longer; search again.',

  // Saving. A size that is not known is `none`.
  saveAction: "Save {title}{size, select, none {} other { ({size})}} into {person}'s folder on {drive}",
  saved: 'Saved {title} to the drive.',
  copying: '{title} is being copied to the drive.',
  alreadyThere: '{title} is already in the folder, and was left as it is.',
  saveUncertain: 'It is unknown whether it was saved:',
  copyFailed: 'Copying {title} for {person} on the drive {drive} failed or did not end; see its task list.',

  // Why a save is refused
  noFolder: 'The drive {drive} has no folder for this person.',
  ownFolderOnly: 'You can only save into your own folder.',
  holdsPersonalFolder: "That folder holds somebody's own folder, so pick something inside it.",
  singleSharedFile: 'A single file of a share cannot be saved; save the folder that it is in.',
  tooBig: 'It is too big, or has too many folders to measure; one item may be {limit} at most.',
  folderChanged: 'The folder changed after the request, so nothing was saved.',

  // What is wrong with a setting. Each goes on from its name.
  notAFullPath: 'must be a full path such as /quark/Films, without ".."',
  unknownPerson: 'names "{name}", whom the hub does not list',
  personTwice: 'lists "{name}" twice',
  foldersOverlap: 'gives "{name}" the whole drive, or a folder inside or around another person\'s',
} as const;
