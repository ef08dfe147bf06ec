// Calls that change no torrent. They come first, so each sees the daemon as it was filled.
import { retainedAt } from '../../doors/mqtt/peer.js';
import { until } from '../../support/node-red.js';
import { TOOLS } from './flow.js';
import { each, inOrder } from './house.js';
import { mcp } from './offer.js';

const UNKNOWN_ID = 'f'.repeat(40);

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

export async function chatCommands({ type, send }) {
  const typed = (id, texts) => each(texts, async (text) => replyOf(await type(id, text)));
  const lines = (text) => text.trim().split(/\s*[|\n]\s*/);
  const fromTelegram = (id, text) => ({
    payload: { chatId: id, messageId: 7, type: 'message', content: text },
    originalMessage: { message_id: 7, from: { id }, chat: { id, type: 'private' }, text },
  });
  return {
    help: await each(['owner', 'guest', 'reader', 'mum'], async (id) => ({
      lines: (await type(id, '/help')).payload.split('\n'),
    })),
    owner: await typed(
      'owner',
      lines(`/torrents | /torrents paused | /torrents seeding | /torrents 做种 | /torrents Meridian | /torrents Nothing
        /status | /pause | /pause Meridian | /pause Nothing | /resume | /resume Harbour | /delete | /delete Meridian
        /delete Harbour with files | /rss | /rss news | /rss why Morning | /rss why Nightly | /rss why Nothing
        /rss 为什么 Morning | /rss stop | /rss start attic | /rss start news | /tasks | /sites | /userinfo
        /userinfo Tracker | /userinfo attic | /confirm | /confirm BCDF2345 | /abort | /abort BCDF2345 | /pending
        /nonsense | yes | 好 | tell me a joke`),
    ),
    guest: await typed('guest', ['/torrents', '/status', '/delete Harbour', '/confirm BCDF2345']),
    reader: await typed('reader', ['/pause Harbour', '/rss poll']),
    mum: await typed('mum', ['/torrents', '/status', '/sites', '/pause Harbour']),
    stranger: await typed('stranger', ['/help', 'hello']),
    'no text': replyOf(await type('owner', 5)),
    telegram: (await send('telegram', fromTelegram(1, '/torrents paused'))).payload,
  };
}

/** A sentence is answered in its own language, so each house hears only those of its hub. */
const SENTENCES = {
  en: [
    ['what is downloading'],
    ['is anything stuck'],
    ['how much space is left'],
    ['is Harbour Lights ready'],
    ['is 流浪地球 ready'],
    ['is Casablanca ready'],
    ['is Meridian ready', 'the second one'],
    ['is Meridian ready', '2019'],
    ['is Meridian ready', 'both'],
    ['pause Meridian', 'no'],
    ['resume Harbor Lites', 'yes'],
    ['pause Meridian 2021'],
    ['resume Harbour Lights'],
    ['pause Casablanca'],
    ['delete Harbour Lights'],
    ["don't delete Harbour Lights"],
    ['pause everything except Meridian'],
    ['the second one'],
  ],
  zh: [
    ['在下载什么'],
    ['有没有卡住的'],
    ['还剩多少空间'],
    ['Harbour Lights下好了吗'],
    ['流浪地求下好了吗'],
    ['卡萨布兰卡下好了吗'],
    ['Meridian下好了吗', '第二个'],
    ['Meridian下好了吗', '2019'],
    ['Meridian下好了吗', '都要'],
    ['暂停Meridian', '不要'],
    ['继续下载Harbor Lites', '对'],
    ['暂停Meridian 2021'],
    ['继续下载Harbour Lights'],
    ['暂停卡萨布兰卡'],
    ['把Harbour Lights删了'],
    ['别删Harbour Lights'],
    ['除了Meridian全部暂停'],
    ['第二个'],
  ],
};

export function sentences({ send, language, otherLanguage }) {
  const all = SENTENCES[language];
  const senders = {
    typed: ['chat', 'owner', [...all, SENTENCES[otherLanguage][0]]],
    spoken: ['speaker', 'kitchen', all],
    'typed by family': ['chat', 'mum', all.slice(0, 4)],
    'typed by a reader': ['chat', 'reader', all.slice(11, 15)],
  };
  return each(senders, ([to, senderId, dialogues]) =>
    each(Object.fromEntries(dialogues.map((texts) => [texts.join(' > '), texts])), (texts) =>
      inOrder(texts, async (payload) => replyOf(await send(to, { senderId, payload }))),
    ),
  );
}

