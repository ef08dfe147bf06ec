// The editor's routes, and what a wrong setting is called.
import { until } from '../../support/node-red.js';
import { config, flowOf, node, tokenOf } from './flow.js';
import { each } from './house.js';

export const answerOf = ({ status, json, text }) => ({ status, json, text });

export function editorRoutes({ http, language, torrents: { first } }) {
  const tool = (name, args) => ['POST', `hubs/hub/tools/${name}`, { args, language }];
  const rehearse = (person, text, anew) => ['POST', 'rehearsal', { node: 'family', person, text, anew, language }];
  const [wish, yes] = { en: ['download Aurora', 'yes'], zh: ['帮我下个Aurora', '对'] }[language];
  const requests = {
    'GET hubs': ['GET', 'hubs'],
    'GET plans': ['GET', 'plans'],
    'GET hubs/:id/strangers': ['GET', 'hubs/hub/strangers'],
    'GET hubs/:id/audit': ['GET', 'hubs/hub/audit?text=mqtt:guest%20site_list'],
    'GET an unknown hub': ['GET', `hubs/attic/strangers?language=${language}`],
    'POST hubs/:id/tools/torrent_list': tool('torrent_list', { ids: [first.id] }),
    'POST hubs/:id/tools/quota_status': tool('quota_status', { quota: 'main' }),
    'POST hubs/:id/tools/disk_forecast': tool('disk_forecast', {}),
    'POST hubs/:id/tools/audit_list': tool('audit_list', { who: 'mqtt:guest', tool: 'site_list', limit: 1 }),
    'POST a tool that the sidebar lacks': tool('torrent_pause', { ids: [first.id] }),
    'POST a list': ['POST', 'plans/nothing', []],
    'POST plans/:id with no answer': ['POST', 'plans/nothing', { language }],
    'POST an unknown plan': ['POST', 'plans/nothing', { approve: true, language }],
    'GET rehearsal': ['GET', 'rehearsal'],
    'POST rehearsal, a wish': rehearse('Mum', wish, true),
    'POST rehearsal, yes': rehearse('Mum', yes),
    'POST rehearsal, not family': rehearse('Owner', wish, true),
    'POST rehearsal, nobody': rehearse('Nobody', wish, true),
    'POST rehearsal, no text': rehearse('Mum'),
  };
  return each(requests, async ([method, route, body]) => answerOf(await http(method, `steward/${route}`, body)));
}

/** The editor's "Test connection" and previews, which answer in every language at once. */
export function connectionTests(house) {
  const { feed, model, indexer } = house;
  const flow = flowOf(house);
  const gone = `${feed.url}/gone`;
  const cases = {
    hub: ['hub'],
    'hub, unknown role': ['hub', { people: [{ name: 'Ann', role: 'king' }] }],
    'hub, two of a name': ['hub', { people: [{ name: 'Ann' }, { name: 'Ann' }] }],
    'hub, bad identity': ['hub', { people: [{ name: 'Ann', identities: ['ann'] }] }],
    'hub, unknown quota': ['hub', { people: [{ name: 'Ann', quota: 'attic' }] }],
    'hub, bad size': ['hub', { quotas: [{ name: 'main', maxItem: 'big' }] }],
    'hub, bad duration': ['hub', { approvalTtl: 'soon' }],
    downloader: ['dl'],
    'downloader, not a client': ['dl', { url: gone }],
    'downloader, unknown kind': ['dl', { kind: 'abacus' }],
    mail: ['smtp'],
    'mail, wrong password': ['smtp', {}, { password: 'not-the-password' }],
    'mail, bad sender': ['smtp', { from: 'nobody' }],
    indexer: ['torznab'],
    'indexer, wrong key': ['torznab', {}, { apiKey: 'not-the-key' }],
    'indexer, not found': ['torznab', { url: gone }],
    site: ['site-Tracker'],
    'site, wrong key': ['site-Tracker', {}, { apiKey: 'not-the-key' }],
    'site, not found': ['site-Tracker', { url: gone }],
    drive: ['drive-openlist'],
    'drive, wrong password': ['drive-openlist', {}, { password: 'not-the-password' }],
    model: ['llm'],
    'model, not found': ['llm', { url: gone }],
    'rss-trigger': ['rss'],
    'rss-trigger, not found': ['rss', {}, { url: gone }],
    'rss-trigger, an error from an indexer': ['rss', {}, { url: indexer.url }],
    'torrent-list': ['list', { where: { complete: true } }],
    'torrent-list, bad condition': ['list', { where: { minRatio: 'high' } }],
    'torrent-events': ['events', { where: { name: 'Harbour' } }],
    'stall-watch': ['stalls', { where: { name: 'Nothing' } }],
    tool: ['unlock tool'],
    'tool, not JSON': ['unlock tool', { schema: '{' }],
    'tool, not an object': ['unlock tool', { schema: '{"type": "string"}' }],
  };
  model.script('Hello.');
  return each(cases, async ([id, changes, secrets]) => {
    const { type, credentials, ...saved } = flow.find((each) => each.id === id);
    const body = { id, config: { ...saved, ...changes }, credentials: { ...credentials, ...secrets } };
    return answerOf(await house.http('POST', `steward/trials/${type.replace('steward-', '')}`, body));
  });
}

