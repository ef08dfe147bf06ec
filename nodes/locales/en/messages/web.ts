export const web = {
  // The approval mail
  mailSubject: 'Torrent Steward asks: {question}',
  openLink: 'Open this link to approve or deny. It is yours alone, so do not pass it on.',
  mailNotSent: 'The approval mail to {name} waits to be tried again: {cause}',

  // The approval page
  pageTitle: 'Torrent Steward',
  approve: 'Approve',
  deny: 'Deny',
  linkGone: 'This link has been used or has expired. Nothing was changed by opening it.',

  // MCP clients
  mcpRepeated: 'Already asked for, and not yet finished: {action}.',
  mcpBadToken: 'A request had no token, or a wrong one.',
  mcpBadOrigin: 'A request came from an origin that is not listed.',
  mcpRateLimited: 'The client is over its requests a minute.',

  // Terminals
  terminalBadToken: 'A terminal had no token, or a wrong one.',
  terminalBadOrigin: 'A web page tried to use the terminal chat.',
  terminalRateLimited: 'The terminal sent too many requests.',

  // What is wrong with a setting. Each goes on from its name.
  badToken: 'must be {least} or more ASCII characters, no spaces; press Generate',
  mcpTokenTaken: 'is already used by another mcp-server',
  terminalTokenTaken: 'is already used by another agent-call',
  mcpNameTaken: 'is already the name of another mcp-server',
  nameTooLong: 'must be at most 100 characters',
  badPath: 'must be a plain path, such as steward/mcp',
  badOrigin: '"{origin}" must be a scheme and a host',
  unknownRole: 'is not a role of the hub',
  httpOff: "is false in Node-RED's settings",
} as const;
