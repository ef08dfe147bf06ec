export const customTools = {
  // A run, and how it ended
  run: 'Run the tool {name}',
  ran: 'Ran {name}.',
  failed: '{name} failed ({reason}).',
  badResult: '{name} ran, but its result is not JSON of at most {most} characters.',
  changed: 'Nothing was done: the tool was changed after this was asked for.',
  busy: 'Nothing was done: this tool is already running {most} times.',

  // A run that was cut short. Each `problem` is one of the messages below, and goes on from the name.
  readCutShort: '{name} {problem}.',
  writeCutShort: '{name} {problem}, so it is unknown what it did.',
  timedOut: 'did not answer within {timeout}',
  tooMuchOutput: 'wrote too much and was stopped',
  interrupted: 'was stopped by a deploy or a shutdown',

  // A program's arguments as the node sets them. Each goes on from `arguments:`, and `place` is such as `{file}`.
  placeNotAlone: '{place} must be on a line of its own',
  placeUnknown: '{place} is not a property of the schema',
  placeOptional: '{place} must be required, or have a default',

  // A value that a program is not given
  emptyList: '{key} cannot be an empty list.',
  notAScalar: '{key} must be text, a number or a flag.',
  likeAnOption: '{key} cannot start like an option, with -, + or @.',
  holdsNul: '{key} cannot hold a NUL character.',
} as const;
