export const mqtt = {
  // The connection. `at` is a host and port.
  loginRefused: 'Der Broker hat die Anmeldung abgewiesen ({at}).',
  wrongVersion: 'Der Broker unterstützt diese MQTT-Version nicht ({at}).',
  untrustedCertificate: 'Das Zertifikat des Brokers ist nicht vertrauenswürdig ({at}, {code}).',
  unreachable: 'Der Broker ist nicht erreichbar ({at}, {code}).',
  notSubscribed: 'Der Broker lässt diesen Benutzer {filter} nicht abonnieren; prüfe die ACL.',
  reconnected: 'Der Broker antwortet wieder.',

  // Requests that are refused
  tooManyRequests: 'Zu viele Anfragen auf einmal, daher wurde diese nicht ausgeführt; sende langsamer.',
  retained: 'Eine Anfrage mit Retain-Flag wird nie ausgeführt; sende sie ohne.',
  tooLarge: 'Die Anfrage ist größer als {limit}.',
  notJson: 'Die Anfrage ist kein JSON-Objekt.',
  notATopicLevel: '{key} muss Text mit 1 bis 99 Zeichen sein, ohne Schrägstrich, +, # und Steuerzeichen.',
  unknownKey: '„{key}“ ist kein Schlüssel dieser Anfrage ({known}).',
  noSentence: 'text muss einen Satz enthalten.',
  idNeeded: 'Diese Anfrage braucht eine id, damit eine Wiederholung sie nicht zweimal ausführt.',
  idReused: 'Diese id wurde schon für eine andere Anfrage verwendet, daher wurde nichts getan.',
  stillLooking: 'Einen Moment, ich suche noch.',
  notUnderstood: 'Das habe ich leider nicht verstanden.',
  interrupted: 'Diese Anfrage wurde unterbrochen, ihr Ergebnis ist also unbekannt; sie wird nicht wiederholt.',

  // What is wrong with a setting. Each goes on from its name.
  badUrl: 'muss die Adresse eines Brokers sein und mit mqtt oder mqtts beginnen',
  loginInUrl:
    'darf keine Zugangsdaten enthalten, weil Flows unverschlüsselt gespeichert werden; nutze die Felder für Benutzername und Passwort',
  badCa: 'muss der Text eines PEM-Zertifikats sein',
  caNeedsTls: 'muss mit mqtts beginnen, wenn eine CA angegeben ist',
  usernameNeeded: 'wird zu einem Passwort gebraucht',
  badTopic: 'muss ein Topic ohne Platzhalter und leere Ebenen sein',
  badTopicLevel: 'muss eine einzelne Ebene eines Topics sein',
  unknownRole: 'ist keine Rolle des Hubs',
};
