export const adding = {
  // What the messages below call a torrent, as `title`
  titleAsListed: '{name}',
  titleFromHost: 'Torrent von {host}',
  titleWithoutSize: '{name} (Größe noch unbekannt)',
  titleWithSize: '{name} ({size})',

  // Adding
  add: '{title} zu {downloader} hinzufügen',
  addInQuota: '{title} im Kontingent „{quota}“ zu {downloader} hinzufügen',
  added: '{title} wurde hinzugefügt.',
  addedPaused: '{title} wurde pausiert hinzugefügt.',
  wentIntoSubfolder: 'Er liegt im Unterordner {subfolder}, damit er keine andere Datei überschreibt.',
  notAppeared: '{title} wurde an {downloader} gesendet, ist dort aber nicht aufgetaucht.',
  notAdded: '{title} wurde nicht hinzugefügt.',
  duplicate: '{title} ist in {downloader} schon vorhanden.',
  repeatFromFeed: '{title} kam schon über einen Feed.',
  badSource:
    'Es gibt nichts hinzuzufügen: Gib ein Release, einen Magnet-Link, einen http(s)-Link oder eine .torrent-Datei an.',
  unknownRelease: 'Diese Release-ID ist nicht oder nicht mehr bekannt; suche noch einmal.',

  // Checking whether it would fit
  fits: 'Für {title} ist Platz.',
  doesNotFit: 'Für {title} ist kein Platz.',

  // The quota and the folder
  noQuota: 'Es kann erst etwas hinzugefügt werden, wenn der Besitzer dieser Person ein Kontingent gibt.',
  unsafeFolder: 'Ein Ordner darf weder „..“ noch Steuerzeichen enthalten.',
  relativeFolder: 'Ein Ordner muss ein absoluter Pfad sein, außer er liegt in einem Kontingent.',
  folderOutsideQuota: 'Dieser Ordner liegt außerhalb des Kontingent-Ordners.',
  folderOfOtherQuota: 'Dieser Ordner gehört zu einem anderen Kontingent.',
  folderNotAllowed: 'Nur ein Flow oder ein Besitzer darf einen Ordner außerhalb eines Kontingents wählen.',
};
