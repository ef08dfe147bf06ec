export const services = {
  // Fetching a link
  cookieNotSent:
    'Das Cookie des Feeds wurde nicht an {host} gesendet, weil der Host nicht unter „Cookie-Hosts“ (cookieHosts) steht; trage ihn dort ein, falls er zur Site gehört.',
  notCookieHosts: 'muss Hostnamen ohne Platzhalter enthalten, etwa dl.site.example',
  badCookie:
    'Das Cookie enthält einen Zeilenumbruch oder ein Zeichen, das sich nicht senden lässt; kopiere es noch einmal als eine Zeile.',
  badLink: 'Der Link ist keine http- oder https-Adresse.',
  badRedirect: '{host} leitet zu etwas weiter, das keine http- oder https-Adresse ist.',
  tooManyRedirects: '{host} leitet zu oft weiter.',
  unavailable: '{host} ist vorübergehend nicht verfügbar (HTTP {status}).',
  unavailableWait: '{host} ist vorübergehend nicht verfügbar (HTTP {status}) und bittet, {wait} zu warten.',
  rateLimited: '{host} meldet zu viele Anfragen (HTTP {status}).',
  rateLimitedWait: '{host} meldet zu viele Anfragen (HTTP {status}) und bittet, {wait} zu warten.',
  loginRefused: '{host} hat die Anmeldung abgewiesen (HTTP {status}); prüfe das Cookie oder den Passkey im Link.',
  notFound: '{host} hat unter diesem Link nichts (HTTP {status}).',
  httpError: '{host} hat mit HTTP {status} geantwortet.',
  notATorrent: 'Was {host} gesendet hat, ist keine .torrent-Datei.',

  // A web page came instead. `site` is one of the first two
  unnamedSite: 'Die Site',
  namedSite: '{host}',
  loginPage: '{site} hat mit einer Anmeldeseite geantwortet; prüfe das Cookie oder den Passkey im Link.',
  botCheck: '{site} hat mit einer Browser-Prüfung geantwortet, die nur ein Browser besteht.',
  webPage: '{site} hat mit einer HTML-Seite geantwortet; prüfe den Link und ob er eine Anmeldung braucht.',

  // The JSON APIs of sites and drives
  badBaseUrl: 'muss eine http- oder https-Adresse sein; Zugangsdaten gehören in ihre eigenen Felder',
  wrongKey: '{host} hat den Schlüssel oder die Anmeldung abgewiesen.',
  refused: '{host} hat die Anfrage abgewiesen: {reason}.',
  unexpectedReply: '{host} hat nicht geantwortet, wie die API es sollte; prüfe die URL und die Art des Servers.',
  apiRateLimited: '{host} bittet um weniger Anfragen.',
  noSuchApi: '{host} hat diese API nicht (HTTP 404).',
  apiRedirects: '{host} leitet weiter (HTTP {status}); prüfe die URL und den Schlüssel.',
  apiError: '{host} hat mit HTTP {status} geantwortet.',
  folderNotMade:
    'Der Ordner der Person fehlt im Cloud-Speicher und ließ sich nicht anlegen. Lege ihn dort an oder erlaube diesem Benutzer, Ordner anzulegen.',
  shareNotSaved: '{host} hat den geteilten Inhalt nicht gespeichert; der Grund steht in seinem Log.',
  badTorznabUrl: 'muss eine http(s)-Torznab-Adresse sein',

  // Why a .torrent file is refused
  badTorrent: 'Das ist keine brauchbare .torrent-Datei: {problem}.',
  torrentCutOff: 'Sie ist abgeschnitten',
  torrentDamaged: 'Sie ist bei Byte {offset} beschädigt',
  torrentRepeatsKey: 'Sie nennt denselben Schlüssel zweimal',
  torrentTooDeep: 'Sie ist zu tief verschachtelt',
  torrentTooManyEntries: 'Sie hat zu viele Einträge',
  torrentBadFileList: 'Ihre Dateiliste ist beschädigt',
  torrentBadFileLength: 'Eine Datei hat keine gültige Länge',
  torrentBadPieces: 'Die Hashes ihrer Teile passen nicht zu den angegebenen Längen',
  torrentEmpty: 'Sie ist leer',
  torrentTooLarge: 'Sie ist größer als 20 MB',
  torrentIsLoginPage: 'Es ist eine Webseite, die eine Anmeldung verlangt',
  torrentIsWebPage: 'Es ist eine Webseite',
  torrentIsOtherFile: 'Es ist eine andere Art von Datei',
  torrentWithoutInfo: 'Ihr fehlt der info-Abschnitt',
  torrentUnknownVersion: 'Ihre Formatversion ist unbekannt',
  torrentBadPieceLength: 'Sie hat keine gültige Teilgröße',
  torrentHalvesDiffer: 'Ihre v1- und v2-Hälfte nennen verschiedene Dateien',
  torrentWithoutContent: 'Sie hat keinen Inhalt',
  torrentImpossibleSize: 'Ihre Größe ist unmöglich hoch',

  // Why a magnet link is refused
  badMagnet: 'Das ist kein brauchbarer Magnet-Link: {problem}.',
  magnetBadStart: 'Er beginnt nicht mit „magnet:?“',
  magnetTooLong: 'Er ist zu lang',
  magnetControlCharacter: 'Er enthält einen Zeilenumbruch oder ein Steuerzeichen',
  magnetBadHash: 'Sein Hash ist unvollständig oder beschädigt',
  magnetWithoutHash: 'Er hat keinen BitTorrent-Hash',
  magnetSeveralTorrents: 'Er nennt mehr als einen Torrent',
};
