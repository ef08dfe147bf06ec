export const editing = {
  // What an empty input shows.
  example: 'e.g. {value}',
  ifBlank: 'blank: {value}',

  // Lists
  choose: 'Choose…',
  notChosen: '{setting}: choose one.',
  unknown_roles: '{setting}: the hub has no role "{value}".',
  unknown_quotas: '{setting}: the hub has no quota "{value}".',
  unknown_tools: '{setting}: the hub has no tool "{value}".',
  unknown_grants: '{setting}: the hub has no tool "{value}".',
  unknown_rights: '{setting}: the hub has no role or tool "{value}".',
  notInList: '{setting}: "{value}" is not in the list.',
  didYouMean: 'Did you mean "{value}"?',
  addToList: 'Add…',
  role_owner: 'owner',
  role_operator: 'operator',
  role_assistant: 'assistant',
  role_family: 'family',

  // Sorting
  ascending: '{field}, ascending',
  descending: '{field}, descending',
  sort_name: 'name',
  sort_state: 'state',
  sort_site: 'site',
  sort_progress: 'progress',
  sort_sizeBytes: 'size',
  sort_remainingBytes: 'size left to download',
  sort_ratio: 'ratio',
  sort_downloadRate: 'download speed',
  sort_uploadRate: 'upload speed',
  sort_etaSeconds: 'time left',
  sort_seededSeconds: 'time seeded',
  sort_addedAt: 'date added',
  sort_completedAt: 'date finished',
  sort_lastActiveAt: 'date of the last traffic',

  // Values that are read, but perhaps not as they were meant.
  sizeWithoutUnit:
    '{setting}: "{value}" is ambiguous, and is read as {value} bytes. Add a unit: {value} MB, {value} GB or {value} B.',
  sizeWithThreeDecimals:
    '{setting}: "{value}" is ambiguous, and is read as {fraction}. Write {fraction} or {thousands}.',

  // Conditions and patterns
  usedTwice: '{at}: "{condition}" is used twice, and can be used only once where all must hold.',
  unpairedBracket: '"{pattern}" has a round bracket without its partner; write \\( or \\) for the character itself',

  // The arguments of a tool
  editJson: 'Edit as JSON',
  editFields: 'Edit as a form',
  noArguments: 'This tool takes no arguments.',
  neededArgument: 'Needed, here or from the message.',
  unknownArgument: '{tool} has no argument "{key}". Clear it.',
  mustBe_string: 'must be text',
  mustBe_number: 'must be a number',
  mustBe_integer: 'must be a whole number',
  mustBe_boolean: 'must be true or false',
  mustBe_array: 'must be a list',
  mustBe_object: 'must be a JSON object',
  tooSmall: 'must be {least} or more',
  tooLarge: 'must be {most} or less',

  // The MCP client's settings
  mcpSnippet: 'For the client',
  mcpSnippetHint: 'A token shows here only when it has just been generated. Deploy before the client connects.',
  copy: 'Copy',
  copyOf: 'Copy: {what}',
} as const;
