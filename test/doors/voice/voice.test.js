import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { render } from '../../../nodes/locales/text.ts';
import { sayTitle, spokenTitleOf } from '../../../nodes/media/spoken/title.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { simulate } from '../../support/simulation.js';

const NAMES = {
  earth: '[电影站www.example.test]流浪地球.The.Wandering.Earth.2019.1080p.BluRay.x264-GRP.mkv',
  dune: 'Dune.2021.2160p.WEB-DL.x265-GRP',
  dune2: 'Dune.Part.Two.2024.1080p.WEB-DL.H264-GRP',
  blade: 'Blade.Runner.2049.2017.1080p.BluRay',
  ubuntu: 'ubuntu-24.04.1-desktop-amd64.iso',
  bunny: 'Big_Buck_Bunny_1080p.mp4',
  spider: 'Spider-Man.2002.720p',
  lookUp: "Don't.Look.Up.2021.1080p",
  sense: 'Stop.Making.Sense.1984.1080p',
  music: 'The.Sound.of.Music.1965.1080p',
  farewell: '别告诉她.2019.HD1080P.中字.mp4',
  concubine: '【高清】霸王別姬.1993.BD1080p',
  three: '三体.S01E02.2023.2160p',
  twelve: '12.Angry.Men.1957.1080p',
  star: 'Interstellar.2014.1080p',
  it: 'It.2017.1080p',
  why: '十万个为什么.pdf',
};
const UNFINISHED = {
  state: 'downloading',
  complete: false,
  progress: 0.425,
  remainingBytes: 5e8,
  downloadedBytes: 5e8,
  downloadRate: 1e5,
};
const settings = {
  roles: [{ name: 'speaker', tools: ['operator', 'torrent_delete'] }],
  quotas: [{ name: 'family', folder: '/family', maxTotal: '100 GB' }],
  people: [
    { name: 'Owner', role: 'owner', identities: ['chat:1'] },
    { name: 'Parent', role: 'family', identities: ['chat:2'], quota: 'family', language: 'zh' },
    { name: 'Kitchen', role: 'speaker', identities: ['room:kitchen'] },
    { name: 'Hall', role: 'assistant', identities: ['room:hall'] },
  ],
};

let sim;
let ids;
const from = (sender, text) => sim.say(sender.id, text, { sender, spoken: true });
const room = (id, text) => from({ channel: 'room', id, kind: 'device' }, text);
const say = (text) => sim.say('1', text);
const keyOf = (id) => Object.keys(ids).find((key) => ids[key] === id);
const changed = (method) =>
  sim.client.writes.filter((write) => write.method === method).flatMap((write) => write.ids.map(keyOf));
const planned = () => sim.hub.plans.pending().flatMap(({ draft }) => draft.items.map(({ id }) => keyOf(id)));
const setAll = (fields) => Object.values(ids).forEach((id) => sim.client.change(id, fields));
/** Table rows are parted by bars or lines. */
const rows = (text) => text.split(/[|\n]/).flatMap((row) => row.trim() || []);
const pairs = (table) => Object.entries(table).flatMap(([key, text]) => rows(text).map((row) => [row, key]));

beforeEach(async () => {
  sim = await simulate({ settings });
  ids = Object.fromEntries(Object.entries(NAMES).map(([key, name]) => [key, sim.client.put({ name })]));
  sim.client.change(ids.earth, { ...UNFINISHED, etaSeconds: 600 });
});
afterEach(() => sim.close());

