// Calls that make plans or change torrents. Each step starts from what the one before it left.
import { until } from '../../support/node-red.js';
import { call as callTool } from '../../support/scripted-model.js';
import { tokenOf } from './flow.js';
import { each, inOrder } from './house.js';
import { mcp } from './offer.js';
import { outputOf, personOf, replyOf, resultOf } from './reads.js';
import { answerOf } from './routes.js';

const PAGE_HEADERS = ['content-type', 'cache-control', 'referrer-policy', 'x-robots-tag', 'content-security-policy'];

const outcomeAt = async (red, at, { planId }) =>
  outputOf(await red.next(at, ({ result }) => result.planId === planId && result.status !== 'pending'));

const mailOf = ({ subject, text }) => ({ subject, text });

/** One deletion as each way to approve shows it, and then denied on the approval page. */
export async function approvalPage({ red, send, http, mail, peer, prompt, type, torrents }) {
  const asked = await send('erase', { payload: Object.values(torrents).map(({ id }) => id) });
  const { payload, prompt: details } = await prompt(asked.result);
  const letter = await until(() => mail.mails.find(({ text }) => text.includes('/steward/approve/')));
  const route = /steward\/approve\/\w+/.exec(letter.text)[0];
  const page = async (method, query = '') => {
    const { status, text, headers } = await http(method, route + query);
    return {
      status,
      headers: await each(PAGE_HEADERS, (name) => headers.get(name)),
      html: text.replace(/<style>.*?<\/style>|<script.*<\/script>/gs, ''),
    };
  };
  return {
    asked: resultOf(asked),
    chat: { payload, prompt: details },
    telegram: (await red.next('telegram 1', (msg) => msg.prompt)).payload,
    phone: (await red.next('phone 1', (msg) => msg.prompt)).payload,
    mail: mailOf(letter),
    sidebar: answerOf(await http('GET', 'steward/plans')),
    event: await peer.last('steward/event/approval'),
    'a plain yes': replyOf(await type('owner', 'yes')),
    'a wrong code': replyOf(await type('owner', '/confirm BCDF2345')),
    "somebody else's code": replyOf(await type('guest', `/confirm ${details.code}`)),
    'the code at a speaker': replyOf(
      await send('speaker', { senderId: 'kitchen', payload: `/confirm ${details.code}` }),
    ),
    page: await page('GET'),
    denied: await page('POST', '?answer=deny'),
    outcome: { ...(await outcomeAt(red, 'erase 2', asked.result)), payload: undefined },
    'used link': await page('GET'),
    'used code': replyOf(await type('owner', `/confirm ${details.code}`)),
  };
}

export async function approvals(house) {
  const { red, send, call, type, http, peer, mail, decide, prompt, language, torrents } = house;
  const { second } = torrents;
  const byFlow = async (asking, command, at) => {
    const asked = await asking;
    const decided = await decide(asked.result, command);
    return { asked: resultOf(asked), ...decided, outcome: await outcomeAt(red, at, asked.result) };
  };
  const letter = { to: 'friend@example.org', subject: 'Films', text: 'Two are ready.' };
  const steps = {
    'confirm, approved': () => byFlow(send('ask', { payload: { door: 'garage' } }), '/confirm', 'ask 1'),
    'confirm, denied': () => byFlow(send('ask', { payload: 'Open' }), '/abort', 'ask 2'),
    'own tool': () => byFlow(call('unlock', { door: 'front' }), '/confirm', 'do unlock 1'),
    mail_send: () => byFlow(call('mail_send', letter), '/confirm', 'do mail_send 1'),
    feed_stop: () => byFlow(call('feed_stop', { feed: 'news' }), '/confirm', 'do feed_stop 1'),
    'a stopped feed': () =>
      each(['/rss', '/rss poll news', '/rss start news'], async (text) => replyOf(await type('owner', text))),
    async 'in the sidebar'() {
      const { result } = await send('ask', { payload: 'Sidebar' });
      const waiting = resultOf(await call('plan_status', { planId: result.planId }));
      const answer = answerOf(await http('POST', `steward/plans/${result.planId}`, { approve: true, language }));
      return { waiting, answer, ended: outputOf(await call('plan_status', { planId: result.planId })) };
    },
    async 'a command, asked again and aborted'() {
      const asked = await type('owner', '/delete Meridian 2021');
      const first = (await prompt(asked.result)).payload;
      const rest = await each(['/pending', '/abort'], async (text) => replyOf(await type('owner', text)));
      return { asked: replyOf(asked), prompt: first, ...rest };
    },
    async 'at a speaker'() {
      const payload = { en: 'delete Meridian 2021 and its files', zh: '把Meridian 2021连文件一起删了' }[language];
      const asked = await send('speaker', { senderId: 'kitchen', payload });
      const decided = await decide(asked.result, '/abort');
      return { asked: replyOf(asked), ...decided, outcome: await outcomeAt(red, 'speaker 1', asked.result) };
    },
    async 'over MQTT'() {
      const asked = await peer.ask('owner', 'torrent_delete', { ids: [second.id] }, 'delete');
      const decided = await decide(asked, '/abort');
      const outcome = await peer.last('steward/response/owner/delete', ({ status }) => status === 'denied');
      return { asked, ...decided, outcome };
    },
    async 'over MCP'() {
      const use = async (name, args) =>
        (await mcp(house, 'mcp-operator', 'tools/call', { name, arguments: args })).structuredContent;
      const asked = await use('torrent_resume', { ids: [second.id] });
      const repeated = await use('torrent_resume', { ids: [second.id] });
      const decided = await decide(asked, '/abort');
      return { asked, repeated, ...decided, outcome: await use('plan_status', { planId: asked.planId }) };
    },
    async 'a notice by mail'() {
      red.send('mail owner', { payload: 'Dinner is ready.' });
      return mailOf(await until(() => mail.mails.find(({ text }) => text.includes('Dinner'))));
    },
  };
  return each(steps, (step) => step());
}

