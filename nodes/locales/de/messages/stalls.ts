export const stalls = {
  // Events
  stalled:
    'Hängt in {downloader}, {time} ohne {lacksMetadata, select, true {Metadaten} other {neue Daten}}: {torrents}.',
  recovered: 'Hängt in {downloader} nicht mehr: {torrents}.',
  standstill: 'Ausfall: In {downloader} bewegt sich nichts; prüfe Netzwerk oder VPN. Betroffen: {torrents}.',
  unreachable: 'Ausfall: {downloader} ist nicht erreichbar.',
  outageOver: 'Der Ausfall von {downloader} ist vorbei.',

  // The list of stalls
  noneStalled: 'Kein Torrent hängt.',
  listed: 'Hängend: {torrents}.',
  inOutage: '{downloader} hat einen Ausfall: Nichts bewegt sich.',

  // Home Assistant
  sensorName: 'Hängend',
};
