export const common = {
  betweenSentences: ' ',
  betweenItems: ', ',
  betweenClauses: '; ',
  sentence: '{text}.',
  question: '{text}?',
  labelled: '{label}: {text}',
  withNote: '{text} ({note})',
  badSetting: '{setting} {problem}.',

  // What is wrong with a setting. Each goes on from its name.
  notAFlag: 'muss true oder false sein',
  notACount: 'muss eine ganze Zahl ab {least} sein oder leer bleiben',
  notAChoice: 'ist „{value}“, erlaubt sind aber nur {choices}',
  notAnObject: 'muss ein JSON-Objekt sein',
  notAList: 'muss eine Liste sein',
  tooShort: 'muss mindestens {leastMs} ms betragen',

  // Sizes and durations
  badSize: '{setting}: „{value}“ ist keine eindeutige Größe; schreibe etwa 20 GB, 1500 MB oder 1,5 TiB.',
  badDuration: '{setting}: „{value}“ ist keine Dauer; schreibe sie mit Einheit, etwa 30s, 5 Minuten oder 90d.',
  days: '{n} {n, plural, one {Tag} other {Tage}}',
  hours: '{n} {n, plural, one {Stunde} other {Stunden}}',
  minutes: '{n} {n, plural, one {Minute} other {Minuten}}',
  seconds: '{n} {n, plural, =1 {Sekunde} other {Sekunden}}',

  // A request that failed
  callStopped: 'Der Aufruf von {host} wurde abgebrochen.',
  partMissing: 'Ein Teil von Torrent Steward fehlt. Wurde es gerade aktualisiert, muss Node-RED neu gestartet werden.',
  timedOut: 'Zeitüberschreitung bei {host}: {timeout} lang keine Antwort.',
  replyTooLarge: 'Die Antwort von {host} ist größer als {limit}.',
  replyExceedsHeap:
    'Die Antwort von {host} ({size}) passt nicht in den Arbeitsspeicher. Gib Node-RED mit --max-old-space-size mehr davon.',
  untrustedCertificate: 'Das Zertifikat von {host} ist nicht vertrauenswürdig ({code}).',
  unreadableReply: 'Die Antwort von {host} ist abgeschnitten oder unlesbar ({code}).',
  unreachable: '{host} ist nicht erreichbar ({code}).',
  connectionRefused: '{host} ist nicht erreichbar (Verbindung abgewiesen, {code}).',

  // Finding a downloader, indexer, site or drive by name. `kind` is that noun.
  nameTaken: '{kind} „{name}“ gibt es in diesem Hub schon.',
  noneOfKind: '{kind} fehlt in diesem Hub.',
  unknownName: '{kind} „{name}“ gibt es nicht.',
};
