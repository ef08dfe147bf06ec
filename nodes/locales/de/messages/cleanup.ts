export const cleanup = {
  // A deletion. `what` is one of the next group.
  delete: '{what} löschen',
  deleted: '{what} gelöscht',
  deletedNothing: 'Nichts gelöscht',
  noConditions:
    'Die Liste, aus der diese stammen, hat keine Bedingung und würde jeden Torrent löschen; gib ihr eine Bedingung.',
  interrupted: 'Node-RED wurde während dieser Löschung beendet, sie wird nicht wiederholt:',
  goneBeforeInterruption: '{n} von {total} {total, plural, one {Torrent} other {Torrents}} gelöscht',

  // The torrents, and what becomes of their files
  withFiles: '{amount} samt {n, plural, one {seinen} other {ihren}} Dateien',
  keepingFiles: '{amount} ohne {n, plural, one {seine} other {ihre}} Dateien',
  keepingSharedFiles:
    '{amount} ohne {n, plural, one {seine} other {ihre}} Dateien (ein anderer Torrent nutzt sie vielleicht)',
  keepingSomeSharedFiles:
    '{amount}, davon {erased} samt Dateien und {kept} {kept, plural, one {Torrent} other {Torrents}} ohne (ein anderer nutzt sie vielleicht)',
  keepingFilesBecause: '{amount} ohne {n, plural, one {seine} other {ihre}} Dateien ({why})',
  keepingSomeFilesBecause:
    '{amount}, davon {erased} samt Dateien und {kept} {kept, plural, one {Torrent} other {Torrents}} ohne ({why})',
  filesKept: 'Dateien bleiben: {why}',

  // Warnings to the approver
  coversAll: 'Das betrifft alles in {downloader}: {n} von {total} Torrents.',
  coversMost: 'Das betrifft das meiste in {downloader}: {n} von {total} Torrents.',
  failedTogether:
    '{together} Torrents sind gleichzeitig fehlgeschlagen, {inPlan} davon in diesem Plan; so sieht eine fehlende Festplatte oder ein Tracker-Ausfall aus, und das geht vorbei.',
  seedTimeUnknown:
    'Der Downloader sagt nicht, ob hier {n} {n, plural, one {Torrent} other {Torrents}} einem privaten Tracker noch Seed-Zeit {n, plural, one {schuldet} other {schulden}}; prüfe das zuerst.',

  // The chat command. `wordsForWithFiles` is a list with commas.
  deleteUsage: '/delete <ID oder Name> [mit Dateien]: das Löschen anfragen',
  wordsForWithFiles: 'mit dateien, samt dateien',

  // Sonarr and Radarr
  skipInArrQueue: 'steht noch in der Warteschlange von Sonarr oder Radarr',
  queuesUnknown: 'Es werden keine Dateien gelöscht, solange unklar ist, worauf Sonarr und Radarr noch warten.',
  mayBeQueued: 'Auf manche davon wartet Sonarr oder Radarr vielleicht noch.',

  // More warnings
  disownedTogether:
    '{site} kennt auf einen Schlag {n} seiner {total} Torrents nicht mehr; so sieht ein Tracker in Wartung aus, und das geht vorbei.',
  neverFinished:
    '{n} {n, plural, one {privater Torrent hier wurde nie fertig, und sein} other {private Torrents hier wurden nie fertig, und ihr}} Tracker wertet das Entfernen vielleicht als Hit-and-Run.',

  // What a plan frees, and how its torrents were chosen
  frees: 'Endgültiges Löschen gibt {size} frei.',
  freesDespiteLinks: 'Endgültiges Löschen gibt {size} frei; {linked} bleiben über Links auf der Festplatte.',
  freesAtMost:
    'Endgültiges Löschen gibt höchstens {size} frei: Node-RED sieht die Dateien nicht und damit auch nicht ihre Hardlinks.',
  leavesLibrary:
    '{n, plural, one {1 davon liegt in der Familien-Mediathek und verschwindet} other {{n} davon liegen in der Familien-Mediathek und verschwinden}} vom Fernseher.',
  narrowed:
    'Andere Nodes haben diese aus einer längeren Liste gewählt. Ihre Wahl wird bei der Freigabe nicht erneut geprüft.',
  toHaveFree: 'damit {size} frei sind',
};