describe('orders', () => {
  it.each(
    pairs({
      earth: `暂停流浪地球 | 嗯那个帮我把流浪地球暂停一下吧 | 暫停流浪地球 | 暂停 流浪 地球。| 暂停下载流浪地求 | 流浪地球先暂停一下
        能不能帮我暂停流浪地球 | 请停止下载流浪地球这部电影 | pause the wandering earth | pause 流浪地球`,
      dune2: 'pause dune part two | Pause Dune 2. | pause dune twenty twenty four',
      dune: 'pause dune twenty twenty one | pause dune from two thousand and twenty one',
      blade: 'um please pause blade runner twenty forty nine thanks | stop downloading blade runner',
      ubuntu: 'could you pause the ubuntu download for me | pause ubuntu twenty four point oh four | 暂停ubuntu',
      bunny: 'hey stop big buck bunny | pause buck bunny',
      spider: 'pause spiderman',
      lookUp: "pause don't look up",
      farewell: '暂停别告诉她 | 把別告訴她暫停',
      concubine: '暂停霸王别姬 | 暫停霸王別姬',
      three: '暂停三体第一季第二集 | 暂停3体',
      twelve: 'pause twelve angry men',
      sense: 'pause stop making sense',
    }),
  )('"%s" pauses %s alone', async (text, key) => {
    expect((await say(text)).status).toBe('done');
    expect(changed('pause')).toEqual([key]);
  });

  it.each(
    rows(
      '继续下载流浪地球 | 繼續流浪地球 | 恢复流浪地球的下载 | 让流浪地球继续下 | 取消暂停流浪地球 | unpause wandering earth',
    ),
  )('"%s" resumes it', async (text) => {
    setAll({ state: 'paused' });
    await say(text);
    expect(changed('resume')).toEqual(['earth']);
  });

  it.each(
    pairs({
      pause:
        'pause everything | stop all downloads | pause all of my torrents please | 全部暂停 | 暂停所有下载 | 把所有的下载都暂停 | 暫停下載',
      resume: 'resume everything | resume all | 全部继续 | 继续下载 | 恢復所有任務 | 继续所有下载',
    }),
  )('"%s" is for everything', async (text, method) => {
    if (method === 'resume') setAll({ state: 'paused' });
    await say(text);
    expect(changed(method)).toHaveLength(Object.keys(NAMES).length);
  });

  it.each(
    rows(`don't delete interstellar | do not pause everything | never delete interstellar | please don’t pause ubuntu
      did you pause ubuntu | should i delete interstellar | why did you pause everything | pause ubuntu? | is ubuntu paused
      can you not pause ubuntu | don't pause everything except ubuntu | pause ubuntu tomorrow | delete interstellar no wait
      what happens if i delete interstellar | pause whatever looks boring | i dont want you to pause ubuntu
      别暂停 | 别暂停流浪地球 | 不要删除流浪地球 | 別刪除流浪地球 | 流浪地球别暂停 | 流浪地球先不要暂停 | 别把流浪地球删了 | 不用全部暂停
      把流浪地球别删了 | 要不要删除流浪地球 | 删除流浪地球吗 | 暂停流浪地球了吗 | 流浪地球暂停了 | 为什么暂停 | 可以删除流浪地球吗
      暂停流浪地球？| 把流浪地球删了吗 | 除了流浪地球别全部暂停 | 全不暂停 | 全部暂停了吗 | 暂停流浪地球是不是不好
      pause everything today | delete all that i have watched | 暂停那些不好看的 | 删除了流浪地球 | pause the second one | 我想看地道战下好了吗
      download interstellar | start downloading dune | i want to watch dune | 帮我下个流浪地球 | 我想看流浪地球 | 下载流浪地球
      我想继续看流浪地球 | 帮我下载一下 | 流浪地球 | stop making sense | yes | no | 好 | 第二个 | the second one
      stop | pause | 暂停 | 继续 | pause it | delete that | stop the music | pause the movie | remove milk from my list | 饭好了吗 | 下一个`),
  )('"%s" is free text', async (text) => {
    expect(await say(text)).toBeUndefined();
    expect([sim.client.writes, planned()]).toEqual([[], []]);
  });

  it.each(
    pairs({
      ambiguous: 'pause inter steller | pause angry | pause dune | delete runner | 暂停牛郎地球 | pause 2019',
      not_found:
        'pause dune three | pause inception | pause x264 | pause 1080p | 暂停流浪地球二 | 删除地道战 | pause blade 2 | 暂停球',
      bad_selection: 'delete everything | 删除所有种子 | 全部删掉',
    }),
  )('"%s" does nothing, as %s', async (text, code) => {
    expect((await say(text)).code).toBe(code);
    expect([sim.client.writes, planned()]).toEqual([[], []]);
  });

  it('answers in the language of the sentence, with a cleaned title', async () => {
    expect((await say('暂停流浪地球')).summary).toBe('已暂停《流浪地球》。');
    expect((await say('pause 流浪地球')).summary).toBe('The Wandering Earth is already paused.');
  });

  it("takes no order from an agent's words", async () => {
    expect(await from({ channel: 'chat', id: '1', kind: 'agent' }, 'pause everything')).toBeUndefined();
    expect(sim.hub.plans.pending()).toEqual([]);
  });

  it('finds and pauses among 5,000 torrents', async () => {
    sim.clock.jump(1000);
    for (let n = 0; n < 5000; n += 1) sim.client.put({ name: `Filler.Film.${n}.2001.1080p` });
    expect((await room('kitchen', 'pause interstellar')).summary).toBe('Paused Interstellar.');
    expect((await room('kitchen', 'pause filler film')).summary).toMatch(/^5000 downloads match/);
    expect((await room('kitchen', 'pause everything')).summary).toBe('Paused 5016 downloads.');
  });
});

