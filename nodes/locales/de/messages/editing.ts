export const editing = {
  // What an empty input shows.
  example: 'z. B. {value}',
  ifBlank: 'leer: {value}',

  // Lists
  choose: 'Wähle …',
  notChosen: '{setting}: Wähle etwas aus.',
  unknown_roles: '{setting}: Der Hub hat keine Rolle „{value}“.',
  unknown_quotas: '{setting}: Der Hub hat kein Kontingent „{value}“.',
  unknown_tools: '{setting}: Der Hub hat kein Tool „{value}“.',
  unknown_grants: '{setting}: Der Hub hat kein Tool „{value}“.',
  unknown_rights: '{setting}: Der Hub hat weder eine Rolle noch ein Tool „{value}“.',
  notInList: '{setting}: „{value}“ steht nicht in der Liste.',
  didYouMean: 'Meintest du „{value}“?',
  addToList: 'Hinzufügen …',
  role_owner: 'Besitzer',
  role_operator: 'Operator',
  role_assistant: 'Assistent',
  role_family: 'Familie',

  // Sorting
  ascending: '{field}, aufsteigend',
  descending: '{field}, absteigend',
  sort_name: 'Name',
  sort_state: 'Zustand',
  sort_site: 'Site',
  sort_progress: 'Fortschritt',
  sort_sizeBytes: 'Größe',
  sort_remainingBytes: 'Restgröße',
  sort_ratio: 'Ratio',
  sort_downloadRate: 'Download-Rate',
  sort_uploadRate: 'Upload-Rate',
  sort_etaSeconds: 'Restzeit',
  sort_seededSeconds: 'Seed-Zeit',
  sort_addedAt: 'Hinzugefügt am',
  sort_completedAt: 'Fertig am',
  sort_lastActiveAt: 'Zuletzt aktiv am',

  // Values that are read, but perhaps not as they were meant.
  sizeWithoutUnit:
    '{setting}: „{value}“ ist mehrdeutig und gilt als {value} Byte. Ergänze eine Einheit: {value} MB, {value} GB oder {value} B.',
  sizeWithThreeDecimals:
    '{setting}: „{value}“ ist mehrdeutig und gilt als {fraction}. Schreibe {fraction} oder {thousands}.',

  // Conditions and patterns
  usedTwice: '{at}: „{condition}“ kommt doppelt vor. Wo alles zutreffen muss, geht das nur einmal.',
  unpairedBracket:
    'in „{pattern}“ fehlt einer runden Klammer ihr Gegenstück; schreibe \\( oder \\) für das Zeichen selbst',

  // The arguments of a tool
  editJson: 'Als JSON bearbeiten',
  editFields: 'Als Formular bearbeiten',
  noArguments: 'Dieses Tool hat keine Argumente.',
  neededArgument: 'Erforderlich, hier oder aus der Nachricht.',
  unknownArgument: '{tool} hat kein Argument „{key}“. Leere es.',
  mustBe_string: 'muss Text sein',
  mustBe_number: 'muss eine Zahl sein',
  mustBe_integer: 'muss eine ganze Zahl sein',
  mustBe_boolean: 'muss true oder false sein',
  mustBe_array: 'muss eine Liste sein',
  mustBe_object: 'muss ein JSON-Objekt sein',
  tooSmall: 'muss mindestens {least} sein',
  tooLarge: 'darf höchstens {most} sein',

  // The MCP client's settings
  mcpSnippet: 'Für den Client',
  mcpSnippetHint:
    'Ein Token steht hier nur direkt nach dem Erzeugen. Übernimm die Änderung, bevor sich der Client verbindet.',
  copy: 'Kopieren',
  copyOf: 'Kopieren: {what}',
};
