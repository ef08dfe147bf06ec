import { describe, expect, it } from 'vitest';
import { rankReleases } from '../../../nodes/features/family/choosing.ts';
import { flawIn } from '../../../nodes/features/family/file-list.ts';
import * as wording from '../../../nodes/features/family/wording.ts';
import { loadTitleMatcher } from '../../../nodes/media/title-matcher.ts';

const titleMatcher = await loadTitleMatcher();
const each = (texts) => texts.split(/ *\| */);

describe('talk about a request', () => {
  it.each([
    ['cancel', "cancel that | Cancel. | oh never mind | I've changed my mind | can you cancel the download? | stop it"],
    [
      'cancel',
      "I don't want it any more | sorry, wrong one | forget it, thanks | don't download that | stop downloading",
    ],
    [
      'cancel',
      '算了不要了 | 取消吧 | 別下了 | 刚才那个不要了 | 我不想看了 | 哎呀下错了 | 能不能帮我取消？ | 不用下了谢谢',
    ],
    [
      'progress',
      "is it ready | Is my film ready yet? | has it finished | when will it be ready | ready yet | where's my film",
    ],
    ['progress', "how long will it take | why isn't it here yet | don't cancel it | did you cancel it? | is it done"],
    ['progress', '好了吗 | 下好了没有 | 我的电影能看了吗 | 还要多久 | 怎么还没好 | 别取消 | 取消了吗'],
  ])('is to %s, and names nothing: %s', (about, texts) => {
    for (const text of each(texts))
      expect(wording.readRequestTalk(titleMatcher, text), text).toMatchObject({ about, name: '' });
  });

  it.each([
    ['stop downloading Heat', 'cancel', 'heat'],
    ['流浪地球不要了', 'cancel', '流浪地球'],
    ['is Heat ready yet?', 'progress', 'heat'],
    ['流浪地球下好了吗', 'progress', '流浪地球'],
  ])('"%s" is to %s, and names %s', (text, about, name) =>
    expect(wording.readRequestTalk(titleMatcher, text)).toMatchObject({ about, name: expect.stringContaining(name) }),
  );

  it.each([
    ['scrap that, get Rocky', 'get rocky'],
    ['算了，我要看沙丘', '我要看沙丘'],
    ['cancel the download of Rocky', undefined],
    ['取消下载沙丘', undefined],
    ['算了，不下载沙丘了', undefined],
  ])('"%s" goes on to ask for %s', (text, wish) => expect(wording.wishAfterCancelling(titleMatcher, text)).toBe(wish));

  it('is not heard in other sentences', () => {
    const others =
      'get ready player one | is there Heat | thanks | no | is it good | 帮我下个沙丘好吗 | 不用谢 | 暂停 | 你好吗';
    for (const text of each(others)) expect(wording.readRequestTalk(titleMatcher, text), text).toBeUndefined();
  });
});

describe('a season', () => {
  it.each([
    [2, '', 'season two | Season 2, please. | the second season | yes season too | 第二季 | 我要看第2季 | 对，第二记'],
    [12, 'friends', 'get Friends season twelve | season 12 of Friends | the 12th season of friends'],
    [11, '老友记', '我想看老友记第十一季'],
    ['next', '', 'get the next season | 下一季'],
    ['last', '庆余年', '庆余年最新一季'],
  ])('%s of "%s" is heard in: %s', (season, name, texts) => {
    for (const text of each(texts))
      expect(wording.readSeriesWords(titleMatcher, text), text).toMatchObject({
        season,
        name: name && expect.stringContaining(name),
      });
  });

  it.each([
    [2, 'two | 2 | the second one | number two please | too | 二 | 第二个 | 第二集'],
    [1, 'one | the first one'],
    ['all', 'all of them | every season | 都要'],
    [undefined, 'get Toy Story 2 | that one | 第二十条'],
  ])('%s answers "which?" as: %s', (season, texts) => {
    for (const text of each(texts)) expect(wording.readSeasonAnswer(titleMatcher, text), text).toBe(season);
  });
});

describe('a release', () => {
  it.each(
    each('HDSCR | PreDVD | Pre-DVDRip | DVDScr.XviD | 1080p.HQ.S-Print | HDTC1080P | R5.LiNE | 720p.HQCAM | 尝鲜版'),
  )('that is tagged %s is passed over', (tag) =>
    expect(
      rankReleases([{ title: `Heat.1995.${tag}`, link: 'x' }], { quality: '1080p', language: 'en' }, 1e12),
    ).toEqual([]),
  );

  it("is ranked by its real resolution, and not by an episode's title", () => {
    const titles = ['A.2000.2160p', 'A.2000.720p', 'A.2000.1920x1080', 'A.2000.1080p.UHD', 'A.S01E01.The.Setup.1080p'];
    const releases = titles.map((title) => ({ title, link: 'x' }));
    const ranked = rankReleases(releases, { quality: '1080p', language: 'en' }, 1e12).map(({ title }) => title);
    expect(ranked).toEqual([...titles.slice(2), titles[1], titles[0]]);
  });

  it.each([
    ['program', { 'a.mkv': 900, 'Codec/Setup.exe': 1 }],
    ['program', { 'a.mkv.lnk': 900 }],
    ['unplayable', { 'a.rar': 50, 'a.r00': 50, 'a.nfo': 1 }],
    ['unplayable', { 'a.part1.rar': 50, 'Sample/a.mkv': 90 }],
    ['unplayable', { 'a-sample.mkv': 90, 'password.txt': 1 }],
    [undefined, { 'a.mkv': 900, 'Subs/a.rar': 1, 'sample.mkv': 9, 'www.example.com': 1 }],
    [undefined, { 'BDMV/STREAM/1.m2ts': 900, 'BDMV/JAR/00000.jar': 1 }],
  ])('has the flaw %s with the files %j', (kind, files) => {
    const list = Object.entries(files).map(([name, sizeBytes]) => ({ name: `A/${name}`, sizeBytes }));
    expect(flawIn('A', list)?.kind).toBe(kind);
  });
});
