export const customTools = {
  // A run, and how it ended
  run: 'Das Tool {name} ausführen',
  ran: '{name} wurde ausgeführt.',
  failed: '{name} ist fehlgeschlagen ({reason}).',
  badResult: '{name} wurde ausgeführt, das Ergebnis ist aber kein JSON mit höchstens {most} Zeichen.',
  changed: 'Es wurde nichts getan: Das Tool wurde nach der Anfrage geändert.',
  busy: 'Es wurde nichts getan: Dieses Tool läuft schon {most}-mal.',

  // A run that was cut short. Each `problem` is one of the messages below, and goes on from the name.
  readCutShort: '{name} {problem}.',
  writeCutShort: '{name} {problem}, daher ist unbekannt, was es getan hat.',
  timedOut: 'hat {timeout} lang nicht geantwortet',
  tooMuchOutput: 'hat zu viel ausgegeben und wurde gestoppt',
  interrupted: 'wurde durch einen Deploy oder das Herunterfahren gestoppt',

  // A program's arguments as the node sets them. Each goes on from `arguments:`, and `place` is such as `{file}`.
  placeNotAlone: '{place} muss allein in einer Zeile stehen',
  placeUnknown: '{place} ist keine Eigenschaft des Schemas',
  placeOptional: '{place} muss ein Pflichtfeld sein oder einen Standardwert haben',

  // A value that a program is not given
  emptyList: '{key} darf keine leere Liste sein.',
  notAScalar: '{key} muss Text, eine Zahl oder ein Wahrheitswert sein.',
  likeAnOption: '{key} darf nicht wie eine Option mit -, + oder @ beginnen.',
  holdsNul: '{key} darf kein NUL-Zeichen enthalten.',
};
