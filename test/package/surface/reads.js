// Calls from flows that change no torrent. They come first, so each sees the daemon as it was filled.
import { until } from '../../support/node-red.js';
import { TOOLS } from './flow.js';
import { each } from './house.js';

export const UNKNOWN_ID = 'f'.repeat(40);

export const personOf = (id) => ({ channel: 'chat', id, kind: 'person' });

/** What a flow can tell from a message. */
export const outputOf = ({ at, result, payload, error }) => ({ at, result, payload, error: error?.message });

/** The same without the payload, for a call whose input stays there. */
export const resultOf = (msg) => ({ ...outputOf(msg), payload: undefined });

/** A reply of a chat node in one line, with its status and code. */
export const replyOf = ({ at, result, payload }) =>
  result ? `[${[result.status, result.code].filter(Boolean).join(' ')}] ${payload}` : `(passed on to ${at})`;

export async function startEvents({ red, peer }) {
  return {
    stalled: outputOf(await red.next('stalls 1')),
    'stalled, over MQTT': await peer.last('steward/event/stalled'),
    release: outputOf(await red.next('rss 1')),
  };
}

export async function homeAssistant({ peer }) {
  const isDiscovery = ({ topic }) => topic.startsWith('homeassistant/');
  await peer.last('steward/downloader/nas', ({ stalled, freeBytes }) => stalled === 1 && freeBytes > 0);
  await until(() => peer.heard.some(isDiscovery));
  const topics = new Set(peer.heard.filter(isDiscovery).map(({ topic }) => topic));
  return each([...topics], (topic) => peer.last(topic));
}

/** A release for `quota-guard`, which adds nothing. */
const releaseOf = (title, sizeBytes) => ({ title, sizeBytes, link: `magnet:?xt=urn:btih:${UNKNOWN_ID}` });

export async function flowReads({ call, send, torrents: { first, kept } }) {
  const found = await call('drive_search', { query: 'Albums' });
  const reads = {
    disk_forecast: ['disk_forecast', {}],
    downloader_stats: ['downloader_stats', {}],
    drive_browse: ['drive_browse', {}],
    'drive_browse a folder': ['drive_browse', { id: found.payload[0].id }],
    drive_search: ['drive_search', { query: 'Sunrise' }],
    'drive_search for nothing': ['drive_search', { query: 'Nothing' }],
    feed_explain: ['feed_explain', {}],
    feed_list: ['feed_list', {}],
    'plan_draft a pause': ['plan_draft', { tool: 'torrent_pause', args: { ids: [first.id] } }],
    'plan_draft a deletion': [
      'plan_draft',
      { tool: 'torrent_delete', args: { ids: [first.id, kept.id], deleteFiles: true } },
    ],
    quota_status: ['quota_status', {}],
    'quota_status of one': ['quota_status', { quota: 'main' }],
    release_search: ['release_search', { query: 'Solstice' }],
    'release_search for nothing': ['release_search', { query: 'Nothing' }],
    site_info: ['site_info', {}],
    site_list: ['site_list', {}],
    stall_list: ['stall_list', {}],
    'torrent_list, one page': ['torrent_list', { sortBy: '-sizeBytes', limit: 1, offset: 1 }],
    'torrent_list of none': ['torrent_list', { where: { name: 'Nothing' } }],
    echo: ['echo', {}],
  };
  const messages = {
    'torrent-list': ['list', { where: { complete: true } }],
    'torrent-list, unknown condition': ['list', { where: { colour: 'red' } }],
    'torrent-list, bad size': ['list', { where: { minSize: 'big' } }],
    'torrent-list, ambiguous size': ['list', { where: { minSize: '1,500 MB' } }],
    'torrent-list, bad duration': ['list', { where: { minAge: '5' } }],
    'torrent-list, bad state': ['list', { where: { state: 'asleep' } }],
    'quota-guard, fits': ['guard', { payload: releaseOf('Small', 1e6) }],
    'quota-guard, too big': ['guard', { payload: releaseOf('Large', 25e6) }],
    'quota-guard, no size': ['guard', { payload: releaseOf('Unknown') }],
    'quota-guard, no release': ['guard', { payload: 5 }],
    'pause, empty list': ['pause', { payload: [] }],
    'pause, no torrent': ['pause', { payload: 5 }],
    'torrent-add, nothing': ['add', { payload: '' }],
    'delete-with-confirm, empty list': ['remove', { payload: [] }],
    'delete-with-confirm, protected': ['erase', { payload: kept.id }],
    'notify, no text': ['tell guest', { payload: 5 }],
    'notify, no sender': ['tell sender', { payload: 'Hello' }],
    'tool-return, no call': ['back', { payload: 'Hello' }],
  };
  return {
    tools: await each(reads, async ([tool, args]) => outputOf(await call(tool, args))),
    nodes: await each(messages, async ([to, msg]) => outputOf(await send(to, msg))),
  };
}

