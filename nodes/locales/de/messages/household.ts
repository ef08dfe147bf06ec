export const household = {
  // Pages of a list
  previous: 'Zurück',
  next: 'Weiter',
  onlyPage: '{n} insgesamt',
  pageOf: '{from}–{to} von {total}',
  pageOfMore: '{from}–{to}; weitere folgen',
  lastPage: '{from}–{to} von {to}; das ist alles',

  // The bin
  bin: 'Papierkorb',
  restore: 'Wiederherstellen',
  restoreNamed: '{name} wiederherstellen',
  erasedAt:
    'wird bis {time} {withFiles, select, true {samt Dateien endgültig gelöscht} other {entfernt, die Dateien bleiben}}',
  erasedIfApproved: 'wird nur nach Freigabe endgültig gelöscht',

  // Free space
  freeUnknown: 'freier Platz unbekannt, {forecast}',

  // Alerts
  unsentAlerts: '{n} {n, plural, one {Warnung hat} other {Warnungen haben}} keinen Besitzer erreicht',
  dismiss: '{n, plural, one {Verwerfen} other {Diese {n} verwerfen}}',
};
