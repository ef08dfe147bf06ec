export const feedItems = {
  // The form
  once: 'Nur einmal',
  onceItem: 'jeden Eintrag',
  onceEpisode: 'jede Folge einer Serie',
  onceFilm: 'jeden Film',
  onceHint: 'Eine Folge oder ein Film zählt über Gruppen, Qualitäten und die Feeds des Hubs hinweg.',
  prefer: 'Bevorzugen',
  preferHint: 'Qualitäten oder andere Wörter, das beste zuerst.',
  waitFor: 'Wartezeit',
  waitForHint: 'So lange wartet ein schlechteres Release. Dann wird das beste genommen, das gekommen ist.',
  propers: 'Auch ein PROPER oder REPACK nehmen',
  minFreeTime: 'Freeleech-Rest',
  minFreeTimeHint:
    'Verwirft einen Eintrag, dessen Freeleech früher endet, und pausiert einen Download, der bei dessen Ende nicht fertig ist.',
  needsOnce: 'wirkt nur, wenn „once“ episode oder film ist',
  needsPrefer: 'braucht „prefer“, das sagt, worauf gewartet wird',

  // The preview
  nextPollBrings: 'Der nächste Abruf brächte {n, plural, =0 {nichts davon} other {{n}}}.',
  firstPollSkips: 'Der erste Abruf überspringt ihn, weil er schon im Feed steht.',

  // What became of an item. `more` is a number of further items.
  takenAs:
    'Ein anderes Release {scope, select, film {dieses Films} episodes {dieser Folge} other {seiner Folgen, soweit sie bekannt sind,}} wurde genommen: {title}{more, plural, =0 {} other { und {more} weitere}}.',
  isProper: 'Er korrigiert ein Release, das genommen wurde.',
  waitsForBetter: 'Er wartet noch {time} auf ein besseres Release.',
  freeEndsSoon: 'Sein Freeleech gilt nur noch {left}, also kürzer als {min}.',
  freeHasEnded: 'Sein Freeleech ist vorbei.',
  itemWaitsForRoom: 'Er wurde genommen und wartet, bis Platz ist ({code}).',
  itemDied:
    'Er wurde hinzugefügt, aber der Download ist fehlgeschlagen oder wurde unfertig entfernt. Es kann also ein anderes Release genommen werden.',
  linkLost:
    'Er steht nicht mehr im Feed, und sein Link wurde nicht oder unter einer anderen URL oder einem anderen Cookie gespeichert.',
  inFeed: '{title}, im Feed {feed}: {why}',

  // Alerts and the audit
  notAdded: '{title} aus dem Feed {feed} wurde nicht hinzugefügt.',
  manyNotAdded:
    '{n} {n, plural, one {weiterer Eintrag} other {weitere Einträge}} aus dem Feed {feed} {n, plural, one {wurde} other {wurden}} nicht hinzugefügt: {names}{more, plural, =0 {} other { und {more} weitere}}. Den Grund findest du, wenn du im Protokoll nach dem Titel suchst.',
  waitsForRoom:
    '{title} aus dem Feed {feed} wartet auf Platz und kommt, sobald welcher frei ist. Das gilt auch für spätere Einträge.',
  comesIfRaised: 'Er kommt, wenn das Limit erhöht wird.',
  droppedWhileWaiting: 'Er hat gewartet, und jetzt verwirft ihn eine Regel. {why}',
  fromFeed: 'Er stammt aus dem Feed {feed}.',
  howToTake:
    'Für einen neuen Versuch nimm „Jetzt senden“ in der Protokollsuche der Seitenleiste oder „/rss take“ mit dem Titel.',
  died: 'Der Download von {title} aus dem Feed {feed} ist fehlgeschlagen oder wurde unfertig entfernt. Es kann ein anderes Release genommen werden.',
  freeEnded: 'Der Freeleech von {title} aus dem Feed {feed} ist bei {percent} % zu Ende gegangen.',
  pausedForThat: 'Der Download ist pausiert. Wenn du ihn fortsetzt, geht der Rest zulasten deiner Ratio.',
  notPaused: 'Er ließ sich nicht pausieren, das wird erneut versucht.',

  // Sending an item again. `takeWords` are what the chat command accepts, separated by commas.
  takeWords: 'nimm',
  takeUsage: '/rss take und ein Titel: sendet diesen Eintrag noch einmal',
  takeAction: '{title} aus dem Feed {feed} in dessen Flow senden',
  took: '{title} aus dem Feed {feed} wurde in dessen Flow gesendet.',
  noSuchItem: 'Kein neuerer Eintrag mit Link hat „{title}“ im Titel. Falls er im Feed steht, rufe den Feed zuerst ab.',
  severalItems: '{n} Einträge passen, etwa {names}. Nenne mehr vom Titel.',
  itemIsGone: 'Dieser Eintrag steht nicht mehr im Feed.',
  isBeingAdded: 'Dieser Eintrag wird gerade hinzugefügt.',
  sendNow: 'Jetzt senden',
  sendNamed: '{name} jetzt senden',
};
