import { describe, expect, it } from 'vitest';
import { render } from '../../nodes/locales/text.ts';
import { readReleaseName } from '../../nodes/media/release-name.ts';
import { matchName } from '../../nodes/media/spoken/match.ts';
import { sayTitle, spokenTitleOf } from '../../nodes/media/spoken/title.ts';

const said = (name, language) => render(sayTitle(spokenTitleOf(name), { withYear: true }), language);

describe('a release name', () => {
  it.each([
    ['Show.2019.S02E03.WEB.DL', 'Show season 2 episode 3 from 2019', '2019年的《Show》第2季第3集'],
    ['三体.Three.Body.S00E01.2023', 'Three Body season 0 episode 1', '《三体》第0季第1集'],
    ['[2019][流浪地球][BD-MKV/2.3G]', '流浪地球 from 2019', '2019年的《流浪地球》'],
    ['ubuntu-24.04.1-desktop-amd64.iso', 'ubuntu 24.04.1 desktop', '《ubuntu 24.04.1 desktop》'],
    ['文物修复师.mp4', '文物修复师', '《文物修复师》'],
    ['MY WEB SITE', 'MY WEB SITE', '《MY WEB SITE》'],
    ['[Grp] 1917 1080p', '1917', '《1917》'],
    ['[Grp][Subs].2001.A.Space.Odyssey.1080p', '2001 A Space Odyssey', '《2001 A Space Odyssey》'],
    ['[某站]1917.1080p', '1917', '《1917》'],
    ['1917 [1080p]', '1917', '《1917》'],
    ['[Grp] 2012.2009.1080p', '2012 from 2009', '2009年的《2012》'],
    ['[流浪地球].2019.1080p', '流浪地球 from 2019', '2019年的《流浪地球》'],
    ['[Dune][2021][1080p]', 'Dune from 2021', '2021年的《Dune》'],
    ['Report2019', 'Report from 2019', '2019年的《Report》'],
    ['Dune2021.1080p.mkv', 'Dune from 2021', '2021年的《Dune》'],
    ['Report,2019', 'Report from 2019', '2019年的《Report》'],
    ['4K流浪地球.2019', '流浪地球 from 2019', '2019年的《流浪地球》'],
    ['[Grp]4K流浪地球', '流浪地球', '《流浪地球》'],
    ['[Grp] 4K流浪地球.2019', '流浪地球 from 2019', '2019年的《流浪地球》'],
    ['Cyberpunk2077', 'Cyberpunk2077', '《Cyberpunk2077》'],
    ['1080p.mkv', 'a download with no name yet', '一个还没有名字的下载'],
  ])('%s is said as "%s"', (name, en, zh) => expect([said(name, 'en'), said(name, 'zh')]).toEqual([en, zh]));

  it.each(['[某站]Dune.2021.1080p', 'Dune.2021.1080p [某站]'])(
    "%s lists what may be an uploader's tag, which voice neither says nor matches",
    async (name) => {
      expect(readReleaseName(name, 2027).names()).toContain('某站');
      expect(said(name, 'zh')).toBe('2021年的《Dune》');
      expect(await matchName('某站', [{ name }])).toEqual([]);
    },
  );

  it.each([
    ['MP3 Collection', 'MP3 Collection'],
    ['MP3 - Collection', 'MP3 - Collection'],
    ['1080p - Dune', 'Dune'],
    ['[Dune]4K修复版', 'Dune'],
    ['[流浪地球]4K珍藏版', '流浪地球'],
    ['4K.Nature.2020.2160p', '4K Nature'],
    ['16 Bit Heroes (2015) FLAC', '16 Bit Heroes'],
    ['MP3合集 2019', 'MP3合集'],
    ['[4K]Dune.2021', 'Dune'],
    ['4K 流浪地球 2019', '流浪地球'],
    ['1080p.Dune.2021', 'Dune'],
  ])('%s, which begins like a tag, is a release of "%s"', (name, title) =>
    expect(readReleaseName(name, 2027).names()).toEqual([title]),
  );

  it.each([
    ['二零一九年的流浪地球', '[2019][流浪地球][BD-MKV/2.3G]', ['whole']],
    ['2019年的流浪地球', '流浪地球.The.Wandering.Earth.2019.1080p', ['whole']],
    ['二零一九年的流浪地求', '[2019][流浪地球][BD-MKV/2.3G]', ['clear']],
    ['twenty twenty one dune', '[2021][Dune][1080p]', ['whole']],
    ['二零二三年的流浪地球', '[2019][流浪地球][BD-MKV/2.3G]', []],
  ])('"%s", with the year first, fits %s as %j', async (spoken, name, fits) =>
    expect((await matchName(spoken, [{ name }])).map(({ fit }) => fit)).toEqual(fits),
  );

  it.each(['[Grp]4K流浪地球', '[Grp] 4K流浪地球.2019.2160p'])('%s keeps the title that its tag is joined to', (name) =>
    expect(readReleaseName(name, 2027).names()).toContain('4K流浪地球'),
  );

  it('does not give a book the name of the film', () => {
    expect(readReleaseName('Dune.epub', 2027).names()).toEqual(['Dune epub']);
    expect(said('Dune.epub', 'en')).toBe('Dune');
  });
});

it('lets other work run while it reads thousands of new names', async () => {
  await matchName('dune', []);
  const torrents = Array.from({ length: 2000 }, (_, n) => ({ name: `Film.${n}.2001.1080p` }));
  let ran = false;
  setImmediate(() => (ran = true));
  const matches = await matchName('film', torrents, { literally: true });
  expect([matches.length, ran]).toEqual([2000, true]);
});
