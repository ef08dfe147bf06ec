export const speech = {
  // Descriptions
  them: '{n, plural, one {ihn} other {sie}}',
  askPause: 'Soll ich {them} pausieren?',
  askResume: 'Soll ich {them} fortsetzen?',
  askDelete:
    'Soll ich anfragen, {n, plural, one {ihn} other {sie}} {withFiles, select, true {samt Dateien} other {ohne die Dateien}} zu löschen?',
  othersMustStay: '{n, plural, one {Ein weiterer muss} other {{n} weitere müssen}} bleiben.',
  tooManyToDelete: 'Ich kann höchstens {most} auf einmal zum Löschen anfragen. Bitte grenze es ein.',

  // Amounts
  forDuration: '{what} für {duration}',
  perSecond: '{size} pro Sekunde',
  ratio: 'Ratio {ratio, number}',
  percent: '{percent} Prozent',
  addedAgo: '{duration} alt',
  seededFor: '{duration} geseedet',
  unknown: 'unbekannt',

  // Lists and counts
  titleWith: '{title}, {figure}',
  list: '{n, plural, one {Es ist einer} other {Es sind {n}}}: {text}.',
  listStarts: 'Es sind {n}, zuerst {text}.',
  count: '{n, plural, one {Es ist einer} other {Es sind {n}}}.',
  countByState: '{n, plural, =0 {Es gibt keine Torrents.} other {Insgesamt {n}: {states}.}}',
  inState: '{n}-mal „{state}“',

  // Speed and time left
  speeds: 'Download {down}, Upload {up}.',
  noSpeed: 'Gerade wird nichts herunter- oder hochgeladen.',
  doneIn: '{title} braucht noch etwa {duration}.',
  lastDoneIn: 'Der letzte der {n} laufenden, {title}, braucht noch etwa {duration}.',
  noTimeKnown:
    'Für {n, plural, one {einen unfertigen Download} other {{n} unfertige Downloads}} ist keine Zeit bekannt.',

  // Why something is not moving
  cause: `{title} {cause, select,
    paused {ist pausiert}
    queued {steht noch in der Warteschlange}
    checking {wird gerade geprüft}
    moving {wird gerade verschoben}
    metadata {hat noch niemanden gefunden, der die Dateiliste hat}
    diskFull {steht still, weil die Festplatte voll ist}
    error {steht wegen eines Fehlers still, den der Downloader anzeigt}
    finished {ist schon fertig}
    running {läuft, mit {rate}}
    unregistered {wurde vom Tracker entfernt}
    tracker {hat Probleme mit dem Tracker}
    noSeeders {hat keine Seeder}
    other {bekommt nichts von den Peers}}.`,
  allFinished: 'Alles ist fertig, es gibt also nichts herunterzuladen.',
  moreBesides: 'Dazu {n, plural, one {kommt noch einer} other {kommen noch {n}}}.',

  // Limits
  limitsNow: 'Jetzt gilt: {limits}.',
  turtleOn: 'Schildkrötenmodus an',
  turtleOff: 'Schildkrötenmodus aus',
  downLimit: 'Download höchstens {rate}',
  upLimit: 'Upload höchstens {rate}',
  noDownLimit: 'Download ohne Limit',
  noUpLimit: 'Upload ohne Limit',
  turtleStillOn: 'Der Schildkrötenmodus ist aber an, daher gelten seine Limits.',
  badLimit: 'Ein Limit muss zwischen einem Kilobyte und 2 Gigabyte pro Sekunde liegen.',
  unsupported: 'Das kann der Downloader nicht.',

  // Keeping and undoing
  verbKeep: 'schützen',
  kept: 'Ich behalte {what} und lösche davon beim Aufräumen nichts.',
  notKept: 'Der Schutz für {what} ist aufgehoben.',
  askedToUnprotect: 'Den Schutz für {what} aufzuheben, muss der Besitzer noch freigeben.',
  nothingToUndo: 'Es gibt nichts, was ich rückgängig machen kann.',
  withdrawn: 'Ich habe die Anfrage zurückgezogen.',
  askRestore: 'Zuletzt gelöscht: {what}. Soll ich das wiederherstellen?',
  restored: 'Ich habe {what} wiederhergestellt.',

  // Approvals
  plansWaiting:
    '{n, plural, =0 {Nichts wartet auf Freigabe} one {Ein Plan wartet auf Freigabe: {actions}} other {{n} Pläne warten auf Freigabe{isCut, select, true {, zuerst} other {}}: {actions}}}.',

  // When a disk will be full
  diskOrQuota: '{kind, select, only {die Festplatte} quota {das Kontingent {name}} other {die Festplatte von {name}}}',
  fullIn: 'Bei diesem Tempo ist {what} {n, plural, =0 {heute} one {in einem Tag} other {in etwa {n} Tagen}} voll.',
  notFilling: 'Bei diesem Tempo läuft {what} nicht voll.',
  tooFewDays: 'Ich brauche noch ein paar Tage Messwerte, um zu sagen, wann {what} voll ist.',

  // Sites
  siteFigures: '{site}{isLocal, select, true {, nur nach den Torrents hier} other {}}: {figures}.',
  overall: 'Über alle Sites: {ratio}, {uploaded}.',
  noRatio: 'noch keine Ratio',
  uploaded: '{size} hochgeladen',
  downloaded: '{size} heruntergeladen',
  bonus: '{n} Bonuspunkte',
  noSites: 'Ich habe von keiner Site Zahlen.',
  someSitesSilent: 'Manche Zahlen fehlen.',

  // Feeds
  feedsChecked:
    'Ich habe die Feeds abgerufen: {n, plural, =0 {nichts Neues} one {ein neuer Eintrag} other {{n} neue Einträge}}.',
  feedsFailed: 'Ich konnte die Feeds nicht lesen.',
  someFeedsFailed: 'Manche Feeds ließen sich nicht lesen.',
  notInFeeds: 'In den Feeds stand zuletzt nichts mit diesem Namen.',
  nothingSkipped: 'Die Feeds haben zuletzt nichts übersprungen.',
  feedVerdict: `{title} im Feed {feed} {cause, select,
    include {enthält keines der gesuchten Wörter}
    exclude {enthält ein ausgeschlossenes Wort}
    category {ist in keiner gewünschten Kategorie}
    freeleech {ist nicht als Freeleech bekannt}
    minSize {ist zu klein}
    maxSize {ist zu groß}
    maxAge {ist zu alt}
    minSeeders {hat zu wenige Seeder}
    minFreeTime {ist nicht mehr lange genug Freeleech}
    once {wurde schon als anderes Release genommen}
    waitFor {wartet auf ein besseres Release}
    no_room {wartet, bis Platz ist}
    too_big {ist zu groß für das Kontingent}
    dead {wurde hinzugefügt, aber der Download ist fehlgeschlagen}
    link {hat keinen Link}
    baseline {war schon da, als der Feed eingerichtet wurde}
    repeat {kam schon einmal}
    waiting {wartet auf den nächsten Abruf}
    retry {ließ sich noch nicht hinzufügen und wird erneut versucht}
    refused {wurde beim Hinzufügen abgewiesen}
    gave_up {ließ sich nicht hinzufügen und wurde aufgegeben}
    added {wurde genommen und hinzugefügt}
    adding {wird gerade hinzugefügt}
    sent {wurde genommen}
    other {wurde wegen einer Einstellung verworfen}}.`,
};
