import { expect, it } from 'vitest';
import { startArr } from '../../support/arr-stand-in.js';
import { closing } from '../../support/closing.js';
import { describeHousehold } from '../../support/household.js';
import { DAD, MUM, withFamily } from './home.js';

describeHousehold('titles that are hard to find', (home) => {
  const family = withFamily(home);
  const queries = () => family.indexer.requests.flatMap(({ q }) => q ?? []);

  async function withRadarr(titles) {
    const radarr = Object.assign(await closing(startArr('radarr')), { titles });
    await family.deploy({ nodes: [radarr.node()] });
    return radarr;
  }

  it("takes a misheard Chinese name to a release that is named only in English, by Radarr's lookup", async () => {
    const radarr = await withRadarr([{ title: 'Inception', year: 2010, alternates: ['Origen', '盗梦空间'] }]);
    family.list('Inception.1980.1080p.BluRay.x264', { listing: { seeders: 900 } });
    const film = family.list('Inception.2010.1080p.BluRay.x264');
    expect((await home.say(MUM, '幫我夏在到夢空間')).payload).toBe('您是想要《盗梦空间》（2010）吗？');
    expect(queries()).toEqual([expect.stringContaining('到梦空间'), 'Inception']);
    await home.say(MUM, '对');
    await family.hears(MUM, 'ready');
    expect(family.isIn(film, family.library, '盗梦空间 (2010)')).toBe(true);
    expect(radarr.writes()).toEqual([]);
  });

  it("reads back Radarr's own name when it hides the one that matched, and offers nothing that no indexer has", async () => {
    await withRadarr([
      { title: 'Coco', year: 2017, translations: ['寻梦环游记'] },
      { title: 'Zootopia', year: 2016, alternates: ['疯狂动物城'] },
    ]);
    family.list('Coco.2017.1080p');
    expect((await home.say(MUM, '我想看疯狂动物城')).result.code).toBe('not_found');
    expect((await home.say(MUM, '我想看寻梦环游记')).payload).toBe('您是想要《Coco》（2017）吗？');
  });

  it("takes a series' Chinese name to its English releases, by Sonarr's lookup", async () => {
    const titles = [{ title: 'Friends', year: 1994, alternates: ['老友记'] }];
    await family.deploy({ nodes: [Object.assign(await closing(startArr('sonarr')), { titles }).node()] });
    const episode = family.list('Friends.S02E01.1080p', { listing: { category: 5040 } });
    expect((await home.say(MUM, '我想看老友记第二季')).payload).toMatch(/《老友记》第 ?[2二] ?季/);
    await home.say(MUM, '对');
    await family.hears(MUM, 'ready_series');
    expect(family.isIn(episode, family.series, '老友记', 'Season 02')).toBe(true);
  });

  it('goes on without a lookup that fails, and tells the owner when nothing is found', async () => {
    const radarr = await withRadarr([]);
    radarr.override = () => [503, ''];
    family.list('Gladiator.2000.1080p');
    family.list('Up.2009.1080p');
    expect((await home.say(DAD, 'get gladiater')).payload).toContain('Gladiator (2000)');
    expect([radarr.requests.length, family.heardBy('1')]).toEqual([1, []]);
    expect((await home.say(DAD, 'Up')).payload).toContain('Up (2009)');
    expect((await home.say(DAD, 'get casablanca')).result.code).toBe('not_found');
    await family.ownerHears(/"radarr" could not look up the title: .*503/);
  });
});
