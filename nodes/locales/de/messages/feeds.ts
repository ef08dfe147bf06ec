export const feeds = {
  // Chat commands
  rssUsage: '/rss: die Feeds; /rss poll, stop oder start und ein Name; /rss why und ein Titel',
  tasksUsage: '/tasks: was die Feeds zuletzt genommen haben und was daraus wurde',
  sayWhich: 'Sag, welcher Feed: mit seinem Namen aus /rss.',

  // The words that the commands accept, separated by commas
  whyWords: 'warum, wieso',
  pollWords: 'abrufen',
  stopWords: 'stopp, stoppen',
  startWords: 'starten',

  // The list of feeds. `state` is one of the four messages after `line`.
  found: '{n} {n, plural, one {Feed} other {Feeds}} gefunden.',
  line: '{name} ({host}): {items} {items, plural, one {Eintrag} other {Einträge}}, {retrying, plural, =0 {} other {{retrying} erneut zu versuchen, }}{state}',
  stateStopped: 'gestoppt',
  stateFailing: 'gestört: {error}',
  statePolledWhenAsked: 'Abruf auf Anfrage',
  statePolledEvery: 'Abruf alle {interval}',

  // Polling, stopping and starting. `n` is the number of names.
  unknownFeed: 'Es gibt keinen Feed namens „{name}“.',
  noneRunning: 'Es läuft kein Feed.',
  pollAction: '{n, plural, one {Den Feed} other {Die Feeds}} {names} jetzt abrufen',
  polled:
    '{n, plural, one {Feed} other {Feeds}} {names} abgerufen: {items} {items, plural, one {neuer Eintrag} other {neue Einträge}}.',
  isStopped: 'Der Feed {name} ist gestoppt.',
  pausedByServer: 'Der Server des Feeds {name} hat um eine Pause gebeten, die noch {time} dauert.',
  stopAction: '{n, plural, one {Den Feed} other {Die Feeds}} {names} stoppen',
  stopped: '{n, plural, one {Feed} other {Feeds}} {names} gestoppt.',
  alreadyStopped: 'Dieser Feed ist schon gestoppt.',
  startAction: '{n, plural, one {Den Feed} other {Die Feeds}} {names} starten',
  started: '{n, plural, one {Feed} other {Feeds}} {names} gestartet.',
  alreadyRunning: 'Dieser Feed läuft schon.',

  // What became of an item
  foundItems: '{n} {n, plural, one {neueren Eintrag} other {neuere Einträge}} gefunden.',
  untitledItem: 'Eintrag ohne Titel',
  itemInBaseline: 'Er war schon bekannt: Er stand beim ersten Abruf im Feed.',
  itemIsRepeat: 'Er war schon bekannt, aus einem anderen Feed oder als anderer Eintrag.',
  itemSent: 'Er wurde genommen und gilt jetzt als bekannt.',
  itemAdding: 'Er wurde genommen und wird gerade hinzugefügt.',
  itemAdded: 'Er wurde genommen und hinzugefügt und gilt jetzt als bekannt.',
  itemRefused: 'Er wurde genommen, aber das Hinzufügen wurde abgewiesen ({code}).',
  itemToRetry: 'Er wurde genommen, aber nicht hinzugefügt ({code}); das wird erneut versucht.',
  itemGivenUp: 'Er wurde genommen, aber jeder Versuch, ihn hinzuzufügen, ist fehlgeschlagen ({code}).',
  itemDroppedNow: 'Jetzt würde ihn eine Regel verwerfen.',

  // Alerts and news
  keepsFailing: 'Der Feed {name} schlägt immer wieder fehl.',
  worksAgain: 'Der Feed {name} funktioniert wieder.',
  gaveUp: '{title} wurde nach {tries} Versuchen aufgegeben.',
  addNeverEnded: 'Das Hinzufügen wurde nie abgeschlossen.',
};
