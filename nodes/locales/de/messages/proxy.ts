export const proxy = {
  username: 'Proxy-Benutzer',
  password: 'Proxy-Passwort',
  passwordHint: 'Nur für einen Reverse-Proxy vor dem Client, der eine eigene Anmeldung verlangt.',
  asksForLogin:
    '{host} verlangt eine Anmeldung, die {client} nicht verwendet; prüfe die Art des Downloaders oder fülle Proxy-Benutzer und Proxy-Passwort aus.',
  refused: 'Der Proxy auf {host} hat die Anmeldung abgewiesen; prüfe Proxy-Benutzer und Proxy-Passwort.',
  refusedByTransmission:
    '{host} hat die Zugangsdaten des Proxys abgewiesen. Falls sie stimmen, verlangt Transmission andere, und eine Anfrage kann nur einen Satz mitführen: Gib beiden dieselben oder schalte die Anmeldung von Transmission aus.',
  refusedByQbittorrent:
    'qBittorrent hinter dem Proxy auf {host} hat die Anfrage abgewiesen. Ab 5.2 hält es die Zugangsdaten des Proxys für seine eigenen: Gib beiden dieselben oder lass den Proxy den Authorization-Header entfernen. Prüfe sonst die Host-Header-Überprüfung.',
  keyCannotPass:
    'Ein API-Schlüssel kommt nicht an der Anmeldung des Proxys auf {host} vorbei; trage stattdessen Benutzername und Passwort von qBittorrent ein.',
};
