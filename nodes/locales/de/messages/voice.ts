export const voice = {
  // Lists and amounts
  betweenNames: ', ',
  andLast: '{names} und {last}',
  andMore: '{names} und {n, plural, one {noch einer} other {{n} weitere}}',
  downloads: '{n} {n, plural, one {Download} other {Downloads}}',
  sizeAloud:
    '{n, plural, =1 {ein} other {{n, number}}} {unit, select, kB {Kilobyte} MB {Megabyte} GB {Gigabyte} TB {Terabyte} PB {Petabyte} other {Byte}}',

  // Why a call came to nothing
  notAllSeen: 'Ich konnte nicht alle Downloads prüfen.',
  unreachable: 'Ich erreiche den Downloader gerade nicht.',
  loginRefused: 'Der Downloader weist meine Anmeldung ab.',
  noDownloader: 'Es ist noch kein Downloader eingerichtet.',
  protected: 'Der ist geschützt und bleibt daher.',
  owesSeedTime: 'Der muss noch seeden und bleibt daher.',
  tooManyPlans: 'Es warten schon zu viele Anfragen auf Freigabe.',
  gone: 'Diesen Download gibt es nicht mehr.',
  noRoom: 'Dafür ist nicht genug Platz.',
  notAllowed: 'Das ist von hier aus leider nicht erlaubt.',
  outcomeUnknown: 'Ich kann nicht sagen, ob das geklappt hat.',
  failed: 'Das hat gerade nicht geklappt. Versuch es bitte später noch einmal.',
  speakerMayNot: 'Dieser Lautsprecher darf keine Downloads {verb}.',
  personMayNot: 'Du darfst keine Downloads {verb}. Frag bitte den Besitzer.',

  // The verbs of those two refusals
  verbPause: 'pausieren',
  verbResume: 'fortsetzen',
  verbDelete: 'löschen',

  // Finding the torrent that is meant
  notFound: 'Ich finde keinen Download mit diesem Namen.',
  notFoundForFamily:
    'Das ist gerade nicht unter deinen Downloads. Wenn es schon fertig ist, liegt es in deiner Mediathek.',
  tooManyMatches: '{n} Downloads passen. Welchen meinst du? Nenne mehr vom Namen.',
  doYouMean: 'Meinst du {title}?',
  whichOne: 'Ich habe {n} gefunden: {choices}. Welchen meinst du?',
  choice: '{position, plural, =1 {erstens} =2 {zweitens} other {drittens}} {title}',
  addedLast: '{title}, zuletzt hinzugefügt',
  addedEarlier: '{title}, früher hinzugefügt',
  notAllFound: 'Ich finde nicht alle davon und habe daher nichts getan.',
  sayItsName: 'Welchen meinst du? Sag seinen Namen.',
  noneLikeThat: 'Ich habe nichts Passendes gefunden.',
  foundFew: 'Ich habe {n, plural, one {einen} other {{n}}} gefunden: {titles}.',
  foundMany: 'Ich habe {n} gefunden, darunter {titles}.',
  leavingOut: 'Ausgenommen: {titles}.',
  didNothing: 'Alles klar, ich habe nichts getan.',

  // What is downloading
  titleAtPercent: '{title} bei {percent} Prozent',
  nothingDownloading: 'Gerade wird nichts heruntergeladen.',
  downloading: 'Im Download: {titles}.',
  waiting: '{n, plural, one {Ein unfertiger Download wartet} other {{n} unfertige Downloads warten}}.',

  // Whether one is ready
  ready: 'Ja, {title} ist fertig heruntergeladen.',
  notReadyForFamily: 'Noch nicht, {title} ist noch unterwegs.',
  notReady: 'Noch nicht, {title} ist bei {percent} Prozent.',
  isPaused: 'Der Download ist pausiert.',
  hasError: 'Der Download steht wegen eines Fehlers still.',
  timeLeft: 'Noch etwa {duration}.',

  // What is stuck
  nothingStuck: 'Nichts hängt.',
  stuck: '{n, plural, one {Ein Download hängt} other {{n} Downloads hängen}}: {titles}.',
  nothingMoving: 'Allerdings kommt gerade kein Download voran.',

  // Space
  spaceFull: 'Dein Speicher ist voll.',
  spaceNearlyFull: 'Dein Speicher ist fast voll.',
  spaceLeft: 'Es ist noch Platz.',
  spaceUnknown: 'Ich kann nicht sagen, wie viel Platz noch frei ist.',
  free: '{size} frei.',
  freeOn: '{size} frei in {downloader}.',
  quotaLeft: 'Das Kontingent {quota} hat noch {size} frei.',

  // Pausing and resuming
  everything: 'Alles',
  paused: 'Ich habe {what} pausiert.',
  resumed: 'Ich habe {what} fortgesetzt.',
  alreadyPaused: '{what} ist schon pausiert.',
  alreadyRunning: '{what} läuft schon.',
  nothingToPause: 'Es gibt nichts zu pausieren.',
  nothingToResume: 'Es gibt nichts fortzusetzen.',
  othersUnchanged: 'Einige andere ließen sich nicht ändern.',

  // Deleting, and how the plan for it ended
  askedToDelete:
    'Ich habe den Besitzer um die Freigabe gebeten, {what} {withFiles, select, true {samt Dateien} other {ohne die Dateien}} zu löschen. Bis dahin wird nichts gelöscht.',
  willNotDeleteAll: 'Alles lösche ich nicht. Nenne einen Download.',
  planDone: 'Der Besitzer hat es freigegeben, und es ist erledigt.',
  planDenied: 'Die Anfrage wurde abgelehnt, daher wurde nichts getan.',
  planExpired: 'Niemand hat es rechtzeitig freigegeben, daher wurde nichts getan.',
  planFailed: 'Der Besitzer hat es freigegeben, aber es hat nicht alles geklappt.',
};
