export const quotas = {
  // Why something does not fit
  tooBig:
    'Mit {size} ist das zu groß für das Kontingent „{name}“, das höchstens {most} erlaubt; wähle eine andere Fassung.',
  full: 'Das Kontingent „{name}“ ist dafür zu voll: {used} von {total} sind belegt.',
  couldBeCleared: 'Die ältesten fertigen ließen sich löschen: {names}.',
  otherFilesCount:
    'Im Ordner liegen außerdem {size}, die kein Torrent des Kontingents nutzt{names, select, none {} other {: {names}}}.',
  clearWithFiles: 'Platz schafft das nur, wenn auch ihre Dateien gelöscht werden.',
  clearingNotEnough:
    'Die fertigen Torrents zu löschen, würde nicht reichen: {size} müssen weg, oder das Kontingent muss größer werden.',
  andMore: '{names} und {n} weitere',
  spaceUnknown:
    '{downloader} kennt den freien Platz für diesen Ordner nicht, daher lässt sich die Platzreserve nicht prüfen.',
  onOtherDisk: 'Gemeint ist die Festplatte mit dem Ordner des Clients für unfertige oder fertige Downloads.',
  lowSpace:
    '{downloader} hat zu wenig Platz: Nach den laufenden Downloads sind {left} frei, und {floor} müssen frei bleiben.',
  unknownQuota: 'Der Hub hat kein Kontingent namens „{name}“.',

  // Magnets whose size was not known when they were added
  magnetLapsed:
    '{name} hat einen Tag lang keine Metadaten bekommen und ist daher pausiert. Der reservierte Platz ist wieder frei.',
  magnetHeld: '{name} wird pausiert zurückgehalten.',

  // Use
  use: 'Kontingent „{name}“: {used} von {total} belegt, {left} frei.',
  noneSet: 'Es ist kein Kontingent festgelegt.',
  pushedOver: 'Andere Dateien in seinem Ordner ({other}) haben es überschritten.',
  statusUsage: '/status: Geschwindigkeit, Anzahl, freier Platz und Kontingente',

  // The forecast. `what` is the name of a downloader, or `named`.
  named: 'Kontingent „{name}“',
  tooLittleHistory: '{what}: zu wenig Verlauf für eine Prognose.',
  notFillingUp: '{what} läuft nicht voll.',
  fullBy: '{what} ist bei {pace} pro Tag am {date} voll, in {days} {days, plural, one {Tag} other {Tagen}}.',

  // Home Assistant
  device: 'Kontingent {name}',
  sensorUsed: 'Belegt',
  sensorRemaining: 'Frei',
  sensorUse: 'Auslastung',
  sensorDaysUntilFull: 'Tage bis voll',
};
