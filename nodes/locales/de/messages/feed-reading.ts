export const feedReading = {
  // Why a reply cannot be read as a feed
  empty: 'Der Feed ist leer: Die Antwort hat gar keinen Inhalt.',
  isJson: 'Die Antwort ist JSON, kein RSS- oder Atom-Feed; prüfe den Link.',
  isCaps: 'Die Antwort nennt die Fähigkeiten des Indexers (caps), keine Releases; verwende t=search im Link.',
  cutOff: 'Der Feed ist abgeschnitten: Das Dokument endet vorzeitig.',
  badGzip: 'Der Feed ist komprimiert und dabei abgeschnitten oder beschädigt.',
  declaresEntities: 'Der Feed deklariert eigene XML-Entitäten, die nie aufgelöst werden.',
  tooDeep: 'Der Feed ist tiefer als {max} Ebenen verschachtelt.',
  tooManyItems: 'Der Feed hat mehr als {max} Einträge.',
  tooManyFields: 'Ein Eintrag des Feeds hat mehr als {max} Felder.',
  tooLarge: 'Der Feed ist größer als 20 MB.',
  notAFeed: 'Die Antwort ist kein RSS- oder Atom-Feed; prüfe den Link.',
  loginNote:
    'Die Site hat statt des Feeds einen Hinweis zur Anmeldung geschickt; prüfe das Cookie oder den Passkey im Link.',

  // A Torznab error. `number` is empty, or starts with a space
  indexerError: 'Der Indexer meldet Fehler{number}.',
  indexerErrorWithReason: 'Der Indexer meldet Fehler{number}: „{reason}“.',
  checkApiKey: 'Prüfe den API-Schlüssel.',

  // A filter's settings
  badFilter: '{setting}: {problem}.',
  noWord: '„{pattern}“ enthält kein Wort',
  badExpression:
    '„{pattern}“ ist kein gültiger regulärer Ausdruck; Lookarounds und Rückverweise werden nicht unterstützt',
  expressionTooLarge: 'der reguläre Ausdruck „{pattern}“ ist zu groß',
  expressionNotClosed: 'ein regulärer Ausdruck ist nicht geschlossen; schreibe ihn zwischen zwei Schrägstriche',
  mustBeText: 'der Wert muss Text sein',
  tooLong: 'der Wert ist zu lang',
  minAboveMax: 'der Wert ist größer als maxSize, so käme nichts durch',
  mustBeWholeNumber: 'der Wert muss eine ganze Zahl ab null sein',
  mustBeBoolean: 'der Wert muss true oder false sein',

  // Why an item is taken or dropped
  noLink: 'Er hat keinen Link zum Herunterladen.',
  excluded: 'Der Titel enthält das ausgeschlossene „{match}“.',
  notIncluded: 'Der Titel passt zu nichts unter „Einschließen“.',
  included: 'Der Titel passt zu „{match}“.',
  noCategory: 'Der Feed nennt keine Kategorie dafür.',
  unwantedCategory: 'Seine Kategorie ({category}) ist nicht erwünscht.',
  notFreeleech: 'Er ist nicht Freeleech.',
  freeleechUnknown: 'Der Feed sagt nicht, ob er Freeleech ist.',
  sizeUnknown: 'Seine Größe ist unbekannt, daher galten die Größengrenzen nicht.',
  tooSmall: 'Mit {size} ist er kleiner als {min}.',
  tooBig: 'Mit {size} ist er größer als {max}.',
  dateUnknown: 'Sein Datum ist unbekannt, daher galt das Höchstalter nicht.',
  tooOld: 'Er ist {age} alt, erlaubt sind {max}.',
  seedersUnknown: 'Die Zahl seiner Seeder ist unbekannt, daher galt das Minimum nicht.',
  tooFewSeeders: 'Er hat {seeders} Seeder, weniger als {min}.',
  taken: 'Keine Regel verwirft ihn.',
};
