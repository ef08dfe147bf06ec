export const core = {
  // A call that the gate refuses
  unknownSender: 'Dieser Absender steht nicht in der Personenliste, daher wurde nichts getan.',
  messageTooLong: 'Diese Nachricht ist länger als {most} Zeichen.',
  unknownTool: 'Es gibt kein Tool namens „{name}“.',
  notAllowed: '{who} darf {tool} nicht verwenden.',
  auditUnwritable: 'Das Protokoll lässt sich nicht schreiben, daher geht nur Lesen und Pausieren.',
  rightsLost: 'Es wurde nichts getan: Wer angefragt hat, darf das nicht mehr.',
  interrupted: 'Node-RED wurde währenddessen beendet, das Ergebnis ist also unbekannt; es wird nicht wiederholt.',
  tooManyCalls: 'Es wurde nichts getan: {most} frühere Anfragen laufen noch; versuche es später wieder.',

  // A tool's arguments. `at` names one, and `problem` is the validator's English.
  argumentsTooLong: '{tool}: Die Argumente müssen JSON mit höchstens {most} Zeichen sein.',
  unknownArgument: '{tool}: {at} ist kein bekannter Schlüssel.',
  missingArgument: '{tool}: {at} fehlt.',
  tooManyIds:
    'Es wurde nichts getan: Auf einmal gehen höchstens {most, number} Einträge. Sende weniger, etwa mit „Höchstens“ im torrent-list-Node, und wiederhole es für den Rest.',
  invalidArgument: '{tool}: {at} ist ungültig ({problem}).',

  // The conditions of `where`. Each problem goes on from the key.
  badCondition: '{key} {problem}.',
  notConditions: 'muss ein Objekt mit Bedingungen sein',
  unknownCondition: 'ist keine bekannte Bedingung',
  conditionNeedsText: 'muss Text sein und darf nicht leer sein',
  conditionNeedsChoice: 'muss einer dieser Werte sein: {choices}',
  conditionNeedsNumber: 'muss eine Zahl ab null sein',

  // Declaring a tool. What is wrong with its schema goes on from the word `schema`.
  toolNameTaken: 'Es gibt schon ein Tool namens {tool}.',
  schemaTooLarge: 'ist zu groß oder verweist auf sich selbst',
  schemaNotAnObject: 'muss den Typ „object“ und properties haben',
  schemaBarredKey: 'darf {key} nicht verwenden',
  schemaOutsideReference: 'darf nur auf eigene #/$defs/<name> verweisen',
  schemaInvalid: 'ist ungültig ({why})',

  // The state folder
  stateInUse:
    'Ein anderes Node-RED nutzt schon den Datenordner dieses Hubs. Beende es und starte dieses neu, oder gib jedem ein eigenes Benutzerverzeichnis.',
  stateChanged:
    'Ein anderes Programm hat das Journal geändert, während Node-RED lief. Bis zum Neustart von Node-RED geht nur Lesen und Pausieren.',
  hubClosing: 'Der Hub wird gerade für einen Deploy geschlossen; versuche es noch einmal.',
  stateDiskFull:
    'Der Datenordner des Stewards liegt auf einer vollen Festplatte ({code}), daher geht nur Lesen und Pausieren.',
  stateUnwritable: 'Der Datenordner des Stewards ist nicht beschreibbar ({code}), daher geht nur Lesen und Pausieren.',
  journalNewer:
    'Das Journal hat Format {found}, diese Version liest {known}; es bleibt unangetastet. Aktualisiere das Paket.',
  journalDamaged:
    'Das Journal ist in Zeile {line} beschädigt. Es bleibt, wie es ist, und bis es wiederhergestellt oder weggeräumt ist, geht nur Lesen und Pausieren.',
  badRows:
    '{n} {n, plural, one {Datensatz} other {Datensätze}} der Tabelle „{table}“ im Journal {n, plural, one {ist} other {sind}} nicht lesbar. Was nicht lesbar ist, wird nicht verwendet, bleibt aber in der Datei.',

  // The hub's settings. Each `problem` is one of the messages below it.
  badHubSetting: 'Hub-Einstellungen: {problem}.',
  unknownLanguage: 'das Paket hat keine Sprache „{tag}“; zur Wahl stehen {known}',
  rowWithoutName: 'jede Zeile von {setting} braucht einen Namen',
  listedTwice: '„{value}“ ist doppelt eingetragen',
  sameRowId: 'zwei Zeilen von {setting} haben dieselbe rowId; entferne sie aus der kopierten Zeile',
  quotaFolderNotFull: 'der Ordner des Kontingents „{quota}“ muss ein absoluter Pfad sein',
  unknownRole: '{name} hat die unbekannte Rolle „{role}“',
  unknownQuota: '{name} hat das unbekannte Kontingent „{quota}“',
  badEmail: 'die E-Mail von {name} ist keine einzelne Adresse, daher bekommt diese Person keine E-Mails',
  badIdentity: 'die Identität „{identity}“ von {name} muss aussehen wie telegram:42',

  // Records under a name that the settings no longer have. `records` is a list such as "3 torrents".
  unmatchedQuota:
    'Der Hub hat kein Kontingent namens „{name}“, daher zählt dies nicht mehr: {records}. Falls es umbenannt wurde, nenne es im Formular des Hubs wieder „{name}“ und übernimm das; benenne es dann dort um, so bleiben seine Daten erhalten. Falls es entfernt wurde, ist nichts zu tun.',
  unmatchedPerson:
    'Im Hub ist niemand namens „{name}“ eingetragen, es gibt aber Daten unter diesem Namen: {records}. Falls die Person umbenannt wurde, nenne sie im Formular des Hubs wieder „{name}“ und übernimm das; benenne sie dann dort um, so bleiben ihre Daten erhalten. Falls sie entfernt wurde, ist nichts zu tun.',

  // Notices
  noticeSubject: 'Torrent Steward: {text}',
  digestSubject: 'Torrent Steward: {n} Mitteilungen',
  nobodyToTell:
    '„{name}“ ist nicht erreichbar: Trage die Person im Hub mit einer Chat-Identität ein oder mit E-Mail und Mailserver.',
  noChat: 'Kein chat-Node bedient eine Identität dieser Person.',
  webhookFailed: '{host} hat mit HTTP {status} geantwortet.',
  outboxFull: '{most} Mitteilungen an {to} warten schon auf Zustellung.',
  noticeWaits: 'Eine Mitteilung an {to} per {route} wartet auf den nächsten Versuch: {cause}',
  noticesGivenUp:
    '{n} {n, plural, one {Mitteilung} other {Mitteilungen}} an {to} per {route} aufgegeben ({cause}): {texts}',
};
