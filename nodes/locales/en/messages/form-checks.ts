export const formChecks = {
  // Connection tests
  hubSound:
    'The settings are sound, with {owners} {owners, plural, one {owner} other {owners}}, and the state folder can be written.',
  downloaderConnected:
    'Connected: version {version}, with {torrents} {torrents, plural, one {torrent} other {torrents}}.',
  driveAnswers: 'The drive answers, and takes the login.',
  indexerAnswers:
    'The indexer answers, with {releases} {releases, plural, one {recent release} other {recent releases}}.',
  mailConnected: 'Connected to {at}; no mail was sent.',
  modelAnswers: 'The model {model} answers.',
  siteAnswers: 'The site answers: {uploaded} uploaded, {downloaded} downloaded.',

  // Previews
  schemaValid: 'The schema is valid, with {n} {n, plural, one {argument} other {arguments}}.',
  filtersTake: 'The filters take {taken} of {all}.',
  chooseDownloader: 'Choose a downloader that has a URL, to see here what matches.',
  urlChanged: 'The downloader is not deployed with this URL. A preview sends its stored password there.',
  notDeployed:
    'The downloader is not deployed like this, so the bin, stalls, who added what and your other programs are left out.',
  limitSends: 'The limit lets {n} through, {size}.',
  whereMatches: '{n} of {all} match, {size}',
} as const;
