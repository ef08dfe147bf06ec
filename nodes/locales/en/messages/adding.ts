export const adding = {
  // What the messages below call a torrent, as `title`
  titleAsListed: '{name}',
  titleFromHost: 'a torrent from {host}',
  titleWithoutSize: '{name} (size not yet known)',
  titleWithSize: '{name} ({size})',

  // Adding
  add: 'Add {title} to {downloader}',
  addInQuota: 'Add {title} to {downloader}, in the quota "{quota}"',
  added: 'Added {title}.',
  addedPaused: 'Added {title}, paused.',
  wentIntoSubfolder: 'It went into the subfolder {subfolder}, so that it overwrites no other file.',
  notAppeared: '{title} was sent to {downloader}, but has not appeared there.',
  notAdded: '{title} was not added.',
  duplicate: '{downloader} already has {title}.',
  repeatFromFeed: 'A feed has already brought {title}.',
  badSource: 'Nothing to add: give one release, magnet, http(s) link or .torrent file.',
  unknownRelease: 'That release id is not known, or no longer; search again.',

  // Checking whether it would fit
  fits: 'There is room for {title}.',
  doesNotFit: '{title} does not fit.',

  // The quota and the folder
  noQuota: 'Nothing can be added until the owner gives this person a quota.',
  unsafeFolder: 'A folder may not hold ".." or control characters.',
  relativeFolder: 'A folder must be a full path, unless it is inside a quota.',
  folderOutsideQuota: "That folder is outside the quota's folder.",
  folderOfOtherQuota: 'That folder belongs to another quota.',
  folderNotAllowed: 'Only a flow or an owner may choose a folder outside a quota.',
} as const;
