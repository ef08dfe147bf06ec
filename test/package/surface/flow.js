import { LOGIN } from '../../core/notices/mail-server.js';

export const TOOLS =
  `audit_list disk_forecast downloader_stats drive_browse drive_save drive_search feed_explain feed_list
  feed_start feed_stop mail_send plan_draft plan_status quota_status release_search rss_trigger site_info site_list
  stall_list torrent_add torrent_delete torrent_list torrent_move torrent_pause torrent_resume`.split(/\s+/);

const IRREVERSIBLE = ['torrent_delete', 'feed_stop', 'mail_send'];

export const tokenOf = (id) => `token-of-${id}-0123456789`;

export const config = (id, type, settings) => ({ id, type: `steward-${type}`, ...settings });

/** Output 1 of a node leads to the probe `<id> 1`, and so on. */
export const node = (id, type, settings, outputs = 0) => ({
  ...config(id, type, { hub: 'hub', downloader: 'dl', ...settings }),
  wires: Array.from({ length: outputs }, (_, n) => [`${id} ${n + 1}`]),
});

/** Each person is `chat:<id>`, `telegram:<number>` and `mqtt:<id>`. */
const person = (name, role, number, more) => {
  const id = name.toLowerCase();
  return { name, role, identities: [`chat:${id}`, `telegram:${number}`, `mqtt:${id}`], ...more };
};

const mcpServer = (id, settings) =>
  node(id, 'mcp-server', { name: id, credentials: { token: tokenOf(id) }, ...settings });

const agent = (id, settings) => node(id, 'agent-call', { name: id, model: 'llm', ...settings }, 1);

export function flowOf({ language, otherLanguage, folder, proxy, broker, mail, feed, indexer, model, site, drive }) {
  const owner = person('Owner', 'owner', 1, { email: 'owner@example.org' });
  owner.identities.push('terminal:desk', 'phone:user-1');
  const schema = { type: 'object', properties: { door: { type: 'string', enum: ['front', 'back'] } } };
  return [
    config('hub', 'hub', {
      name: 'home',
      language,
      people: [
        owner,
        person('Guest', 'operator', 2, { language: otherLanguage }),
        person('Reader', 'assistant', 3),
        person('Mum', 'family', 4, { quota: 'family' }),
      ],
      roles: [{ name: 'cleaner', tools: ['operator', 'torrent_delete'] }],
      quotas: [
        { name: 'main', maxItem: '20 MB', maxTotal: '30 MB' },
        { name: 'family', maxItem: '5 MB', maxTotal: '10 MB', folder: folder('family') },
        { name: 'small', maxTotal: '100 kB', folder: folder('small') },
      ],
      approvalTtl: '6h',
      protectLabels: ['keep'],
      mail: 'smtp',
    }),
    config('dl', 'downloader', {
      hub: 'hub',
      name: 'nas',
      kind: 'transmission',
      url: proxy.url,
      pollEvery: '500ms',
      minFree: '1 MB',
    }),
    config('smtp', 'mail', { host: '127.0.0.1', port: String(mail.port), credentials: LOGIN }),
    config('torznab', 'indexer', {
      hub: 'hub',
      name: 'local',
      url: indexer.url,
      credentials: { apiKey: indexer.apiKey },
    }),
    site.node('Tracker'),
    drive.node({ Owner: '/cloud/owner/' }),
    model.node,

    node('chat', 'chat', { channel: 'chat' }, 2),
    node('speaker', 'chat', { channel: 'room', senders: 'devices', role: 'cleaner' }, 2),
    node('telegram', 'chat', { channel: 'telegram', format: 'telegram' }, 1),
    node(
      'phone',
      'chat',
      { channel: 'phone', format: 'home-assistant', phones: [{ user: 'user-1', action: 'notify.mobile_app_owner' }] },
      1,
    ),
    node('bridge', 'mqtt-bridge', { url: broker.url, role: 'assistant' }),
    ...['assistant', 'operator', 'family'].map((role) => mcpServer(`mcp-${role}`, { role })),
    mcpServer('mcp-all', { role: 'operator', extraTools: [...IRREVERSIBLE, 'echo', 'unlock'] }),
    agent('reading-agent', { mode: 'assistant' }),
    agent('acting-agent', { mode: 'operator', maxSteps: '2' }),
    agent('full-agent', {
      mode: 'operator',
      extraTools: IRREVERSIBLE,
      terminalId: 'desk',
      credentials: { token: tokenOf('terminal') },
    }),
    node('family', 'family-request', { indexer: 'torznab', filmLibrary: folder('films') }, 2),

    ...[...TOOLS, 'echo', 'unlock'].map((tool) => node(`do ${tool}`, 'action', { tool }, 2)),
    node('list', 'torrent-list', { sortBy: 'name' }, 1),
    node('pause', 'pause', { action: 'pause' }, 2),
    node('resume', 'pause', { action: 'resume' }, 2),
    node('add', 'torrent-add', { quota: 'main' }, 2),
    node('guard', 'quota-guard', { quota: 'main' }, 2),
    node('remove', 'delete-with-confirm', {}, 3),
    node('erase', 'delete-with-confirm', { deleteFiles: true }, 3),
    node('ask', 'confirm', { question: 'Open the garage?' }, 3),
    node('stalls', 'stall-watch', { after: '2s' }, 2),
    node('events', 'torrent-events', {}, 4),
    node(
      'rss',
      'rss-trigger',
      { name: 'news', every: '15m', firstRun: 'emit', exclude: '480p', credentials: { url: feed.feedUrl('news') } },
      1,
    ),
    node('tell guest', 'notify', { to: 'Guest' }),
    node('tell sender', 'notify', { to: 'sender' }),
    node('mail owner', 'notify', { to: 'owner', by: 'mail' }),
    { ...node('echo tool', 'tool', { name: 'echo', description: 'Says it back.', effect: 'read' }), wires: [['back']] },
    { ...node('unlock tool', 'tool', { name: 'unlock', schema: JSON.stringify(schema) }), wires: [['back']] },
    node('back', 'tool-return'),
  ];
}