export async function mqttReads({ broker, peer, language, torrents: { first } }) {
  const [[downloading], , [space], , , , [which, answer]] = SENTENCES[language];
  const raw = (tool, payload, id) => () => peer.send('script', tool, JSON.stringify(payload), id);
  const ask = (from, tool, args, id) => () => peer.ask(from, tool, args, id);
  const say = (from, text, speaker, id) => () => peer.say(from, text, speaker, id);
  const requests = {
    torrent_list: ask('script', 'torrent_list', { ids: [first.id] }, 'a'),
    'a read with no id': raw('site_list', {}),
    'in the language of a person': ask('guest', 'site_list', {}, 'b'),
    'not JSON': () => peer.send('script', 'torrent_list', '{'),
    'not an object': raw('torrent_list', [1]),
    'unknown key': raw('torrent_list', { id: 'c', nonsense: 1 }, 'c'),
    'bad id': raw('torrent_list', { id: 'a/b' }),
    'bad speaker': raw('say', { id: 'd', text: 'hello', speaker: 'a/b' }, 'd'),
    'no text': raw('say', { id: 'e' }, 'e'),
    'too large': raw('torrent_list', { args: { where: { name: 'x'.repeat(1_100_000) } } }),
    'unknown tool': ask('script', 'nonsense', {}, 'f'),
    'not allowed': ask('script', 'torrent_pause', { ids: [first.id] }, 'g'),
    'pause-all, not allowed': ask('script', 'pause-all', {}, 'h'),
    'pause-all, unknown downloader': ask('owner', 'pause-all', { downloader: 'attic' }, 'i'),
    'pause-all, unknown argument': ask('owner', 'pause-all', { nonsense: 1 }, 'j'),
    'a write with no id': () => peer.send('owner', 'torrent_resume', JSON.stringify({ args: { ids: [first.id] } })),
    'a write': ask('owner', 'torrent_resume', { ids: [first.id] }, 'k'),
    'its repeat': ask('owner', 'torrent_resume', { ids: [first.id] }, 'k'),
    'its id again': ask('owner', 'torrent_resume', { ids: [UNKNOWN_ID] }, 'k'),
    say: say('script', downloading, undefined, 'l'),
    'say, with a speaker': say('owner', space, 'hall', 'm'),
    'say, asked back': say('owner', which, 'hall', 'n'),
    'say, the answer': say('owner', answer, 'hall', 'o'),
    'say, not understood': say('script', { en: 'tell me a joke', zh: '讲个笑话' }[language], undefined, 'p'),
    'say, a command': say('owner', '/sites', undefined, 'q'),
  };
  const states = ['status', 'approvals', 'downloader/nas', 'quota/main', 'quota/family', 'quota/small'];
  const retained = Object.keys(await retainedAt(broker));
  return {
    retained: await each(retained, () => true),
    topics: await each(
      states.map((topic) => `steward/${topic}`),
      (topic) => peer.last(topic),
    ),
    requests: await each(requests, (request) => request()),
  };
}

export async function mcpReads(house) {
  const { first } = house.torrents;
  const calls = {
    torrent_list: ['mcp-assistant', 'torrent_list', { sortBy: 'name', limit: 1 }],
    release_search: ['mcp-assistant', 'release_search', { query: 'Aurora' }],
    plan_draft: ['mcp-assistant', 'plan_draft', { tool: 'torrent_delete', args: { ids: [first.id] } }],
    'not allowed': ['mcp-assistant', 'torrent_pause', { ids: [first.id] }],
    'unknown tool': ['mcp-assistant', 'nonsense', {}],
    'bad arguments': ['mcp-assistant', 'torrent_list', { nonsense: 1 }],
    'family sees only its own': ['mcp-family', 'torrent_list', {}],
    'own tool': ['mcp-all', 'echo', {}],
  };
  const hello = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  return {
    initialize: await mcp(house, 'mcp-assistant', 'initialize', hello),
    calls: await each(calls, async ([id, name, args]) => {
      const { content, ...result } = await mcp(house, id, 'tools/call', { name, arguments: args });
      return { ...result, sameAsText: content[0].text === JSON.stringify(result.structuredContent) };
    }),
    'wrong token': await mcp(house, 'nobody', 'ping'),
    'foreign origin': await mcp(house, 'mcp-assistant', 'ping', {}, { origin: 'https://example.org' }),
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
