export const files = {
  // Adding
  unfinishedFileInTheWay:
    'Er wurde nicht hinzugefügt, weil er im Ordner für unfertige Downloads eine gleichnamige Datei überschreiben würde.',
  wentIntoSubfolder: '{name} liegt im Unterordner {subfolder}, damit keine andere Datei überschrieben wird.',
  leftInWaitingFolder: '{name} ließ sich nicht in seinen Ordner legen und bleibt im Unterordner {subfolder}.',
  pausedForClash:
    '{name} ist pausiert: Ein anderer Torrent hat im Ordner für unfertige Downloads eine gleichnamige Datei.',

  // Why files are kept when their torrent is deleted
  keptShared: 'ein anderer Torrent nutzt sie vielleicht',
  keptNotWritten: 'eine Datei dort stammt nicht von diesem Torrent',
  keptUnseen: 'ob sie von diesem Torrent stammen, lässt sich nicht prüfen',
  keptMisplaced: 'er wurde auf andere Dateien verschoben',
  keptLinkedFolder: 'sein Ordner ist ein Link auf einen anderen Ordner',
  keptBackupFile: 'der Downloader würde auch eine Datei löschen, die auf ~ endet',
  keptChanged: 'sie haben sich nach der Anfrage geändert',

  // Moving
  movedOntoOtherFiles:
    'dort lagen schon gleichnamige Dateien, daher bleibt er pausiert; seine eigenen Dateien liegen noch im alten Ordner',
  moveFailed: 'Das Verschieben von {name} ist fehlgeschlagen: {reason}.',

  // Another downloader gives no list
  cannotCheck:
    'Dateien werden weder gelöscht noch verschoben, solange ein anderer Downloader sie nutzen könnte: {cause}',
  downloaderNotStarted:
    'Der downloader-Node „{name}“ ist nicht gestartet. Korrigiere seine Einstellungen oder deaktiviere ihn.',

  // The connection test
  cannotCheckLinks:
    'Es kann daher nicht auf Links und doppelte Mounts prüfen und behält Dateien, die geteilt sein könnten.',
  clientCannotLook:
    'Auch dieser Client kann nicht auf seine Festplatte sehen. Beim Hinzufügen kann also eine Datei überschrieben werden, die zu keinem Torrent gehört.',
  mountFolders: 'Binde dafür die Ordner für Node-RED ein und fülle „Pfade“ (paths) aus, falls sie hier anders heißen.',
  noFolderAtRow: 'Node-RED findet für Zeile {row} von „Pfade“ (paths) keinen Ordner.',
  seesFolder: 'Node-RED sieht den Download-Ordner.',
  seesFiles: 'Node-RED sieht ihre Dateien.',
  cannotSeeFolder: 'Node-RED sieht den Download-Ordner nicht.',
  cannotSeeFiles: 'Node-RED sieht die Dateien von {n} {n, plural, one {Torrent} other {Torrents}} nicht.',
};
