export const arr = {
  server: 'Sonarr- oder Radarr-Node',
  badKey: 'muss der API-Schlüssel sein, den der Server unter Einstellungen, Allgemein zeigt',
  lookupFailed: '„{name}“ konnte den Titel nicht nachschlagen: {cause}',

  // Why a queue is unknown
  unread: 'Die Warteschlange von „{name}“ ist unbekannt: {cause}',
  notStarted: 'Die Warteschlange von „{name}“ ist unbekannt, weil der Node nicht gestartet ist.',
  webPage: '{host} hat mit einer Webseite geantwortet; prüfe die URL und ob vor der API eine Anmeldeseite steht.',
  wrongKind: 'Der Server ist {found}, im Node ist aber {expected} eingestellt.',
  justStarted:
    'Der Server ist eben erst gestartet und hat seine Download-Clients noch nicht abgefragt; versuche es in ein, zwei Minuten wieder.',
  clientLost: 'Der Server erreicht einen Download-Client nicht oder hat keinen; mehr steht dort unter System, Status.',
  unsteady: 'Die Seiten der Warteschlange haben sich ständig geändert oder passten nicht zusammen.',

  // The form
  add: 'Sonarr oder Radarr hinzufügen',
  kind: 'Server',
  urlHint: 'Wie im Browser, mit der URL-Basis, falls es eine gibt.',
  apiKeyHint: 'Der Server zeigt ihn unter Einstellungen, Allgemein.',
  answers:
    '{app} {version} antwortet. {n, plural, =0 {Die Warteschlange ist leer.} one {In der Warteschlange steht {n} Download, den das Aufräumen verschont.} other {In der Warteschlange stehen {n} Downloads, die das Aufräumen verschont.}}',
};
