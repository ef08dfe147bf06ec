export const diskUsage = {
  whereHardlinked: 'hat einen Hardlink',
  noSuchTorrent: 'Diesen Torrent gibt es nicht.',
  filesUnknown: 'Die Dateien von {name} sind noch nicht bekannt.',
  hasFiles: '{name} hat {n} {n, plural, one {Datei} other {Dateien}} ({size}).',
  shown: 'Diese Seite zeigt {n} davon.',
};
