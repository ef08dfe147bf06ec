export const setup = {
  // Two hubs
  sharedClient:
    'The hub "{hub}" {isCertain, select, true {also uses} other {may also use}} the client of the downloader "{downloader}". The protect labels and seed times of both hubs apply there, but each has its own people, quotas and bin. It is better to use one hub.',
  hubNameTaken:
    '"{name}" is already the name of another hub, and only one of them can run. Choose one hub in all nodes and delete the other under Configuration nodes, or rename it.',
  downloaderNameTaken:
    'This hub already has a downloader named "{name}". Choose one in all nodes and delete the other under Configuration nodes, or rename it.',

  // People
  shutOut: '{who} is shut out until that is put right.',
  ownerHasNoNode:
    'Alerts cannot reach {owner}: no deployed chat node with a wired output has the channel {channels}. Add one, or an email and a mail server. Until then, alerts wait in the Household tab.',
  ownerHasNoAddress:
    'Alerts cannot reach {owner}, who needs a chat identity, or an email and a mail server. Until then, alerts wait in the Household tab.',

  // What family hear while no owner can be reached
  haveElsewhereUntold: 'We already have {title} at home. Please ask {owner} to show you where.',
  askedOwnerUntold: "I couldn't reach {owner}. Please ask them yourself to make room.",
  noRoomUntold: 'There is no room for {title} yet. Please tell {owner}.',
  troubleUntold: "I can't do that just now. Please tell {owner}, or try again later.",
  askedToDeleteUntold:
    'Deleting {what}{withFiles, select, true { with the files} other {, keeping the files,}} waits for approval in Node-RED. I could not reach the owner, so please tell them.',

  // Connection tests
  brokerConnected: 'Connected to the broker at {at}; nothing was published.',
} as const;
