export const drive = {
  // Searching and browsing
  drive: 'Cloud-Speicher',
  found: '{n} {n, plural, one {Eintrag} other {Einträge}} im Cloud-Speicher gefunden.',
  foundNothing: 'Im Cloud-Speicher wurde nichts gefunden.',
  noDriveForYou: 'Kein Cloud-Speicher hat einen Ordner für dich.',
  notAFolder: 'Das ist eine Datei, kein Ordner.',
  unknownItem: 'Diese ID ist nicht oder nicht mehr bekannt; suche noch einmal.',

  // Saving. A size that is not known is `none`.
  saveAction: '{title}{size, select, none {} other { ({size})}} im Ordner von {person} auf {drive} speichern',
  saved: '{title} wurde im Cloud-Speicher gespeichert.',
  copying: '{title} wird in den Cloud-Speicher kopiert.',
  alreadyThere: '{title} liegt schon im Ordner und bleibt unverändert.',
  saveUncertain: 'Ob es gespeichert wurde, ist unbekannt:',
  copyFailed:
    'Das Kopieren von {title} für {person} im Cloud-Speicher {drive} ist fehlgeschlagen oder nicht fertig geworden; sieh in dessen Aufgabenliste nach.',

  // Why a save is refused
  noFolder: 'Der Cloud-Speicher {drive} hat keinen Ordner für diese Person.',
  ownFolderOnly: 'Du kannst nur in deinen eigenen Ordner speichern.',
  holdsPersonalFolder: 'Dieser Ordner enthält den persönlichen Ordner von jemandem; wähle etwas darin.',
  singleSharedFile: 'Eine einzelne geteilte Datei lässt sich nicht speichern; speichere den Ordner, in dem sie liegt.',
  tooBig: 'Es ist zu groß oder hat zu viele Ordner, um es zu messen; ein Eintrag darf höchstens {limit} haben.',
  folderChanged: 'Der Ordner hat sich nach der Anfrage geändert, daher wurde nichts gespeichert.',

  // What is wrong with a setting. Each goes on from its name.
  notAFullPath: 'muss ein absoluter Pfad wie /quark/Filme sein, ohne „..“',
  unknownPerson: 'nennt „{name}“, aber diese Person steht nicht im Hub',
  personTwice: 'nennt „{name}“ doppelt',
  foldersOverlap:
    'gibt „{name}“ den ganzen Cloud-Speicher oder einen Ordner, der sich mit dem einer anderen Person überschneidet',
};
