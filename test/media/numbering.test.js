import { describe, expect, it } from 'vitest';
import { readReleaseName } from '../../nodes/media/release-name.ts';
import { readTitle } from '../../nodes/media/titles.ts';

const NOW = Date.UTC(2026, 0, 1);
const read = (name) => readReleaseName(name, 2027);
const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

describe('the numbering of a release', () => {
  it.each([
    ['The.Office.US.S02E03.720p.HDTV.x264-GRP', 'The Office US', [2], [3]],
    ['show.s1e2.mkv', 'show', [1], [2]],
    ['Show - S01.E02 - Pilot', 'Show', [1], [2]],
    ['Show.S01E01E02.1080p', 'Show', [1], [1, 2]],
    ['Show.S01E01-E03.1080p', 'Show', [1], [1, 2, 3]],
    ['Show S01E09-10 720p', 'Show', [1], [9, 10]],
    ['Show.S01E01.S01E02.720p', 'Show', [1], [1, 2]],
    ['Show.S01E05-720p', 'Show', [1], [5]],
    ['Show.S01E05-10bit', 'Show', [1], [5]],
    ['Show.S2024E12.1080p', 'Show', [2024], [12]],
    ['9-1-1.S07E01.1080p', '9-1-1', [7], [1]],
    ['1883.S01E04.1080p', '1883', [1], [4]],
    ['1923.S01E04.1080p', '1923', [1], [4]],
    ['The 100 - 2x05 - Human Trials', 'The 100', [2], [5]],
    ['Room 104 2x05 720p', 'Room 104', [2], [5]],
    ['Show.2x05-2x06.DD5.1x264', 'Show', [2], [5, 6]],
    ['Show Season 2 Episode 7 720p', 'Show', [2], [7]],
    ['[Grp] Frieren - 05 (1080p) [ABCD1234].mkv', 'Frieren', [], [5]],
    ['[Grp] One Piece - 1071v2 [1080p]', 'One Piece', [], [1071]],
    ['[Grp] Mob Psycho 100 - 03 [720p]', 'Mob Psycho 100', [], [3]],
    ['[Grp] Spy x Family S2 - 05 [1080p]', 'Spy x Family', [2], [5]],
    ['[Grp] Oshi no Ko 2nd Season - 05 [1080p]', 'Oshi no Ko', [2], [5]],
    ['[Grp] Frieren (01-28) [1080p] [Batch]', 'Frieren', [], upTo(28)],
    ['[某某字幕组][葬送的芙莉莲][05][1080P][简体]', '葬送的芙莉莲', [], [5]],
    ['【某某屋】★04月新番★[怪兽8号][03][1080p]', '怪兽8号', [], [3]],
    ['Naruto.001.DVDRip', 'Naruto', [], [1]],
    ['Show.EP05.2023.1080p', 'Show', [], [5]],
    ['Show.E01-E04.1080p', 'Show', [], upTo(4)],
    ['狂飙.第03集.1080p', '狂飙', [], [3]],
    ['庆余年第二季第十二集 4K', '庆余年', [2], [12]],
    ['海贼王 第一百零三话', '海贼王', [], [103]],
    ['繁花 第01-04集 2160p', '繁花', [], upTo(4)],
    ['繁花 更新至12集', '繁花', [], upTo(12)],
  ])('%s is episodes', (name, title, seasons, episodes) => {
    expect(read(name)).toMatchObject({ scope: 'episodes', season: seasons[0], seasons, episodes });
    expect(read(name).names()[0]).toBe(title);
  });

  it.each([
    ['Friends.S02.1080p.BluRay', ['Friends'], [2], []],
    ['Friends.S01-S03.1080p', ['Friends'], upTo(3), []],
    ['Friends S01-10 COMPLETE', ['Friends'], upTo(10), []],
    ['Friends.S02-1080p', ['Friends'], [2], []],
    ['Friends Season 2 Complete 720p', ['Friends'], [2], []],
    ['Friends (1994) Season 1-10 S01-S10 (1080p)', ['Friends'], upTo(10), []],
    ['Friends Seasons 1, 2 & 4', ['Friends'], [1, 2, 4], []],
    ['Friends.The.Complete.Second.Season.720p', ['Friends'], [2], []],
    ['Friends Season Two', ['Friends'], [2], []],
    ['Sherlock Series 3 720p', ['Sherlock'], [3], []],
    ['庆余年.第二季.Joy.of.Life.S02.2024.1080p', ['庆余年', 'Joy of Life'], [2], []],
    ['老友记 第1-3季', ['老友记'], upTo(3), []],
    ['长安十二时辰 48集 1080p', ['长安十二时辰'], [], upTo(48)],
    ['老友记全十季', ['老友记'], upTo(10), []],
    ['【全12集】漫长的季节.The.Long.Season.2023.1080p', ['漫长的季节', 'The Long Season'], [], upTo(12)],
    ['庆余年 第二季 36集全', ['庆余年'], [2], upTo(36)],
  ])('%s is whole seasons', (name, names, seasons, episodes) => {
    expect(read(name)).toMatchObject({ scope: 'seasons', seasons, episodes });
    expect(read(name).names()).toEqual(names);
  });

  it.each([
    ['The.Daily.Show.2024.03.15.Guest.1080p', 'The Daily Show'],
    ['The Daily Show 2024-03-15 720p', 'The Daily Show'],
    ['Panorama.15.03.2024.720p', 'Panorama'],
    ['奔跑吧 第20240315期', '奔跑吧'],
  ])('%s goes by date', (name, title) => {
    expect(read(name)).toMatchObject({ scope: 'episodes', airDate: '2024-03-15', year: undefined, episodes: [] });
    expect(read(name).names()).toEqual([title]);
  });

  it.each(['Friends.The.Complete.Series.1080p', '甄嬛传.全集.1080p'])('%s is a whole series', (name) =>
    expect(read(name).scope).toBe('series'),
  );

  it.each([
    '1917.mkv',
    '[Grp] 1917 [1080p]',
    '[Grp][300][2006][1080p]',
    'Heat.1995.1920x1080.DD5.1x264',
    'Heat.1995.1080p.10bit.5.1-E4',
    'Star.Wars.Episode.4.A.New.Hope.1977.1080p',
    '10x10.2018.1080p',
    'S1m0ne.2002.720p',
    "Ocean's.11.2001",
    'Apollo - 13 (1995) 1080p',
    'Season.of.the.Witch.2011',
    'Blade.Runner.2049.2017.1080p',
    'Fahrenheit.9.11.2004.720p',
    '第二十条.2024.1080p',
    'ubuntu-24.04.01-desktop-amd64.iso',
  ])('%s has none', (name) => expect(read(name).scope).toBeUndefined());

  it.each([
    ['Open.Season.2.2008.1080p', '2040', { kind: 'film', names: ['Open Season 2'], year: 2008 }],
    ['Friends.Season.2.1995.1080p', '5040', { kind: 'series', names: ['Friends'], year: null }],
    ['Friends.S02E01.1080p', '2040', { kind: 'series' }],
    ['Doctor.Who.2005.S01E01', '5040', { kind: 'series', names: ['Doctor Who'], year: 2005 }],
    ['庆余年.2024.S02.1080p', '5040', { kind: 'series', year: null }],
    ['狂飙.2023.1080p', '5040', { kind: 'series', year: 2023 }],
    ['One Piece 1071 [1080p]', '5070', { kind: 'series', names: ['One Piece'] }],
    ['The.100.1080p', '5040', { kind: 'series', names: ['The 100'] }],
    ['Free.Solo.2018.1080p', '5080', { kind: 'film' }],
    ['Adele - 25 [FLAC]', '3040', { kind: 'music', names: ['Adele - 25'] }],
    ['Adele - 25 [FLAC]', '', { kind: 'music', names: ['Adele - 25'] }],
  ])('%s, filed under %s, is %j', (title, category, expected) =>
    expect(readTitle({ title, categories: [category] }, NOW)).toMatchObject(expected),
  );
});

