export const stalls = {
  // Events
  stalled:
    'Stalled on {downloader}, with {lacksMetadata, select, true {no metadata} other {no new data}} for {time}: {torrents}.',
  recovered: 'No longer stalled on {downloader}: {torrents}.',
  standstill: 'Outage: nothing moves on {downloader}, so check its network or VPN. Waiting: {torrents}.',
  unreachable: 'Outage: {downloader} cannot be reached.',
  outageOver: 'The outage of {downloader} is over.',

  // The list of stalls
  noneStalled: 'No torrent is stalled.',
  listed: 'Stalled: {torrents}.',
  inOutage: '{downloader} has an outage: nothing moves.',

  // Home Assistant
  sensorName: 'Stalled',
} as const;
