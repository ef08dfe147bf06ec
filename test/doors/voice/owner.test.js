import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { simulate } from '../../support/simulation.js';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const settings = {
  protectLabels: 'keep',
  keepDeleted: '7d',
  roles: [{ name: 'speaker', tools: ['operator', 'torrent_delete'] }],
  quotas: [{ name: 'family', folder: '/family', maxTotal: '100 GB' }],
  people: [
    { name: 'Owner', role: 'owner', identities: ['chat:1'] },
    { name: 'Parent', role: 'family', identities: ['chat:2'], quota: 'family' },
    { name: 'Kitchen', role: 'speaker', identities: ['room:kitchen'] },
    { name: 'Hall', role: 'assistant', identities: ['room:hall'] },
  ],
};
const UNFINISHED = { state: 'downloading', complete: false, progress: 0.5, remainingBytes: 5e8 };

let sim;
let ids;
const say = (text, more) => sim.say('1', text, more);
const room = (id, text) => sim.say(id, text, { sender: { channel: 'room', id, kind: 'device' }, spoken: true });
const hear = async (text) => (await room('kitchen', text))?.summary;
const keyOf = (id) => Object.keys(ids).find((key) => ids[key] === id);
const changed = (method) =>
  sim.client.writes.flatMap((write) => (write.method === method ? write.ids.map(keyOf) : [])).sort();
const stateOf = async (key) => (await sim.call('torrent_list', { ids: [ids[key]] })).data[0]?.state;

beforeEach(async () => {
  sim = await simulate({ settings });
  const ago = (ms) => new Date(sim.clock.now() - ms).toISOString();
  const [sky, blu] = [{ site: 'tracker.hdsky.test' }, { site: 'blutopia.test' }];
  const library = {
    earth: { name: '流浪地球.2019.1080p', ...UNFINISHED, ...sky, addedAt: ago(9 * DAY), seeders: 0 },
    blossoms: {
      name: '繁花.2023.2160p',
      ...UNFINISHED,
      ...sky,
      addedAt: ago(DAY),
      downloadRate: 2e6,
      etaSeconds: 1800,
    },
    dune: {
      name: 'Dune.2021.2160p',
      ...blu,
      ratio: 6,
      seededSeconds: 100 * 86_400,
      sizeBytes: 60e9,
      addedAt: ago(200 * DAY),
    },
    dune2: { name: 'Dune.Part.Two.2024.1080p', ...blu, ratio: 7, seededSeconds: 86_400, completedAt: ago(2 * DAY) },
    pride: { name: 'Pride.and.Prejudice.2005.1080p', ratio: 5.5, seededSeconds: 95 * 86_400, sizeBytes: 8e9 },
    heat: { name: 'Heat.1995.1080p', ...sky, completedAt: ago(0), uploadedBytes: 3e9, downloadedBytes: 1e9 },
    force: { name: 'Air.Force.One.1997.1080p', ratio: null },
  };
  ids = Object.fromEntries(Object.entries(library).map(([key, torrent]) => [key, sim.client.put(torrent)]));
  await sim.call('torrent_list', {});
});
afterEach(() => sim.close());

