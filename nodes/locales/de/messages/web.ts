export const web = {
  // The approval mail
  mailSubject: 'Torrent Steward fragt: {question}',
  openLink: 'Öffne diesen Link, um freizugeben oder abzulehnen. Er ist nur für dich, gib ihn also nicht weiter.',
  mailNotSent: 'Die Freigabe-Mail an {name} wartet auf den nächsten Versuch: {cause}',

  // The approval page
  pageTitle: 'Torrent Steward',
  approve: 'Freigeben',
  deny: 'Ablehnen',
  linkGone: 'Dieser Link wurde schon benutzt oder ist abgelaufen. Durch das Öffnen wurde nichts geändert.',

  // MCP clients
  mcpRepeated: 'Schon angefragt und noch nicht abgeschlossen: {action}.',
  mcpBadToken: 'Eine Anfrage hatte kein oder ein falsches Token.',
  mcpBadOrigin: 'Eine Anfrage kam von einem Origin, der nicht eingetragen ist.',
  mcpRateLimited: 'Der Client hat seine Anfragen pro Minute überschritten.',

  // Terminals
  terminalBadToken: 'Ein Terminal hatte kein oder ein falsches Token.',
  terminalBadOrigin: 'Eine Webseite hat versucht, den Terminal-Chat zu nutzen.',
  terminalRateLimited: 'Das Terminal hat zu viele Anfragen gesendet.',

  // What is wrong with a setting. Each goes on from its name.
  badToken: 'muss aus mindestens {least} ASCII-Zeichen ohne Leerzeichen bestehen; klicke auf „Erzeugen“',
  mcpTokenTaken: 'wird schon von einem anderen mcp-server verwendet',
  terminalTokenTaken: 'wird schon von einem anderen agent-call verwendet',
  mcpNameTaken: 'ist schon der Name eines anderen mcp-server',
  nameTooLong: 'darf höchstens 100 Zeichen lang sein',
  badPath: 'muss ein einfacher Pfad sein, etwa steward/mcp',
  badOrigin: '„{origin}“ muss aus Schema und Host bestehen',
  unknownRole: 'ist keine Rolle des Hubs',
  httpOff: 'ist in den Einstellungen von Node-RED false',
};
