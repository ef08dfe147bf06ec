// Commands, sentences and requests that change no torrent.
import { retainedAt } from '../../doors/mqtt/peer.js';
import { each, inOrder } from './house.js';
import { mcp } from './offer.js';
import { replyOf, UNKNOWN_ID } from './reads.js';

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