export function agents({ red, send, http, model, decide, torrents: { second } }) {
  const turn = async (to, sender, ...steps) => {
    model.script(...steps);
    const msg = await send(to, { payload: 'Please help.', sender: personOf(sender) });
    return { ...resultOf(msg), toolResults: model.requests.at(-1)?.results };
  };
  const terminal = async (method, body, id = 'terminal') => {
    const { status, text, json } = await http(method, 'steward/chat', body, { 'x-steward-token': tokenOf(id) });
    const events = text?.trim().split('\n').map(JSON.parse);
    return { status, json, events: events?.filter(({ type }) => !['beat', 'message'].includes(type)) };
  };
  const failing = (status) => () => turn('reading-agent', 'owner', { status, body: { error: { message: 'No.' } } });
  const proposing = (tool, args) => async () => {
    const asked = await turn('acting-agent', 'owner', callTool(tool, args), 'Understood.');
    const decided = await decide(asked.result, '/abort');
    return { asked, ...decided, outcome: await outcomeAt(red, 'acting-agent 1', asked.result) };
  };
  const steps = {
    async 'a read'() {
      const answer = await turn('reading-agent', 'owner', callTool('site_list'), 'One site.');
      return { ...answer, instructions: { lines: model.requests[0].body.messages[0].content.split('\n') } };
    },
    'a tool that it lacks': () => turn('reading-agent', 'owner', callTool('torrent_pause', { ids: [] }), 'I cannot.'),
    'arguments that are not JSON': () => turn('reading-agent', 'owner', callTool('site_list', '{'), 'Sorry.'),
    'too many steps': () => turn('acting-agent', 'reader', ...Array(3).fill(callTool('site_list'))),
    'key refused': failing(401),
    'model not found': failing(404),
    'request refused': failing(400),
    'an unlisted sender': () => turn('reading-agent', 'stranger'),
    'a change': proposing('torrent_resume', { ids: [second.id] }),
    'a note': proposing('memory_save', { text: 'Prefers subtitles.' }),
    'terminal, a command': () => terminal('POST', { text: '/sites' }),
    'terminal, a question'() {
      model.script(callTool('site_list'), 'One.');
      return terminal('POST', { text: 'How many sites are there?' });
    },
    'terminal, no text': () => terminal('POST', {}),
    'terminal, wrong method': () => terminal('PUT', {}),
    'terminal, wrong token': () => terminal('POST', { text: '/help' }, 'nobody'),
  };
  return each(steps, (step) => step());
}