/** The status of each node that cannot start. This replaces the flow. */
export async function badSettings(house) {
  const { red, broker, feed } = house;
  const feedAt = { credentials: { url: feed.feedUrl('news') } };
  const broken = [
    node('no hub', 'confirm', { hub: '' }),
    node('no downloader', 'pause', { downloader: '' }),
    node('downloader that did not start', 'pause', { downloader: 'broken downloader' }),
    node('unknown action', 'pause', { action: 'dance' }),
    node('no tool', 'action', {}),
    node('arguments that are not JSON', 'action', { tool: 'torrent_list', args: '{' }),
    node('bad condition', 'torrent-list', { where: { colour: 'red' } }),
    node('bad limit', 'torrent-list', { limit: 'ten' }),
    node('bad flag', 'delete-with-confirm', { deleteFiles: 'perhaps' }),
    node('bad duration', 'stall-watch', { after: 'soon' }),
    node('colon in a channel', 'chat', { channel: 'a:b' }),
    node('unknown role of devices', 'chat', { senders: 'devices', role: 'king' }),
    node('unknown route', 'notify', { by: 'pigeon' }),
    node('no feed address', 'rss-trigger', {}),
    node('bad feed size', 'rss-trigger', { maxSize: 'big', ...feedAt }),
    node('bad base topic', 'mqtt-bridge', { url: broker.url, base: 'a/#' }),
    node('unknown role of a bridge', 'mqtt-bridge', { url: broker.url, role: 'king' }),
    node('no token', 'mcp-server', {}),
    node('short token', 'mcp-server', { credentials: { token: 'short' } }),
    node('bad path', 'mcp-server', { path: 'a b', credentials: { token: tokenOf('path') } }),
    node('no model', 'agent-call', {}),
    node('built-in name', 'tool', { name: 'torrent_list' }),
    node('unknown phrase', 'family-request', { phrases: [{ phrase: 'nonsense' }] }),
    node('relative library', 'family-request', { filmLibrary: 'films' }),
  ];
  const kept = flowOf(house).filter(({ id }) => ['hub', 'dl', 'smtp'].includes(id));
  const downloader = config('broken downloader', 'downloader', { ...kept[1], id: 'broken downloader', name: 'attic' });
  await red.deploy([...kept, { ...downloader, pollEvery: 'often' }, ...broken]);
  return each(
    broken.map(({ id }) => id),
    (id) => until(() => red.status(id)?.fill === 'red' && red.status(id).text, `"${id}" to turn red`),
  );
}
