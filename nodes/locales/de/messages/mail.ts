export const mail = {
  // The mail server
  loginRefused: '{host} hat die Anmeldung abgewiesen; QQ Mail und 163 verlangen als Passwort einen Autorisierungscode.',
  failed: 'Der Versand über {host}:{port} ist fehlgeschlagen ({detail}).',
  nameRefused:
    '{host} hat die Begrüßung von {name} abgewiesen ({detail}). Trage als „Client-Name“ einen Hostnamen ein, den der Server akzeptiert.',
  badClientName: 'muss ein Hostname sein, etwa nas.example.org',
  loginNeeded: '{host} nimmt ohne Anmeldung keine E-Mails an; trage Benutzername und Passwort ein.',
  portIsPlain:
    '{host}:{port} beginnt nicht mit TLS. Entferne den Haken bei „TLS von Anfang an“, damit STARTTLS verwendet wird, oder nimm Port 465.',
  portIsSilent:
    '{host}:{port} hat die Verbindung angenommen und schweigt. Falls dieser Port mit TLS beginnt, setze den Haken bei „TLS von Anfang an“.',
  noStartTls:
    '{host}:{port} bietet keine Verschlüsselung, daher wurde das Passwort nicht gesendet. Versuche Port 465 oder 587.',

  // The test mail
  testTo: 'Adresse für eine Testmail',
  testSend: 'Testmail senden',
  testNeedsAddress: 'Gib eine einzelne E-Mail-Adresse für die Testmail ein.',
  testSubject: 'Torrent Steward: eine Testmail',
  testText: 'E-Mails von Torrent Steward erreichen dich.',
  testSent: '{at} hat eine Testmail für {to} angenommen. Falls sie nicht ankommt, sieh im Spam-Ordner nach.',
};