export function writes({ red, send, call, type, peer, decide, reaches, folder, torrentNamed, language, torrents }) {
  const { kept, first, stalled } = torrents;
  const added = torrentNamed('Lantern.2023.1080p.mkv');
  const [pause, resume, pauseAll] = {
    en: ['pause Harbour Lights', 'resume Harbour Lights', 'pause everything'],
    zh: ['暂停Harbour Lights', '继续下载Harbour Lights', '全部暂停'],
  }[language];
  const then = async (answering, torrent, state) => {
    const answer = await answering;
    await reaches(torrent, state);
    return answer;
  };
  const speak = (payload) => send('speaker', { senderId: 'kitchen', payload }).then(replyOf);
  const event = async (at, name) => ({
    node: resultOf(await red.next(at)),
    mqtt: await peer.last(`steward/event/${name}`, ({ torrents: [torrent] }) => torrent),
  });
  const steps = {
    'spoken pause': () => then(speak(pause), kept, 'paused'),
    'spoken resume': () => then(speak(resume), kept, 'seeding'),
    '/pause': () => then(type('guest', '/pause Harbour').then(replyOf), kept, 'paused'),
    'pause node': () => then(send('pause', { payload: [kept.id, stalled.id] }).then(resultOf), stalled, 'paused'),
    'pause-all': () => then(peer.ask('owner', 'pause-all', {}, 'pause-all'), first, 'paused'),
    'spoken pause of all, with none running': () => speak(pauseAll),
    async 'resume-all'() {
      // The torrents in `data` may still be queued.
      const { data: _data, ...reply } = await then(peer.ask('owner', 'resume-all', {}, 'resume-all'), first, 'seeding');
      return reply;
    },
    'spoken pause of all': () => then(speak(pauseAll), first, 'paused'),
    'torrent-add': () => then(send('add', { payload: added.file }).then(resultOf), added, 'downloading'),
    added: () => event('events 1', 'added'),
    async deletion() {
      const { result } = await send('erase', { payload: added.id });
      const decided = await decide(result, '/confirm');
      return { ...decided, outcome: (await outcomeAt(red, 'erase 1', result)).result };
    },
    removed: () => event('events 4', 'removed'),
    async "a family member's add, whatever quota it names"() {
      const own = torrentNamed('Orchard.2017.1080p.mkv');
      const args = { file: own.file.toString('base64'), quota: 'main', paused: true };
      const result = resultOf(await then(call('torrent_add', args, personOf('mum')), own, 'paused'));
      const texts = ['/torrents', '/status', { en: 'is Orchard ready', zh: 'Orchard下好了吗' }[language]];
      return { result, ...(await each(texts, (text) => type('mum', text).then(replyOf))) };
    },
    torrent_move: () => call('torrent_move', { ids: [first.id], folder: folder('moved') }).then(resultOf),
    async drive_save() {
      const [{ id }] = (await call('drive_search', { query: 'Sunrise' })).payload;
      const save = (person) => call('drive_save', { id, person }).then(resultOf);
      return { saved: await save('Owner'), again: await save('Owner'), 'no folder': await save('Mum') };
    },
  };
  return each(steps, (step) => step());
}

export async function family({ red, send, indexer, language }) {
  const wish = (title) => ({ en: `download ${title}`, zh: `帮我下个${title}` })[language];
  const [yes, no, thanks, hello] = { en: ['yes', 'no', 'thank you', 'hello'], zh: ['对', '不要', '谢谢', '你好'] }[
    language
  ];
  const say = async (payload, id = 'mum') => replyOf(await send('family', { payload, sender: personOf(id) }));
  const talk = (...texts) => inOrder(texts, say);
  const steps = {
    hello: () => talk(hello),
    thanks: () => talk(thanks),
    'not found': () => talk(wish('Casablanca')),
    'two films, and no': () => talk(wish('Solstice'), no),
    'too big': () => talk(wish('Colossus'), yes),
    'no good copy': () => talk(wish('Driftwood'), yes),
    'not family': () => say(wish('Aurora'), 'owner'),
    unlisted: () => say(wish('Aurora'), 'stranger'),
    started: () => talk(wish('Aurora'), yes),
    ready: async () => replyOf(await red.next('family 1', ({ result }) => result.code === 'ready')),
    'has it': () => talk(wish('Aurora'), yes),
    async trouble() {
      indexer.mode = 'busy';
      const told = red.seen.length;
      const replies = await talk(wish('Borealis'));
      const isNotice = ({ at, msg }) => at === 'chat 1' && msg.senderId === 'owner' && msg.payload.includes('Mum');
      return { replies, 'to the owner': (await until(() => red.seen.slice(told).find(isNotice))).msg.payload };
    },
  };
  return each(steps, (step) => step());
}

/** The downloader stops answering. */
export async function outage({ red, send, type, proxy, peer, language, torrents: { first } }) {
  proxy.mode = 'refuse';
  const spoken = { en: 'what is downloading', zh: '在下载什么' }[language];
  return {
    topic: await peer.last('steward/downloader/nas', ({ online }) => !online),
    'stall-watch': resultOf(await red.next('stalls 1', ({ result }) => result.event === 'outage')),
    event: await peer.last('steward/event/outage'),
    'torrent-list': resultOf(await send('list')),
    pause: resultOf(await send('pause', { payload: first.id })),
    '/torrents': replyOf(await type('owner', '/torrents')),
    spoken: replyOf(await send('speaker', { senderId: 'kitchen', payload: spoken })),
  };
}
