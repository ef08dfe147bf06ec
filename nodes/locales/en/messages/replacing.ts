export const replacing = {
  noServer: 'This hub has no Sonarr or Radarr; add an arr node.',
  action: 'Blocklist {n, plural, one {{n} release} other {{n} releases}} and search again. {deletion}',
  staysBlocklisted: 'Restoring a torrent does not take it off the blocklist.',
  finished:
    '{n, plural, one {{n} download has finished, and may only be waiting for its import. It is not a dead grab} other {{n} downloads have finished, and may only be waiting for their import. They are not dead grabs}}: {names}.',

  // Why a torrent is skipped
  skipNotInQueue: 'not in a queue of Sonarr or Radarr',
  skipNotGrabbed: 'not grabbed by Sonarr or Radarr for a series or film that it knows',
  skipWouldErase: '"{server}" could erase its files by itself; first turn off Remove Failed for its download client',
  skipFinished: 'it has finished downloading since',
  skipFinishedElsewhere: '"{server}" has it as finished, perhaps on another downloader',
  skipNotBlocklisted: 'not blocklisted, so it stays: {cause}',
  skipMaybeBlocklisted: 'it stays, and no search was started; see in "{server}" whether it was blocklisted: {cause}',

  // Outcomes
  replacedNothing: 'Replaced nothing',
  blocklisted: 'Blocklisted {n, plural, one {{n} release} other {{n} releases}}.',
  blocklistedAndSearched: 'Blocklisted {n, plural, one {{n} release} other {{n} releases}} and started the search.',
  searchFailed: 'The search to replace {name} was not confirmed, so start it in "{server}": {cause}',
  notRemoved: 'No removal was confirmed: {skipped}.',
  deleteYourself:
    '{n, plural, one {{n} blocklisted torrent may still be in its downloader; delete it} other {{n} blocklisted torrents may still be in their downloader; delete them}} as usual.',
  blocklistedBeforeInterruption:
    'These were blocklisted, but the search may not have started, so check in Sonarr or Radarr: {names}.',
  unknownAfterInterruption: 'Sonarr or Radarr could not be asked whether these were blocklisted: {names}.',
  noneBeforeInterruption: 'Nothing was blocklisted.',
} as const;
