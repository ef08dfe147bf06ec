export const orphans = {
  // Finding them
  amount: '{n} verwaiste {n, plural, one {Datei} other {Dateien}} ({size})',
  none: 'Es gibt keine verwaisten Dateien.',
  found: '{amount} gefunden.',
  shown: 'Diese Seite zeigt {n} davon.',
  recent: '{n, plural, one {1 Datei ist zu neu und wird} other {{n} Dateien sind zu neu und werden}} ausgelassen.',
  uncertain:
    '{n, plural, one {1 Eintrag wird} other {{n} Einträge werden}} ausgelassen: nicht lesbar oder vielleicht von einem Torrent genutzt.',

  // Why a scan refuses
  noFolders:
    'Kein Ordner wird nach verwaisten Dateien durchsucht. Fülle im downloader-Node „Verwaiste in“ (orphanFolders) aus.',
  cannotTell: 'Welche Dateien verwaist sind, lässt sich nicht sagen: {cause}',
  notStarted: 'Der downloader-Node „{name}“ ist nicht gestartet. Korrigiere seine Einstellungen oder lösche ihn.',
  disabled:
    'Der downloader-Node „{name}“ ist deaktiviert, und seine Torrents nutzen sie vielleicht. Aktiviere oder lösche ihn.',
  stillLoading: '{name} lädt vielleicht noch seine Torrents. Versuche es in ein paar Minuten wieder.',
  noFileList: '{name} liefert keine Dateiliste für {torrent}.',
  folderNotFound:
    'Node-RED kann Ordner {line} unter „Verwaiste in“ von {name} nicht lesen. Binde ihn ein und fülle „Pfade“ (paths) aus, falls er hier anders heißt.',
  mappingMissing:
    'Dateien in den durchsuchten Ordnern sehen aus wie die von Torrents in {name}, dessen Ordner Node-RED nicht sieht. Fülle bei diesem Downloader „Pfade“ (paths) aus.',
  torrentsNotFound:
    'Node-RED findet die Dateien von {n} {n, plural, one {Torrent} other {Torrents}} in Ordner {line} unter „Verwaiste in“ von {name} nicht. Prüfe „Pfade“ (paths) und ob die Festplatte eingebunden ist.',
  nearlyAll:
    '{n} der {total} Dateien in Ordner {line} unter „Verwaiste in“ von {name} gehören zu keinem Torrent. Das sieht nach einem falschen Ordner oder einer verlorenen Torrent-Liste aus. Prüfe den Ordner und „Pfade“ (paths) oder schließe aus, was kein Download ist.',
  overCap:
    '{n} verwaiste Dateien in {name} sind mehr als die {cap}, die ein Plan löschen darf. Sieh sie durch und wähle dann weniger oder erhöhe „Max. verwaiste“ (orphanCap).',

  // The plan
  nothingSelected: 'Es wurden keine Dateien ausgewählt.',
  delete: '{amount} löschen',
  reason: 'kein Torrent nutzt sie',
  hasOtherLinks: 'sie hat weitere Hardlinks',
  inKeptFolder:
    '{n, plural, one {1 Datei liegt} other {{n} Dateien liegen}} in einem Kontingent-Ordner oder einer Familien-Mediathek, wo Personen ihre Downloads aufbewahren.',
  willBeBinned:
    'Die Dateien kommen für {time} in den Papierkorb und werden dann endgültig gelöscht, oder früher, wenn ein Download den Platz braucht. Das gibt {freed} frei.',
  willBeErased: 'Die Dateien werden sofort endgültig gelöscht, das gibt {freed} frei.',

  // Its outcome
  binned: '{amount} in den Papierkorb gelegt. /undo holt sie noch {time} lang zurück.',
  erased: '{amount} endgültig gelöscht.',
  deletedNothing: 'Es wurde keine Datei gelöscht.',
  skipped: 'Übersprungen: {list}.',
  interrupted: 'Node-RED wurde während der Löschung beendet, nach {n} von {total} Dateien.',
  areInBin: 'Sie liegen im Papierkorb.',

  // Why a file is skipped
  skipNotOrphan: 'ist jetzt nicht verwaist',
  skipInUse: 'ein Torrent braucht sie vielleicht',
  skipChanged: 'hat sich geändert',
  skipGone: 'ist nicht mehr da',
  skipPlaceTaken: 'an ihrem Platz liegt eine andere Datei oder kommt eine hin',
  skipLinkedFolder: 'ein Ordner in ihrem Pfad ist ein symbolischer Link',
  skipReadOnly: 'ihre Festplatte ist für Node-RED schreibgeschützt eingebunden',
  skipNotPermitted: 'Node-RED darf nicht in ihren Ordner schreiben',
  skipCannotSee: 'Node-RED sieht ihre Festplatte nicht',
  skipDiskError: 'die Festplatte meldet {code}',
  skipNotReached: 'Node-RED wurde beendet, bevor sie an der Reihe war',

  // The downloader node
  folders: 'Verwaiste in',
  foldersHint:
    'Ein Ordner pro Zeile, wie der Downloader ihn sieht. Eine Datei darin, die kein Torrent nutzt, ist verwaist.',
  grace: 'Verwaist nach',
  graceHint: 'Eine Datei gilt erst als verwaist, wenn sie so lange unverändert dort liegt.',
  exclusions: 'Nie verwaist',
  exclusionsHint:
    'Ein Name oder Pfad pro Zeile. * steht für beliebigen Text. Versteckte Dateien und die eines NAS bleiben immer unberührt.',
  cap: 'Max. verwaiste',
  capHint: 'Ein Plan, der mehr Dateien löschen würde, wird abgewiesen.',
  notWholeDisk: 'muss ein Download-Ordner sein, nicht die oberste Ebene einer Festplatte',
  capTooHigh: 'darf höchstens {most} sein',
};