describe('"which one?"', () => {
  it.each(
    pairs({
      dune: 'the first one | dune | 2021 | 第一个 | the 2021 one',
      dune2: 'um the second one | two | part two | 第二個 | pause the second one | 暂停第二个 | the last one',
    }),
  )('takes "%s" for %s', async (text, key) => {
    expect((await say('pause dune')).summary).toBe('I found 2: first, Dune; second, Dune Part Two. Which one?');
    await say(text);
    expect(changed('pause')).toEqual([key]);
    expect(await say('the first one')).toBeUndefined();
  });

  it('takes both, asks again for a yes or a third, and stops at a no', async () => {
    await say('暂停 dune');
    expect((await say('好')).summary).toMatch(/是哪一个？$/);
    expect((await say('第三个')).code).toBe('ambiguous');
    expect((await say('算了')).status).toBe('denied');
    expect(sim.client.writes).toEqual([]);
    await say('pause dune');
    expect((await say('both')).summary).toBe('Paused 2 downloads.');
  });

  it('acts on a guess only after a yes', async () => {
    expect((await say('pause inter steller')).summary).toBe('Do you mean Interstellar?');
    await say('yes');
    expect(changed('pause')).toEqual(['star']);
  });

  it('is not answered by another sender, a negation, a film request, or late', async () => {
    await say('pause dune');
    expect(await room('kitchen', 'the first one')).toBeUndefined();
    for (const reply of ['not the first one', '不是第二个', 'download dune', 'not dune', 'delete the second one']) {
      await say('pause dune');
      expect(await say(reply)).toBeUndefined();
      expect(await say('the first one')).toBeUndefined();
    }
    await say('pause dune');
    await sim.clock.advance(121_000);
    expect(await say('the first one')).toBeUndefined();
    expect(sim.client.writes).toEqual([]);
  });

  it('is asked when a downloader is out of sight', async () => {
    await sim.close();
    sim = await simulate({ settings, downloaders: { nas: {}, box: {} } });
    sim.client.put({ name: NAMES.star });
    sim.clients.box.down = true;
    expect((await say('pause interstellar')).summary).toBe('Do you mean Interstellar?');
  });
});

describe('deleting', () => {
  it("makes a speaker's request a plan that only the owner can approve", async () => {
    const answer = await room('kitchen', '把流浪地球连文件一起删了');
    expect(answer).toMatchObject({
      status: 'pending',
      summary: expect.stringContaining('请管理员批准删除《流浪地球》及其文件'),
    });
    const code = sim.codeFor(answer.planId);
    expect(await room('kitchen', 'yes')).toBeUndefined();
    expect((await room('kitchen', `/confirm ${code}`)).code).toBe('not_an_approver');
    expect(sim.client.writes).toEqual([]);
    await say(`/confirm ${code}`);
    expect(sim.client.writes).toMatchObject([{ method: 'remove', ids: [ids.earth], deleteFiles: true }]);
  });

  it('keeps the files unless they are named', async () => {
    expect((await room('kitchen', 'delete interstellar')).summary).toContain('Interstellar, keeping the files');
    expect(sim.hub.plans.pending()[0].draft.work.deleteFiles).toBe(false);
  });

  it.each(['delete interstellar but keep the files', '删除流浪地球不要删文件'])('keeps them for "%s"', async (text) => {
    await say(text);
    expect(sim.hub.plans.pending()[0].draft.work.deleteFiles).toBe(false);
  });

  it('says plainly when the role may not', async () => {
    expect(await room('hall', 'delete interstellar')).toEqual({
      status: 'refused',
      code: 'not_allowed',
      summary: 'This speaker is not allowed to delete downloads.',
    });
  });
});

