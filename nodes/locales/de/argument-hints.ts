export const argumentHints = {
  // Of many tools
  "A downloader's name. Left out, all of them.": 'Der Name eines Downloaders. Leer: alle.',
  'Torrent ids, as torrent_list gives them.': 'Torrent-IDs, wie torrent_list sie liefert.',
  'Outside flows: 50 if left out, and 500 at most.': 'Außerhalb von Flows: ohne Angabe 50, höchstens 500.',
  '50 if left out.': 'Leer: 50.',
  '20 if left out.': 'Leer: 20.',
  'A duration, such as 2h. The earlier state then comes back, unless somebody has changed it.':
    'Eine Dauer, etwa 2h. Danach gilt wieder der vorige Zustand, außer jemand hat ihn geändert.',

  // Lists
  'Only these ids, each whole or its first 6 digits or more.':
    'Nur diese IDs, jeweils ganz oder mindestens die ersten 6 Stellen.',
  'A field, smallest first; with a leading minus, largest first. Left out, addedAt.':
    'Ein Feld, aufsteigend; mit Minus davor absteigend. Leer: addedAt.',
  "A quota's name. Left out, all of them.": 'Der Name eines Kontingents. Leer: alle.',
  "A torrent's id, as torrent_list gives it.": 'Die ID eines Torrents, wie torrent_list sie liefert.',

  // Controls
  "A full path inside the torrent's own quota's folder; for flows and owners, any full path.":
    'Ein absoluter Pfad im Kontingent-Ordner des Torrents; für Flows und Besitzer jeder absolute Pfad.',
  'Labels to add. On Deluge, one that replaces the present one.':
    'Labels, die hinzukommen. Bei Deluge eines, das das bisherige ersetzt.',
  'Labels to take off.': 'Labels, die entfernt werden.',
  "qBittorrent's category or Deluge's label; empty for none. It can move the files.":
    'Die Kategorie in qBittorrent oder das Label in Deluge; leerer Text für keine. Das kann die Dateien verschieben.',
  'To either end, or by one place.': 'An eines der Enden (top, bottom) oder um einen Platz (up, down).',
  'The download limit a second, such as 2 MB. 0 is none.': 'Das Download-Limit pro Sekunde, etwa 2 MB. 0 heißt keines.',
  'The upload limit a second, such as 2 MB. 0 is none.': 'Das Upload-Limit pro Sekunde, etwa 2 MB. 0 heißt keines.',
  "The client's alternative limits, which apply in place of these.":
    'Die alternativen Limits des Clients, die anstelle dieser gelten.',

  // Adding
  'A magnet, or an http(s) link to a .torrent.': 'Ein Magnet-Link oder ein http(s)-Link zu einer .torrent-Datei.',
  'A .torrent in base64, in place of a link.': 'Eine .torrent-Datei in Base64, statt eines Links.',
  'The size that a feed or indexer claims. Only a hint.': 'Die Größe laut Feed oder Indexer. Nur ein Anhaltspunkt.',
  "A release's id from a search, in place of a link.": 'Die ID eines Releases aus einer Suche, statt eines Links.',
  "A downloader's name. Left out, the first.": 'Der Name eines Downloaders. Leer: der erste.',
  "A quota's name. A person's own quota comes first.":
    'Der Name eines Kontingents. Das eigene einer Person hat Vorrang.',
  "A folder inside the quota's; for flows and owners, any full path.":
    'Ein Ordner im Kontingent-Ordner; für Flows und Besitzer jeder absolute Pfad.',
  "qBittorrent's category or Deluge's label.": 'Die Kategorie in qBittorrent oder das Label in Deluge.',
  'The seed time that the tracker asks for.': 'Die Seed-Zeit, die der Tracker verlangt.',

  // Deleting and restoring
  'Also delete the downloaded files. False if left out.': 'Auch die heruntergeladenen Dateien löschen. Leer: nein.',
  'Skip the bin, so that it cannot be undone. False if left out.':
    'Am Papierkorb vorbei, lässt sich also nicht rückgängig machen. Leer: nein.',
  'Ids as orphan_list gives them.': 'IDs, wie orphan_list sie liefert.',
  'Ids, as bin_list gives them.': 'IDs, wie bin_list sie liefert.',
  'Only these, as bin_list gives them. Left out, everything.': 'Nur diese, wie bin_list sie liefert. Leer: alles.',

  // Feeds, search, sites and drives
  "A feed's name.": 'Der Name eines Feeds.',
  'Text that the title contains.': 'Text, der im Titel vorkommt.',
  'Words of the title. Empty gives the latest releases.':
    'Wörter aus dem Titel. Leerer Text liefert die neuesten Releases.',
  'Left out, every category.': 'Leer: jede Kategorie.',
  "An indexer's name. Left out, all of them.": 'Der Name eines Indexers. Leer: alle.',
  "A name from site_list, or a tracker's domain; adds the daily samples. Left out, all of them.":
    'Ein Name aus site_list oder die Domain eines Trackers; ergänzt die Tageswerte. Leer: alle.',
  "A drive's name. Left out, all of them.": 'Der Name eines Cloud-Speichers. Leer: alle.',
  'An id from drive_search or drive_browse.': 'Eine ID aus drive_search oder drive_browse.',
  'Only for a flow with no sender: whose folder.': 'Nur für einen Flow ohne Absender: wessen Ordner.',

  // Audit, plans and mail
  'Words that must all occur in the record.': 'Wörter, die alle im Eintrag vorkommen müssen.',
  "An identity, a person's name, or flow.": 'Eine Identität, der Name einer Person oder flow.',
  'A status, such as refused.': 'Ein Status, etwa refused.',
  '{ids: [torrent ids]}, and for a deletion also deleteFiles.':
    '{ids: [Torrent-IDs]}, bei einer Löschung auch deleteFiles.',
  'One email address.': 'Eine einzelne E-Mail-Adresse.',
  'Up to about 2,500 characters.': 'Bis zu etwa 2.500 Zeichen.',
};
