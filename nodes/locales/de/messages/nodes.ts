export const nodes = {
  // Messages that a node cannot act on
  lostSender: 'Diese Nachricht hat ihren Absender verloren, daher wurde nichts getan.',
  noSenderToAnswer: 'Diese Nachricht hat keinen Absender, dem sich antworten ließe.',
  badSelection:
    'Es wurde nichts ausgewählt: msg.payload muss ein Torrent, eine ID aus 40 Hex-Ziffern oder eine Liste davon sein.',
  wrongDownloader: 'Es wurde nichts ausgewählt: Diese Torrents stammen nicht aus {downloader}.',
  splitFromEverything:
    'Die Liste, aus der diese aufgeteilt wurden, hat keine Bedingung und würde jeden Torrent löschen; gib ihr eine Bedingung.',
  cannotKeep: 'msg.{property} muss JSON mit höchstens {limit} sein, um mit dem Plan zu warten.',
  badQuota: 'msg.quota muss der Name eines Kontingents sein.',
  nothingToAnswer: 'msg.payload muss der Text sein, der beantwortet werden soll.',
  nothingToSend: 'Es gibt nichts zu senden: msg.result.summary oder msg.payload muss Text sein.',
  badTemplate: 'ist keine Mustache-Vorlage ({detail})',
  fieldMissing: 'Der Text nennt das Feld {field}, das dieser Nachricht fehlt.',
  textIsEmpty: 'Der Text ist für diese Nachricht leer.',
  summarySentInstead: 'Stattdessen wird ihre Zusammenfassung gesendet.',
  notFamily: 'Dieser Assistent ist für Personen mit der Rolle family. Mit /help siehst du deine Befehle.',
  toolNotWired: 'Mit dem Tool {tool} ist nichts verbunden.',
  noCallWaiting:
    'Kein Aufruf wartet auf diese Nachricht: Er wurde schon beantwortet, seine Zeit ist abgelaufen oder msg._call ging verloren.',

  // What nodes send and log
  defaultQuestion: 'Diesen Flow weiterlaufen lassen',
  newRelease: 'Neu in {feed}: {title}.',
  newReleaseWithSize: 'Neu in {feed}: {title} ({size}).',
  downloaderBack: '{name} antwortet wieder.',
  passwordNotRetried:
    'Das Passwort wurde abgewiesen und wird erst wieder versucht, wenn es geändert wird oder Node-RED neu startet.',

  // Requests from the editor
  notJson: 'Sende ein JSON-Objekt.',
  notFound: 'Das ist beendet oder nicht übernommen.',
  badApprove: '„approve“ muss true oder false sein.',
  badRehearsal: 'Sende „node“, „person“ und „text“.',

  // What is wrong with a setting. Each goes on from its name.
  notChosen: 'ist nicht ausgewählt',
  notDeployed: 'ist nicht ausgewählt, nicht übernommen oder deaktiviert',
  blank: 'fehlt',
  missing: 'fehlt',
  notHttpUrl: 'muss eine http(s)-URL sein',
  notHttpScheme: 'muss mit http:// oder https:// beginnen',
  notFeedUrl: 'muss die http(s)-Adresse eines Feeds sein',
  badUtcOffset: 'muss aussehen wie +08:00',
  notMailAddress: 'muss eine E-Mail-Adresse sein',
  badApiKey: 'enthält ein Zeichen, das in keinem Schlüssel vorkommt',
  unknownRole: 'ist „{role}“, aber diese Rolle hat der Hub nicht',
  colonInChannel: 'darf keinen Doppelpunkt enthalten',
  notFullPath: 'muss ein absoluter Pfad sein',
  notPlainFullPath: 'muss ein absoluter Pfad ohne „~“ und „..“ sein',
  notSubfolder: 'muss ein Ordner innerhalb des Kontingent-Ordners sein, kein absoluter Pfad',
  mappedTwice: 'ist schon einem anderen Ordner zugeordnet',
  badToolName: 'muss aus einem Buchstaben und danach bis zu 63 Buchstaben, Ziffern, Unter- oder Bindestrichen bestehen',
  toolNamedAsRole: 'ist schon der Name einer Rolle',
};
