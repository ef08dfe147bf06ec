import { setImmediate } from 'node:timers/promises';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rankReleases } from '../../nodes/features/family/choosing.ts';
import { loadTitleMatcher } from '../../nodes/media/title-matcher.ts';
import { findTitles } from '../../nodes/media/hearing/finding.ts';
import { readSentence } from '../../nodes/media/hearing/sentence.ts';
import { readFamilyReply } from '../../nodes/core/dialogue/replies.ts';
import { folderNameOf, isSameTitle, readTitle, titleOfTorrent } from '../../nodes/media/titles.ts';
import { ALL_FILMS, CLOCK, heardIn, linesOf, measure, WRITTEN_FILMS } from './requests/measure.js';

const NOW = Date.UTC(2026, 0);
const titleMatcher = await loadTitleMatcher();
const titleIn = (title) => readTitle({ title }, NOW);

describe('hearing', () => {
  it.each(['tuning', 'held-out'])('offers the right title for nine in ten of the written %s requests', async (set) => {
    const tally = await measure(WRITTEN_FILMS, linesOf(set));
    expect(tally.offered / tally.asked).toBeGreaterThanOrEqual(0.9);
    expect(tally.silent / tally.others).toBeGreaterThanOrEqual(0.9);
  });

  it.each([
    ['tuning', 'base', 0.85, {}],
    ['tuning', 'small', 0.9, {}],
    ['held-out', 'base', 0.85, {}],
    ['held-out', 'small', 0.9, {}],
    ['held-out', 'base', 0.85, { lookUp: true }],
    ['held-out', 'small', 0.9, { lookUp: true }],
  ])('offers the right title for the %s set as Whisper %s heard it, at %f, with %j', async (set, model, least, how) => {
    const { misses: _misses, ...tally } = await measure(ALL_FILMS, heardIn(`spoken-${set}`, model), how);
    console.info(set, model, how, JSON.stringify(tally));
    expect(tally.offered / tally.asked).toBeGreaterThanOrEqual(least);
    expect(tally.silent / tally.others).toBeGreaterThanOrEqual(0.9);
  });

  it('seldom offers another title for one that the indexer lacks', async () => {
    const { asked, wrong } = await measure(ALL_FILMS, heardIn('spoken-held-out', 'small'), { absent: true });
    console.info('absent', { asked, wrong });
    expect(wrong / asked).toBeLessThan(0.2);
  });

  it.each([
    ['everyday words alone', { Up: 'Up', 'It.': 'It', Us: 'Us', 'Get Out': 'Get Out', 我们: '我们', 她: '她' }],
    [
      'a misheard verb',
      { 夏在英雄: '英雄', 'Down low Jaws': 'Jaws', 'Balloon the polar express': 'The Polar Express' },
    ],
    ['mixed scripts', { '夏在 Titanik': 'Titanic', 我想看霍比特ren: '霍比特人', 'download 滿江紅': '满江红' }],
    ['only homophones', { 我想看英熊: '英雄', 下载工夫雄毛: '功夫熊猫', 我要看插管: '茶馆', 帮我找伸骇: '深海' }],
    ['one word as two', { 'get glad he ate her': 'Gladiator', 'find rat a tooey': 'Ratatouille' }],
    ['chatter', { hello: '', 'oh well': '', 'thank you': '', 你好: '', 'get up now': '', 'give it up': '' }],
  ])('hears %s', async (_kind, requests) => {
    expect((await measure(ALL_FILMS, Object.entries(requests))).misses).toEqual([]);
  });

  it('searches one query at a time, and stops at a hit, at a failure and when its time is up', async () => {
    const queriesUntil = async (answer, stepMs = 0) => {
      let [sent, answered] = [0, 0];
      const search = async () => {
        expect(sent++).toBe(answered);
        await setImmediate();
        return answer((answered += 1));
      };
      const clock = { ...CLOCK, steady: () => answered * stepMs };
      await findTitles(titleMatcher, readSentence(titleMatcher, '下载流浪地求'), { search }, clock);
      return sent;
    };
    expect(await queriesUntil(() => [])).toBe(9);
    expect(await queriesUntil((n) => (n === 2 ? [{ title: '流浪地球.2019' }] : []))).toBe(2);
    expect(await queriesUntil(() => undefined)).toBe(1);
    expect(await queriesUntil(() => [], 25_000)).toBe(2);
  });

  it('ends within nine queries for any sentence and any names, and makes only safe folders of them', async () => {
    const pieces = [
      '下载',
      'get ',
      '沙丘',
      'Dune',
      '2',
      '.',
      ' ',
      '/',
      '..',
      '[',
      ']',
      '2021',
      '1080p',
      '的',
      ':',
      '\\',
    ];
    const text = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'grapheme', maxLength: 3 })));
    const joined = text.map((parts) => parts.join(''));
    let offers = 0;
    const property = fc.asyncProperty(joined, fc.array(joined, { maxLength: 5 }), async (said, titles) => {
      let queries = 0;
      const search = async () => ((queries += 1), [...titles, `${said}.2021.1080p`].map((title) => ({ title })));
      const { likely } = await findTitles(titleMatcher, readSentence(titleMatcher, said), { search }, CLOCK);
      readFamilyReply(titleMatcher, said);
      offers += likely.length;
      expect([queries <= 9, likely.length <= 3]).toEqual([true, true]);
      for (const title of titles) expect(folderNameOf(titleIn(title))).toMatch(/^[^./\\:]+$/);
    });
    await fc.assert(property, { seed: 6, numRuns: 300 });
    expect(offers).toBeGreaterThan(30);
  });
});

