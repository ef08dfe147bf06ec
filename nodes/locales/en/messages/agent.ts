export const agent = {
  // For the model: the English name of the language that this file is in.
  languageInEnglish: 'English',

  // A message or a call that is refused
  fromAnAgent: "An agent takes no orders from an agent's message, so nothing was done.",
  blankMessage: 'There is no text to answer.',
  busy: 'The agent is still busy with your earlier messages; send this one again later.',
  argumentsNotJson: 'The arguments must be one JSON object.',
  notAsked: 'No change can be proposed until the person asks again.',

  // A turn that ends without a whole answer
  cutShort: '(The answer was cut short.)',
  modelSilent: 'The model gave an empty answer.',
  stoppedByDeploy: 'The agent was stopped by a deploy; ask again.',
  timeLimit: 'The agent was stopped after {time}.',
  stepLimit: 'The agent was stopped after {steps} {steps, plural, one {step} other {steps}} without an answer.',
  sizeLimit: "This is more than the model's context holds; ask for less, or raise the context on the model node.",
  couldNotHelp: 'The agent could not help {name}: {cause}',

  // Memory and history
  saveNote: "Save a note to the agent's memory",
  noteSaved: 'Saved to memory: {note}',
  blankNote: 'memory_save: text is blank.',
  notRunning: 'Nothing was saved: the agent is not running.',
  memoryFull: "Nothing was saved: the agent's memory is full, and the owner has to shorten memory.md.",
  unreadableFile: '{name} cannot be read ({code}).',
  records: "an agent's memory or history",
  foldersNotMoved:
    'An agent\'s memory and history of a renamed person could not be moved ({code}). Make "agents" in the state folder writable, and restart the flows.',

  // What is wrong with a skill. Each goes on from the skill's name.
  skillMissing: "is not a Markdown file in the hub's skills folder, nor the full path of one",
  skillTooLong: 'is over {most} characters long',
} as const;
