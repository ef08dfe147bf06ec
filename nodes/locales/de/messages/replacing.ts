export const replacing = {
  noServer: 'Dieser Hub hat weder Sonarr noch Radarr; füge einen arr-Node hinzu.',
  action: '{n, plural, one {{n} Release} other {{n} Releases}} auf die Sperrliste setzen und neu suchen. {deletion}',
  staysBlocklisted: 'Ein wiederhergestellter Torrent bleibt auf der Sperrliste.',
  finished:
    '{n, plural, one {{n} Download ist fertig und wartet vielleicht nur auf den Import. Er ist nicht tot} other {{n} Downloads sind fertig und warten vielleicht nur auf den Import. Sie sind nicht tot}}: {names}.',

  // Why a torrent is skipped
  skipNotInQueue: 'steht in keiner Warteschlange von Sonarr oder Radarr',
  skipNotGrabbed: 'wurde nicht von Sonarr oder Radarr für eine bekannte Serie oder einen bekannten Film geholt',
  skipWouldErase:
    '„{server}“ könnte die Dateien selbst löschen; schalte dort zuerst „Remove Failed“ für den Download-Client aus',
  skipFinished: 'ist inzwischen fertig geworden',
  skipFinishedElsewhere: 'gilt in „{server}“ als fertig, vielleicht in einem anderen Downloader',
  skipNotBlocklisted: 'nicht gesperrt, bleibt also: {cause}',
  skipMaybeBlocklisted:
    'bleibt, und es wurde keine Suche gestartet; sieh in „{server}“ nach, ob er gesperrt wurde: {cause}',

  // Outcomes
  replacedNothing: 'Nichts ersetzt',
  blocklisted: '{n, plural, one {{n} Release} other {{n} Releases}} auf die Sperrliste gesetzt.',
  blocklistedAndSearched:
    '{n, plural, one {{n} Release} other {{n} Releases}} auf die Sperrliste gesetzt und die Suche gestartet.',
  searchFailed: 'Die Suche nach Ersatz für {name} wurde nicht bestätigt; starte sie in „{server}“: {cause}',
  notRemoved: 'Kein Entfernen wurde bestätigt: {skipped}.',
  deleteYourself:
    '{n, plural, one {{n} gesperrter Torrent steht vielleicht noch im Downloader; lösche ihn} other {{n} gesperrte Torrents stehen vielleicht noch im Downloader; lösche sie}} wie gewohnt.',
  blocklistedBeforeInterruption:
    'Diese wurden gesperrt, aber die Suche ist vielleicht nicht gestartet; sieh in Sonarr oder Radarr nach: {names}.',
  unknownAfterInterruption: 'Sonarr oder Radarr ließ sich nicht fragen, ob diese gesperrt wurden: {names}.',
  noneBeforeInterruption: 'Es wurde nichts gesperrt.',
};