describe('the rest of a name', () => {
  it.each([
    ['Heat.1995.1080p.UHD.BluRay', '1080p'],
    ['Heat.1995.4K.Remaster.720p', '720p'],
    ['Heat.1995.UHD.BluRay', '2160p'],
    ['Heat.1995.1920x1080', '1080p'],
    ['Heat.1995.1920x800', '1080p'],
    ['Heat (BD 1280×720)', '720p'],
    ['Heat.1995.3840x1600', '2160p'],
    ['Heat.1995.720x480', '480p'],
    ['Heat.1995.1080i.HDTV', '1080p'],
    ['盗火线BD1080P国语', '1080p'],
    ['Heat.1995.DVDRip', undefined],
  ])('%s is %s', (name, resolution) => expect(read(name).resolution).toBe(resolution));

  it.each([
    ['Aliens.EXTENDED.1986.1080p', 'Aliens'],
    ['Aliens Extended Edition (1986)', 'Aliens'],
    ["Aliens.Director's.Cut.REMASTERED.1986", 'Aliens'],
    ['Aliens (Special Edition) 1986 1920x1080', 'Aliens'],
    ['Aliens.LIMITED.UNRATED.1986', 'Aliens'],
    ['Aliens.Unrated.1080p', 'Aliens'],
    ['Aliens.HDSCR.1986', 'Aliens'],
    ['Blade.Runner.The.Final.Cut.1982', 'Blade Runner'],
    ['The.Final.Cut.2004', 'The Final Cut'],
    ['Uncut.Gems.2019', 'Uncut Gems'],
    ['The.Darjeeling.Limited.2007', 'The Darjeeling Limited'],
    ['THE.DARJEELING.LIMITED.2007', 'THE DARJEELING LIMITED'],
  ])('%s is a release of %s', (name, title) => {
    expect(read(name).names()).toEqual([title]);
    expect(read(name).heading.replace(/\W+/g, ' ').trim()).toBe(title);
  });
});
