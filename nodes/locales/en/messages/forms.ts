export const forms = {
  // Fields that several forms have.
  name: 'Name',
  hub: 'Hub',
  downloader: 'Downloader',
  where: 'Where',
  whereHint: 'All conditions must hold.',
  quota: 'Quota',
  username: 'Username',
  password: 'Password',
  actAs: 'Act as',
  actAsFlow: 'this flow (or the sender, if there is one)',
  actAsSender: 'the sender only',
  actAsHint: 'Whose rights apply. "The sender only" refuses a message that has none.',

  // Labels that several forms use.
  role: 'Role',
  folder: 'Folder',
  url: 'URL',
  apiKey: 'API key',
  timeout: 'Timeout',
  token: 'Token',
  model: 'Model',
  extraTools: 'Extra tools',
  timeLimit: 'Time limit',

  // Outputs that several nodes have.
  outputAdded: 'added',
  outputPending: 'pending',
  outputAnswer: 'answer',
  outputFreeText: 'free text from a known sender',
} as const;
