export const nodeStatus = {
  // Many nodes
  ready: 'bereit',
  connecting: 'verbindet',
  connected: 'verbunden',

  // agent-call
  askingModel: 'fragt das Modell',
  callingTool: 'ruft {tool} auf',
  agentAnswered: 'beantwortet',

  // chat
  listening: 'hört zu',
  ignored: 'ignoriert: {reason}',
  notListed: 'nicht eingetragen: {identity}',

  // confirm
  nothingAsked: 'nichts angefragt',

  // mcp-server
  servingAt: '{role} unter {path}',

  // mqtt-bridge. `code` is the result's code, or else its status.
  requestAnswered: '{identity}: {status, select, other {{code}}}',

  // notify
  toDeliver: '{n} zuzustellen',
  allSent: 'alles gesendet',

  // rss-trigger
  stopped: 'gestoppt',
  notPolled: 'noch nicht abgerufen',
  itemsListed: '{n} {n, plural, one {Eintrag} other {Einträge}} im Feed',

  // stall-watch
  outage: 'Ausfall',
  stalled: '{n} hängend',
  noneStalled: 'nichts hängt',

  // tool and tool-return
  checkingSchema: 'prüft das Schema',
  callAnswered: 'beantwortet',
};
