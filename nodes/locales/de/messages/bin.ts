export const bin = {
  // In a deletion's prompt and outcome
  willKeepThenErase:
    'Das lässt sich {time} lang rückgängig machen. Danach werden die Dateien endgültig gelöscht; früher, die ältesten zuerst, wenn ein neuer Download den Platz braucht.',
  willKeepThenRemove: 'Das lässt sich {time} lang rückgängig machen.',
  undoUntil: 'Bis {time} lässt es sich mit /undo rückgängig machen.',

  // What is in the bin
  isEmpty: 'Der Papierkorb ist leer.',
  amount: '{n} {n, plural, one {Eintrag} other {Einträge}} ({size})',
  holds: 'Der Papierkorb enthält {amount}.',
  line: '{id} {name}: {size}, {until}',
  until: 'bis {time}',
  awaitsApproval: 'fällig {time}, nach Freigabe',
  skipNotInBin: 'liegt nicht im Papierkorb',
  skipNotStopped: 'ist nicht mehr pausiert',
  sensorName: 'Papierkorbgröße',

  // Restoring
  restore: '{amount} aus dem Papierkorb wiederherstellen',
  restored: '{amount} wiederhergestellt',
  restoredNothing: 'Nichts wiederhergestellt',
  stillPaused: 'Weiterhin pausiert: {list}.',
  restoredByAdd: '{title} lag im Papierkorb und wurde wiederhergestellt.',
  leftByResume:
    'Aus dem Papierkorb genommen, weil {n, plural, one {er im Downloader wieder läuft} other {sie im Downloader wieder laufen}}: {names}.',
  leftByChange:
    'Aus dem Papierkorb genommen und pausiert gelassen, weil {n, plural, one {er} other {sie}} verschoben, geändert oder mit einem Schutz-Label versehen {n, plural, one {wurde} other {wurden}}: {names}.',

  // Erasing
  erase: '{amount} aus dem Papierkorb endgültig löschen',
  erased: '{amount} aus dem Papierkorb endgültig gelöscht',
  erasedNothing: 'Nichts endgültig gelöscht',
  entryOnly: 'Dateien bleiben',
  binnedUnasked: 'Eine Dauerregel hat {n} davon in den Papierkorb gelegt, und das hat noch niemand freigegeben.',
  onlyOldest: 'Das sind die ältesten {n}; für die übrigen braucht es eine weitere Anfrage.',
  keptFiles: 'Die Dateien von {name} wurden behalten: {why}.',
  erasedForRoom: 'Ein neuer Download brauchte den Platz.',
  overdue: 'Der Papierkorb ließ sich nicht rechtzeitig leeren, es wird erneut versucht: {list}.',
  interrupted: 'Node-RED wurde beim Leeren des Papierkorbs beendet: {n} von {total} gelöscht',

  // Chat commands. `wordsForEmpty` is a list with commas.
  undoUsage: '/undo [ID oder Name]: die letzte Löschung oder einen Eintrag aus dem Papierkorb wiederherstellen',
  binUsage: '/bin [leeren]: was sich noch wiederherstellen lässt; oder das Leeren anfragen',
  wordsForEmpty: 'leeren',
  noSuchItem: 'Dazu passt nichts im Papierkorb.',
  severalMatch: 'Mehrere Einträge im Papierkorb passen; nenne die ID.',
  unknownWord: 'Mit /bin siehst du den Inhalt, mit /bin leeren löschst du ihn endgültig.',

  // The free-space target
  enoughFree: '{free} sind frei, {binned} im Papierkorb mitgezählt. Es muss also nichts weg.',
  reachesTarget:
    '{free} sind frei, {binned} im Papierkorb mitgezählt. {amount} endgültig zu löschen, gibt {freed} frei.',
  fallsShort: 'Bis {target} fehlen dann noch {lacking}.',
  spaceUnknown: '{downloader} nennt seinen freien Platz nicht, daher wurde nichts ausgewählt.',

  // Edit forms
  formKeepDeleted: 'Papierkorb-Frist',
  formKeepDeletedHint: 'So lange lässt sich eine Löschung rückgängig machen. Leer oder 0 löscht sofort endgültig.',
  formSeedRules: 'Seed-Regeln',
  formSeedRulesHint:
    'Was ein Tracker verlangt, bevor seine Torrents gelöscht werden dürfen. Die Zeit oder die Ratio genügt.',
  formSite: 'Tracker',
  formSeedTime: 'Seed-Zeit',
  formRatio: 'oder Ratio',
  formUntilFree: 'Bis frei sind',
  formUntilFreeHint: 'Nimmt Torrents der Sortierung nach, bis nach ihrem Löschen so viel frei wäre, etwa 200 GB.',
  formApprovalTtlHint: 'Leer gilt die Frist des Hubs. Für einen Plan, der nachts entsteht, passen etwa 12h.',
  formReplace: 'Ein neuer Plan ersetzt den wartenden',
};