describe('an order by description', () => {
  it('says how many it found, and acts only after a yes', async () => {
    expect(await room('kitchen', '把 HDSky 里那几个下了超过 7 天还没完成的种子暂停掉')).toEqual({
      status: 'refused',
      code: 'ambiguous',
      summary: '找到1个：《流浪地球》。要暂停它吗？',
    });
    expect(sim.client.writes).toEqual([]);
    expect(await hear('好的')).toBe('已暂停《流浪地球》。');
    expect(changed('pause')).toEqual(['earth']);
  });

  it.each(['yes please', 'go ahead', 'pause them all', 'pause everything', '全部暂停', '都停了吧'])(
    'takes "%s" for those that it found',
    async (reply) => {
      await hear('pause the blutopia torrents');
      await hear(reply);
      expect(changed('pause')).toEqual(['dune', 'dune2']);
    },
  );

  it.each(['no', 'yes?', 'yes but not dune', 'delete them', '不要', '先别暂停'])(
    'does nothing after "%s"',
    async (reply) => {
      await hear('pause the blutopia torrents');
      await hear(reply);
      await hear('yes');
      expect(sim.client.writes).toEqual([]);
    },
  );

  it('makes a plan whose conditions are checked again at approval', async () => {
    expect(await hear('delete everything over ratio five that has seeded for ninety days, files too')).toBe(
      'I found 2: Pride and Prejudice and Dune. Shall I ask to delete them with the files?',
    );
    const { planId } = await room('kitchen', 'yes');
    expect(sim.said.at(-1).text).toContain('90d');
    sim.client.change(ids.pride, { ratio: 1 });
    await say(`/confirm ${sim.codeFor(planId)}`);
    expect((await sim.call('bin_list', {})).data).toMatchObject([{ id: ids.dune, withFiles: true }]);
  });

  it('spares all that an exception may mean, and names it', async () => {
    expect(await hear('pause everything except dune and 繁花 for an hour and a half')).toMatch(
      /^I found 4, such as .+\. That leaves out (?=.*Dune Part Two)(?=.*繁花).+\. Shall I pause them for 90 minutes\?$/,
    );
    await hear('yes');
    expect(changed('pause')).toEqual(['earth', 'force', 'heat', 'pride']);
  });

  it('spares a torrent of which the exception is unknown', async () => {
    await hear('pause what is seeding except the ones with a ratio under 2');
    await hear('yes');
    expect(changed('pause')).toEqual(['dune', 'dune2', 'pride']);
  });

  it.each([
    ['pause the ones over one point five gigabytes', ['dune', 'pride']],
    ['暂停做种超过九十六天的', ['dune']],
    ['暂停添加超过一百八十天的', ['dune']],
    ['暂停添加超过两百零八天的', []],
    ['暂停添加超过两百一天的', []],
    ['暂停分享率大于五点八的', ['dune', 'dune2']],
    ['pause the two biggest', ['dune', 'pride']],
    ['pause what finished today', ['heat']],
    ['pause the blutopia or unfinished ones', ['blossoms', 'dune', 'dune2', 'earth']],
    ['站停没下完的', ['blossoms', 'earth']],
  ])('"%s" is for %j', async (text, keys) => {
    await hear(text);
    expect(sim.client.writes).toEqual([]);
    await hear('yes');
    expect(changed('pause')).toEqual(keys);
  });

  it.each([
    'pause everything except inception',
    'pause heat and inception',
    'pause the seeding ones that i hate',
    'pause the ones that are not over ratio five',
    'pause the ones from nosuchsite',
    'pause the hdsky ones that are seeding or stuck',
    'pause the ones with ratio 5',
    'pause the ones with a ratio over 1,5',
    'pause what was paused yesterday',
    '暂停做种的时间差不多超过90天的',
    'limit downloads to 0 MB',
    'limit downloads to 500',
    "I'm done pausing everything",
    '我开完会再关乌龟模式',
  ])('drops no word to make "%s" fit', async (text) => {
    expect((await room('kitchen', text))?.code ?? 'not_found').toBe('not_found');
    await hear('yes');
    expect(sim.client.writes).toEqual([]);
  });

  it('is refused before anything is asked, and is free text from family', async () => {
    expect((await room('hall', 'pause what is seeding')).code).toBe('not_allowed');
    for (const text of ['pause what is seeding', 'the newest torrent', 'undo that', 'turtle mode on'])
      expect(await sim.say('2', text)).toBeUndefined();
  });
});

describe('titles', () => {
  it('takes several, also with "and" in one', async () => {
    expect(await hear('pause pride and prejudice, heat and air force one')).toBe(
      'Paused Pride and Prejudice, Heat and Air Force One.',
    );
  });

  it('changes none until each is settled', async () => {
    expect(await hear('pause heat and dune')).toMatch(/^I found 2: .+ Which one\?$/);
    expect(sim.client.writes).toEqual([]);
    await hear('part two');
    expect(changed('pause')).toEqual(['dune2', 'heat']);
  });

  it.each([
    ['delete the ipcress file', false],
    ['delete the ipcress file and its files', true],
    ['delete the ipcress file, files too', true],
  ])('takes "%s" for a title with files: %s', async (text, deleteFiles) => {
    const id = sim.client.put({ name: 'The.Ipcress.File.1965.1080p' });
    await hear(text);
    expect(sim.hub.plans.pending()).toMatchObject([{ draft: { items: [{ id }], work: { deleteFiles } } }]);
  });

  it('pauses for a while', async () => {
    expect(await hear('繁花先停两个半小时')).toBe('已暂停《繁花》（150 分钟）。');
    await sim.clock.advance(2 * HOUR);
    expect(await stateOf('blossoms')).toBe('paused');
    await sim.clock.advance(HOUR);
    expect(await stateOf('blossoms')).toBe('downloading');
  });

  it('keeps the one that was just mentioned, and otherwise asks', async () => {
    const labelsOf = async (key) => (await sim.call('torrent_list', { ids: [ids[key]] })).data[0].labels;
    expect(await hear('keep this one')).toBe('Which one? Say its name.');
    expect(await hear('heat')).toMatch(/^Heat will be kept/);
    await hear('what is the biggest torrent');
    await hear('keep this one');
    expect([await labelsOf('heat'), await labelsOf('dune'), await labelsOf('pride')]).toEqual([['keep'], ['keep'], []]);
    expect((await room('kitchen', 'undo that')).status).toBe('pending');
    expect(await labelsOf('dune')).toEqual(['keep']);
  });
});

