export const nodeStatus = {
  // Many nodes
  ready: 'ready',
  connecting: 'connecting',
  connected: 'connected',

  // agent-call
  askingModel: 'asking the model',
  callingTool: 'calling {tool}',
  agentAnswered: 'answered',

  // chat
  listening: 'listening',
  ignored: 'ignored: {reason}',
  notListed: 'not listed: {identity}',

  // confirm
  nothingAsked: 'nothing asked',

  // mcp-server
  servingAt: '{role} at {path}',

  // mqtt-bridge. `code` is the result's code, or else its status.
  requestAnswered: '{identity}: {status, select, other {{code}}}',

  // notify
  toDeliver: '{n} to deliver',
  allSent: 'all sent',

  // rss-trigger
  stopped: 'stopped',
  notPolled: 'not yet polled',
  itemsListed: '{n} {n, plural, one {item} other {items}} listed',

  // stall-watch
  outage: 'outage',
  stalled: '{n} stalled',
  noneStalled: 'none stalled',

  // tool and tool-return
  checkingSchema: 'checking the schema',
  callAnswered: 'answered',
} as const;