describe('answers', () => {
  it.each([
    [
      { kind: 'yes' },
      ['是', '對對對', '嗯对就是这个', '好的谢谢', '没错', '下吧', 'Yes please.', "that's the one", '👍'],
    ],
    [
      { kind: 'no' },
      ['不是', '不对不对', '都不是', '算了吧', 'no thanks', 'not that one', 'not the new one', '不要第二个'],
    ],
    [{ kind: 'number', value: 1 }, ['第一个', '1', 'one', 'the first one', '头一个', '一']],
    [
      { kind: 'number', value: 2 },
      ['第二个', '我要第2个吧', '2', '二', 'the second one please', 'number two', 'the 2nd'],
    ],
    [{ kind: 'newest' }, ['the new one', 'no the newer one', '新的那个', '要最新的', '不是是新版的']],
    [{ kind: 'oldest' }, ['the old one', 'the original', '老的']],
    [{ kind: 'last' }, ['the last one', '最后一个']],
    [{ kind: 'year', value: 1984 }, ['the nineteen eighty four one', '一九八四年的']],
    [
      undefined,
      ['是吗', '不是我要看满江红', 'yes man', '第二十条', 'get the new dune', 'no country for old men', '你好', ''],
    ],
  ])('reads %j', (reply, texts) => {
    for (const text of texts) expect(readFamilyReply(titleMatcher, text), text).toEqual(reply);
  });
});

describe('release names', () => {
  it.each([
    ['十二怒汉.12.Angry.Men.1957.1080p', ['十二怒汉', '12 Angry Men'], 1957],
    ['流浪地球 2 The Wandering Earth II 2023 4K', ['流浪地球2', 'The Wandering Earth II'], 2023],
    [
      '【影视之家 www.example.com】满江红[国语配音+中文字幕].Full.River.Red.2023.1080p',
      ['满江红', 'Full River Red'],
      2023,
    ],
    ['[2019][流浪地球][BD-MKV/2.3G]', ['流浪地球'], 2019],
    ['流浪地球2019国语中字1080p.mkv', ['流浪地球'], 2019],
    ['[Group] Spirited Away (2001) [1080p]', ['Spirited Away'], 2001],
    ['Blade.Runner.2049.1080p', ['Blade Runner 2049'], null],
    ['1917.2019.720p', ['1917'], 2019],
    ['沙丘.2021.Extended.1080p', ['沙丘'], 2021],
    ['Dune.Part.Two.2024.1080p-某组', ['Dune Part Two'], 2024],
    ['Dune CAM x264', ['Dune'], null],
  ])('reads %s', (title, names, year) => expect(titleIn(title)).toMatchObject({ names, year }));

  it("does not take an uploader's tag for a shared title, nor repeat a name that it cannot read", () => {
    expect(isSameTitle(titleMatcher, titleIn('[某站]Dune.2021.1080p'), titleIn('Dune.2021.720p'))).toBe(true);
    expect(isSameTitle(titleMatcher, titleIn('Dune.2021.1080p [某站]'), titleIn('[某站]Heat.2021.720p'))).toBe(false);
    expect(titleOfTorrent('grp-dn21-x.mkv', 'en', NOW).names).toEqual([]);
  });
});

describe('choosing', () => {
  const rank = (titles, taste) =>
    rankReleases(
      titles.map((each) => ({ seeders: 20, link: 'x', ...(typeof each === 'string' ? { title: each } : each) })),
      { quality: '1080p', language: 'en', ...taste },
      NOW,
    ).map(({ title }) => title);

  it('leaves out recordings, samples, programs and dead releases, but not a title that looks like one', () => {
    const bad = ['HDCAM', 'TS.x264', '枪版', '1080p.Sample', '1080p.exe', '1080p.Trailer'].map(
      (tag) => `Heat.1995.${tag}`,
    );
    const others = [
      { title: 'Heat.1995.1080p', seeders: 0 },
      { title: 'Heat.1995', categories: ['4050'] },
    ];
    expect(rank([...bad, ...others, 'Cam.2018.1080p', 'The.Setup.1949.720p'])).toEqual([
      'Cam.2018.1080p',
      'The.Setup.1949.720p',
    ]);
  });

  it('prefers the set quality and their language, and lossless music', () => {
    const films = ['A.2020.2160p', 'A.2020.1080p.FRENCH', 'A.2020.720p.国语中字', 'A.2020.1080p'];
    const best = [{}, { language: 'zh' }, { quality: '2160p' }].map((taste) => rank(films, taste)[0]);
    expect(best).toEqual([films[3], films[2], films[0]]);
    expect(rank([{ title: 'B - C (2001) MP3 320', seeders: 900 }, 'B - C (2001) FLAC'])[0]).toContain('FLAC');
  });
});