describe('limits', () => {
  it('are set for a while, and come back', async () => {
    expect(await hear('limit downloads to 16 megabits and uploads to half a meg for an hour')).toBe(
      'Now downloads are limited to 2 megabytes a second, uploads are limited to 500 kilobytes a second for 1 hour.',
    );
    expect(sim.client.limits).toMatchObject({ down: expect.closeTo(2e6, -4), up: expect.closeTo(5e5, -4) });
    await sim.clock.advance(HOUR + 60_000);
    expect(sim.client.limits).toMatchObject({ down: null, up: null });
  });

  it('are told, lifted and put back', async () => {
    await hear('下载限速三兆');
    await hear('打开乌龟模式');
    expect(await hear('is turtle mode on')).toMatch(/^Now turtle mode is on, downloads are limited to 3 megabytes/);
    expect(await hear('take the speed limits off')).toMatch(/But turtle mode is on/);
    await hear('undo that');
    expect(sim.client.limits).toEqual({ down: expect.closeTo(3e6, -4), up: null, turtle: true });
  });
});

describe('"undo that"', () => {
  it("resumes only what the sender's own order paused, once", async () => {
    sim.client.change(ids.heat, { state: 'paused' });
    await hear('pause everything');
    await hear('how many are paused');
    expect((await say('undo that')).code).toBe('nothing_to_undo');
    expect(await hear('undo that')).toBe('Resumed 6 downloads.');
    expect([await stateOf('heat'), await stateOf('dune')]).toEqual(['paused', 'seeding']);
    expect(await hear('undo that')).toBe('There is nothing that I can undo.');
  });

  it('forgets an order after a command, free text, or ten minutes', async () => {
    for (const between of [() => say('/list'), () => say('hello there'), () => sim.clock.advance(601_000)]) {
      await say('resume heat');
      await say('pause heat');
      await between();
      expect((await say('undo that')).code).toBe('nothing_to_undo');
    }
  });

  it('withdraws a deletion that waits, and restores one that ran', async () => {
    await hear('delete heat');
    expect(await hear('what waits for approval')).toMatch(/^1 plan waits for approval: Delete 1 torrent/);
    expect(await hear('撤销')).toBe('请求已经撤回。');
    expect(await hear('what waits for approval')).toBe('Nothing waits for approval.');
    const { planId } = await room('kitchen', 'delete heat and its files');
    await say(`/confirm ${sim.codeFor(planId)}`);
    expect(await say('undo that', { passesOn: true })).toBeUndefined();
    expect((await say('undo that')).summary).toBe('The last deletion was Heat. Shall I restore it?');
    expect(await hear('undo that')).toBe('Restored Heat.');
    expect(await stateOf('heat')).toBe('seeding');
  });
});

it.each([
  ['how fast is it going', 'Down 2 megabytes a second, up 0 bytes a second.'],
  ['how long is left', '繁花 needs about 30 minutes. For 1 unfinished download no time is known.'],
  ['繁花还要多久', '《繁花》还没下好，已完成50%。大约还要 30 分钟。'],
  ['what finished today', 'There is 1: Heat.'],
  ['这周下完了哪些', '有2个：《Heat》、《Dune Part Two》。'],
  ['which is the biggest', 'Dune, 60 gigabytes.'],
  ['what is my oldest torrent', 'Dune, added 200 days ago.'],
  ['top two by ratio, which are they', 'Dune Part Two, ratio 7; Dune, ratio 6.'],
  ['list my torrents by size', 'There are 7, starting with Dune, 60 gigabytes; Pride and Prejudice, 8 gigabytes;'],
  ["what's the ratio of air force one", 'Air Force One, not known.'],
  ['how many are seeding', 'There are 5.'],
  ['how many torrents do I have', '7 in all: 2 downloading, 5 seeding.'],
  ['流浪地球为什么不动', '《流浪地球》没有人做种。'],
  ['why is nothing moving', '流浪地球 has no seeders.'],
  ['when will the disk be full', 'I need a few more days of figures to tell when the disk will be full.'],
  ['what is my ratio on HD Sky', 'hdsky, counting only the torrents here: ratio 3, 3 gigabytes uploaded,'],
])('answers "%s"', async (text, start) => {
  expect((await room('hall', text)).summary.slice(0, start.length)).toBe(start);
});
