export const nodes = {
  // Messages that a node cannot act on
  lostSender: 'This message has lost its sender, so nothing was done.',
  noSenderToAnswer: 'This message has no sender to answer.',
  badSelection: 'Nothing was selected: msg.payload must be a torrent, an id of 40 hex digits, or a list of them.',
  wrongDownloader: 'Nothing was selected: these torrents are not from {downloader}.',
  splitFromEverything:
    'The list that these were split from has no condition, so it would delete every torrent; add a condition to it.',
  cannotKeep: 'msg.{property} must be JSON of at most {limit}, to wait with the plan.',
  badQuota: "msg.quota must be a quota's name.",
  nothingToAnswer: 'msg.payload must be the text to answer.',
  nothingToSend: 'There is nothing to send: msg.result.summary or msg.payload must be text.',
  badTemplate: 'is not a Mustache template ({detail})',
  fieldMissing: 'The text names the field {field}, which this message lacks.',
  textIsEmpty: 'The text is empty for this message.',
  summarySentInstead: 'Its summary is sent instead.',
  notFamily: 'This assistant is for people with the role family. Send /help for your commands.',
  toolNotWired: 'Nothing is wired to the tool {tool}.',
  noCallWaiting: 'No call is waiting for this message: it was already answered, ran out of time, or lost msg._call.',

  // What nodes send and log
  defaultQuestion: 'Let this flow go on',
  newRelease: 'New in {feed}: {title}.',
  newReleaseWithSize: 'New in {feed}: {title} ({size}).',
  downloaderBack: '{name} answers again.',
  passwordNotRetried: 'The password was refused, and is not tried again until it is changed or Node-RED restarts.',

  // Requests from the editor
  notJson: 'Send a JSON object.',
  notFound: 'That has ended, or is not deployed.',
  badApprove: '"approve" must be true or false.',
  badRehearsal: 'Send "node", "person" and "text".',

  // What is wrong with a setting. Each goes on from its name.
  notChosen: 'is not chosen',
  notDeployed: 'is not chosen, not deployed or disabled',
  blank: 'is missing',
  missing: 'is missing',
  notHttpUrl: 'must be an http(s) URL',
  notHttpScheme: 'must start with http:// or https://',
  notFeedUrl: 'must be the http(s) address of a feed',
  badUtcOffset: 'must look like +08:00',
  notMailAddress: 'must be a mail address',
  badApiKey: 'holds a character that no key has',
  unknownRole: 'is "{role}", which the hub does not have',
  colonInChannel: 'cannot hold a colon',
  notFullPath: 'must be a full path',
  notPlainFullPath: 'must be a full path, without "~" or ".."',
  notSubfolder: "must be a folder inside the quota's, not a full path",
  mappedTwice: 'is already mapped to another folder',
  badToolName: 'must be a letter and then up to 63 letters, digits, underscores or hyphens',
  toolNamedAsRole: 'is already the name of a role',
} as const;