export async function refusals({ call, folder, feed, torrentNamed, torrents: { first, second } }) {
  const file = (name, size) => torrentNamed(name, size).file.toString('base64');
  const cases = {
    'missing argument': ['torrent_pause', { ids: undefined }],
    'wrong type': ['torrent_list', { limit: 'ten' }],
    'too small a number': ['torrent_list', { limit: -1 }],
    'not a list': ['torrent_pause', { ids: first.id }],
    'not an id': ['torrent_pause', { ids: ['Meridian'] }],
    'not a choice': ['feed_explain', { verdict: 'maybe' }],
    'empty text': ['torrent_list', { downloader: '' }],
    'no query': ['release_search', {}],
    'unknown sort': ['torrent_list', { sortBy: 'colour' }],
    'unknown downloader': ['torrent_list', { downloader: 'attic' }],
    'unknown torrent': ['torrent_pause', { ids: [UNKNOWN_ID] }],
    'unknown torrent to delete': ['torrent_delete', { ids: [UNKNOWN_ID] }],
    'unknown quota': ['quota_status', { quota: 'attic' }],
    'unknown plan': ['plan_status', { planId: 'nothing' }],
    'unknown feed': ['feed_start', { feed: 'attic' }],
    'unknown site': ['site_info', { site: 'attic' }],
    'unknown indexer': ['release_search', { query: 'Aurora', indexer: 'attic' }],
    'unknown drive': ['drive_search', { query: 'Sunrise', drive: 'attic' }],
    'unknown drive item': ['drive_save', { id: 'nothing', person: 'Owner' }],
    'unknown release': ['torrent_add', { release: 'nothing' }],
    'feed that runs': ['feed_start', { feed: 'news' }],
    'draft of a read': ['plan_draft', { tool: 'torrent_list', args: {} }],
    'bad mail address': ['mail_send', { to: 'nobody', subject: 'Hello', text: 'Hello' }],
    'nothing to add': ['torrent_add', {}],
    'two things to add': ['torrent_add', { link: first.magnet, file: file('Twice') }],
    'bad magnet': ['torrent_add', { link: 'magnet:?xt=nonsense' }],
    'bad torrent file': ['torrent_add', { file: 'bm9uc2Vuc2U=' }],
    'link that is gone': ['torrent_add', { link: `${feed.url}/gone.torrent` }],
    'link to a feed': ['torrent_add', { link: feed.feedUrl('news') }],
    duplicate: ['torrent_add', { file: first.file.toString('base64') }],
    'too big': ['torrent_add', { file: file('Large', 200_000), quota: 'small' }],
    'quota full': ['torrent_add', { file: file('Medium'), quota: 'small' }],
    'relative folder': ['torrent_add', { file: file('Medium'), folder: 'films' }],
    'move of an unfinished torrent': ['torrent_move', { ids: [second.id], folder: folder('films') }],
    'already paused': ['torrent_pause', { ids: [second.id] }],
    'already running': ['torrent_resume', { ids: [first.id] }],
    'own tool, bad choice': ['unlock', { door: 'side' }],
    'role lacks the tool': ['torrent_pause', { ids: [first.id] }, personOf('reader')],
    'unlisted sender': ['torrent_list', {}, personOf('stranger')],
    'damaged sender': ['torrent_list', {}, { id: 5 }],
  };
  return {
    ...(await each(cases, async (request) => resultOf(await call(...request)))),
    'unknown argument': await each(
      TOOLS,
      async (tool) => (await call(tool, { ids: [first.id], nonsense: 1 })).result.code,
    ),
  };
}

/** A flow's summary is in the hub's language, and `notify` gives it to Guest in theirs. */
export function notices({ red, send, call, torrents: { first, kept } }) {
  const sources = {
    'a list': () => send('list'),
    'a refusal': () => send('erase', { payload: kept.id }),
    'a quota verdict': () => send('guard', { payload: releaseOf('Large', 25e6) }),
    'a write with nothing to do': () => send('resume', { payload: first.id }),
    'site figures': () => call('site_info', {}),
    'a stall': () => red.seen.find(({ at }) => at === 'stalls 1').msg,
    'a release': () => red.seen.find(({ at }) => at === 'rss 1').msg,
    "the flow's own text": () => ({ payload: 'Dinner is ready.' }),
    'a summary that the flow changed': async () => {
      const msg = await send('list');
      return { ...msg, result: { ...msg.result, summary: 'Look at this.' } };
    },
  };
  return each(sources, async (source) => {
    const { at: _at, topic: _topic, ...msg } = await source();
    red.send('tell guest', msg);
    const told = await red.next('chat 1', ({ senderId, topic }) => senderId === 'guest' && topic === undefined);
    const answered = await send('tell sender', { ...msg, sender: personOf('guest') });
    return { summary: msg.result?.summary, 'to a name': told.payload, 'to the sender': answered.payload };
  });
}