describe('questions', () => {
  it.each(
    pairs({
      'Downloading The Wandering Earth at 42 percent.':
        "what's downloading | um what is downloading right now | can you tell me what is downloading?",
      '正在下载：《流浪地球》已完成42%。':
        '现在在下载什么 | 正在下載什麼呢 | 有什么在下载 | 下载进度怎么样了 | 在下啥 | 下好了吗 | 我的电影好了没',
      'Yes, Interstellar has finished downloading.':
        'is interstellar ready | has interstellar finished downloading yet? | do you know if inter stellar is done',
      'Not yet, The Wandering Earth is at 42 percent. About 10 minutes to go.': 'is the wandering earth ready yet',
      '《流浪地球》还没下好，已完成42%。大约还要 10 分钟。':
        '流浪地球下好了吗 | 那个流浪地求下載完了沒有 | 流浪地球好了没 | 流浪地球什么时候能下完',
      'Nothing is stuck.': 'is anything stuck | are any downloads stalled',
      '没有卡住的下载。': '有没有卡住的 | 有什麼卡住了嗎 | 下载卡住了吗 | 有卡住的任务吗',
      '1 petabyte free. The family quota has 100 gigabytes left.':
        'how much space is left | how much disk space do i have',
      '还剩 1 PB。配额“family”还剩 100 GB。': '还剩多少空间 | 硬碟還有多少空間 | 空间还够吗',
    }),
  )('answers "%s"', async (text, summary) => {
    expect(await room('hall', text)).toEqual({ status: 'done', summary });
  });

  it('names what is stuck, and does not call an outage fine', async () => {
    sim.client.change(ids.earth, { downloadRate: 0 });
    expect((await say('is anything stuck')).summary).toContain('no download is moving');
    sim.client.change(ids.star, { state: 'error', error: 'No space left on device' });
    expect((await say('is anything stuck')).summary).toBe('1 download is stuck: Interstellar.');
  });

  it('reads a family member no size, release name or fault, and only their own', async () => {
    const { file } = makeTorrent({ name: '活着.1994.1080p.x264.mkv', size: 40_000 });
    await sim.call('torrent_add', { file: file.toString('base64') }, { channel: 'chat', id: '2', kind: 'person' });
    const hear = async (text) => (await sim.say('2', text)).summary;
    expect(await hear('在下载什么')).toBe('正在下载：《活着》。');
    expect(await hear('有没有卡住的')).toBe('正在下载：《活着》。');
    expect(await hear('活着下好了吗')).toBe('《活着》还没下好，请再等一等。');
    expect(await hear('流浪地球下好了吗')).toMatch(/^现在的下载里没有这个/);
    expect(await hear('还剩多少空间')).toBe('还有空间。');
    expect(await hear('删除活着')).toBe('你没有删除下载的权限，请找管理员。');
    sim.client.down = true;
    expect(await hear('在下载什么')).toBe('刚才没有成功，请过一会儿再试。');
    expect((await say('what is downloading')).summary).toBe('I cannot reach the downloader right now.');
  });
});

it.each([
  ['2012.2009.1080p.BluRay', '2012'],
  ['1917.2019.mkv', '1917'],
  ['Some.Show.S02E10.720p.HDTV', 'Some Show season 2 episode 10'],
  ['[Group] Some Cartoon - 03 [1080p][ABCD1234].mkv', 'Some Cartoon episode 3'],
  ['[流浪地球][The Wandering Earth][2019][BD1080p]', 'The Wandering Earth'],
  ['Artist - Album (1999) [FLAC]', 'Artist Album'],
  ['Home video 4.5GB', 'Home video'],
  ['a94a8fe5ccb19ba61c4c0873d391e987982fbbd3', 'a download with no name yet'],
])('calls %s "%s"', (name, title) => {
  expect(render(sayTitle(spokenTitleOf(name)), 'en')).toBe(title);
});
