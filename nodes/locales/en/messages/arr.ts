export const arr = {
  server: 'Sonarr or Radarr node',
  badKey: 'must be the API key that the server shows under Settings, General',
  lookupFailed: '"{name}" could not look up the title: {cause}',

  // Why a queue is unknown
  unread: 'The queue of "{name}" is unknown: {cause}',
  notStarted: 'The queue of "{name}" is unknown, because its node has not started.',
  webPage: '{host} answered with a web page; check the URL, and that no login page stands before the API.',
  wrongKind: 'The server is {found}, but the node is set to {expected}.',
  justStarted: 'The server has just started, and has not yet asked its download clients; try again in a minute or two.',
  clientLost: 'The server cannot reach a download client, or has none; its page System, Status says more.',
  unsteady: 'The pages of the queue kept changing, or did not add up.',

  // The form
  add: 'Add Sonarr or Radarr',
  kind: 'Server',
  urlHint: 'As in your browser, with the URL base if there is one.',
  apiKeyHint: 'The server shows it under Settings, General.',
  answers:
    '{app} {version} answers. {n, plural, =0 {Its queue is empty.} one {Its queue holds {n} download, which clean-up spares.} other {Its queue holds {n} downloads, which clean-up spares.}}',
} as const;
