export const formChecks = {
  // Connection tests
  hubSound:
    'Die Einstellungen sind in Ordnung, mit {owners} {owners, plural, one {Besitzer} other {Besitzern}}, und der Datenordner ist beschreibbar.',
  downloaderConnected:
    'Verbunden: Version {version}, mit {torrents} {torrents, plural, one {Torrent} other {Torrents}}.',
  driveAnswers: 'Der Cloud-Speicher antwortet und nimmt die Anmeldung an.',
  indexerAnswers:
    'Der Indexer antwortet, mit {releases} {releases, plural, one {neuen Release} other {neuen Releases}}.',
  mailConnected: 'Mit {at} verbunden; es wurde keine E-Mail gesendet.',
  modelAnswers: 'Das Modell {model} antwortet.',
  siteAnswers: 'Die Site antwortet: {uploaded} hochgeladen, {downloaded} heruntergeladen.',

  // Previews
  schemaValid: 'Das Schema ist gültig, mit {n} {n, plural, one {Argument} other {Argumenten}}.',
  filtersTake: 'Die Filter nehmen {taken} von {all}.',
  chooseDownloader: 'Wähle einen Downloader mit URL, um hier die Treffer zu sehen.',
  urlChanged:
    'Der Downloader ist mit dieser URL noch nicht übernommen. Eine Vorschau sendet sein gespeichertes Passwort dorthin.',
  notDeployed:
    'Der Downloader ist so noch nicht übernommen. Papierkorb, Hänger, wer was hinzugefügt hat und deine anderen Programme bleiben daher unberücksichtigt.',
  limitSends: 'Die Höchstzahl lässt {n} durch, {size}.',
  whereMatches: 'Treffer: {n} von {all}, {size}',
};
