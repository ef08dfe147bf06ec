import { describe, expect, it } from 'vitest';
import { readRules } from '../../../nodes/features/feeds/rules.ts';
import { HOUR, MINUTE } from '../../../nodes/lib/units.ts';
import { item, withFeeds, withQuota } from './with-feeds.js';

const ROOMY = withQuota(3000, 1e6);
const following = (filters, test, more = {}) =>
  withFeeds({ a: { filters: { once: 'episode', ...filters } }, ...more }, test, ROOMY);

/** Each story's names are published one a poll. Those that begin with + are taken. */
const EPISODES = {
  'groups, qualities and spellings': [
    '+The.Long.Road.S01E01.720p.HDTV.x264-AAA',
    'The Long Road S01E01 Pilot 1080p WEB-DL DDP5.1 H.264-BBB',
    'long_road_1x01_480p',
    'The.Long.Road.2024.S01E01.2160p.WEB-CCC',
    'The.Long.Road.S01E01.PROPER.720p.HDTV-AAA',
    '+The.Long.Road.S02E01.720p',
    '+The.Long.Road.Home.S01E01.720p',
    '+Salt & Iron S01E01 720p',
    'Salt.and.Iron.S01E01.1080p',
  ],
  'series of one name': [
    '+Doctor.Who.2005.S01E01.720p',
    '+Doctor.Who.2023.S01E01.720p',
    '+The.Office.US.S01E01',
    '+The.Office.UK.S01E01',
  ],
  'double episodes': [
    '+Show.S01E01E02.720p',
    'Show.S01E02.1080p',
    '+Show.S01E03.720p',
    'Show.S01E02-E03.1080p',
    '+Show.S01E03E04.720p',
    'Show.S01E04.720p',
  ],
  'a pack, then its episodes': [
    '+Show.S01.1080p.WEB',
    'Show.S01E07.720p',
    'Show Season 1 Complete 720p',
    '+Show.S02E01.720p',
  ],
  'episodes, then their pack': [
    '+Show.S01E01.720p',
    '+Show.S01E02.720p',
    'Show.S01.1080p',
    '+Show.S02E03.720p',
    '+Show.S02.1080p',
    'Show.S01-S02.720p',
    '+Show.S01-S03.720p',
  ],
  'dated shows': [
    '+Late.Talk.2024.03.15.Guest.720p',
    'Late Talk 2024-03-15 1080p WEB',
    '+Late.Talk.2024.03.16.720p',
    '+快乐周末 第20240315期上 1080p',
    '+快乐周末 第20240315期下 1080p',
    '快乐周末 第20240315期下 4K',
  ],
  'absolute numbers': [
    '+[Subs] Sea Tale - 1071 (1080p) [ABCD1234].mkv',
    '[Other] Sea Tale - 1071 [720p]',
    'Sea Tale 1071 1080p',
    '+[Subs] Sea Tale - 1072 (1080p)',
    '+Sea.Tale.S01.1080p',
    '+[Subs] Sea Tale - 1073 (1080p)',
  ],
  'Chinese numbering': [
    '+漫长的季节 第3集 1080p',
    '漫長的季節 第三集 4K',
    '漫长的季节.The.Long.Season.S01E03.2160p',
    '+漫长的季节 第二季 第3集',
    '漫长的季节2 第03集 720p',
    '+漫长的季节 全12集 1080p',
    '漫长的季节 第12集 1080p',
  ],
  'what has no numbering': ['+Making of the Show 720p', '+Making of the Show 1080p'],
};
const FILMS = [
  '+Dune.2021.720p.WEB-A',
  'Dune (2021) 2160p BluRay-B',
  '+Dune.1984.1080p',
  '+Dune.Part.Two.2024.1080p',
  '+流浪地球.The.Wandering.Earth.2019.1080p',
  '流浪地球 2019 4K',
  'The.Wandering.Earth.2019.720p',
  '+流浪地球2.2023.1080p',
];
const PROPERS = [
  '+Show.S01E01.1080p-A',
  'Show.S01E01.PROPER.720p-B',
  'Show.S01E01.A.Proper.Job.1080p-C',
  '+Show.S01E01.REPACK.1080p-A',
  'Show.S01E01.PROPER.1080p-D',
  '+[Subs] Tale - 05 (1080p)',
  '+[Subs] Tale - 05v2 (1080p)',
  '[Subs] Tale - 05v3 (1080p)',
];

const tell = (filters, story) =>
  following(filters, async ({ site, poll }) => {
    const happened = [];
    for (const title of story.map((line) => line.replace(/^\+/, ''))) {
      site.items.a.push({ title });
      happened.push(`${(await poll()).map((sent) => (sent === title ? '+' : sent)).join('')}${title}`);
    }
    expect(happened).toEqual(story);
  });

describe('a feed that follows a series', () => {
  it.each(Object.entries(EPISODES))('counts %s', (_, story) => tell({}, story));
  it('takes each film once', () => tell({ once: 'film' }, FILMS));
  it('takes one proper that is no worse', () => tell({ propers: true }, PROPERS));

  it("takes the best that one poll lists, once across kills and the hub's feeds", () =>
    following(
      { prefer: '1080p web, 1080, 4k' },
      async ({ sim, site, poll, add }) => {
        site.items.a.push(
          ...['E01.2160p', 'E01.1080p.HDTV', 'E01.1080p.WEB', 'E02.480p', 'E02.UHD'].map((end) =>
            item(`Show.S01${end}`),
          ),
        );
        expect(await poll(add)).toEqual(['Show.S01E01.1080p.WEB', 'Show.S01E02.UHD']);
        await sim.crash();
        site.items.a.push(item('Show.S01E03.720p-A'));
        site.items.b.push(item('Show.S01E01.720p-B'), item('Show.S01E03.720p-B'));
        expect(await poll(add)).toEqual([expect.stringContaining('E03')]);
        const { summary } = await sim.say('1', '/rss why E01.720p-B');
        expect(summary).toBe('Show.S01E01.720p-B: Another release of this episode is taken: Show.S01E01.1080p.WEB.');
      },
      { b: { filters: { once: 'episode' } } },
    ));

  it('takes an episode that a feed was still to add when it was removed', async () => {
    const feeds = { a: { filters: { once: 'episode' } }, b: { filters: { once: 'episode' } } };
    await withFeeds(feeds, async ({ sim, site, poll, add }) => {
      site.items.a.push(item('Show.S01E01-A', 3000), item('Show.S01E02-A', 3000));
      await poll(add);
      site.items.b.push(item('Show.S01E01-B'), item('Show.S01E02-B'));
      expect(await poll(add)).toEqual(['Show.S01E02-A']);
      delete feeds.a;
      await sim.deploy();
      expect(await poll(add)).toEqual(['Show.S01E02-B']);
    });
  });

  it('counts what was added before it began to follow', async () => {
    const a = {};
    await withFeeds({ a }, async ({ sim, site, poll, add }) => {
      site.items.a.push(item('Show.S01E01.720p'), item('Show.S01E01.480p'));
      expect(await poll(add)).toHaveLength(2);
      a.filters = { once: 'episode' };
      await sim.deploy();
      site.items.a.push(item('Show.S01E01.1080p'), item('Show.S01E02.1080p'));
      expect(await poll()).toEqual(['Show.S01E02.1080p']);
    });
  });

  it('lets a lesser release wait for the best, also after a kill and when it is no longer listed', () =>
    following({ prefer: '1080p, 720p', waitFor: '6h' }, async ({ sim, site, poll, add, names }) => {
      site.items.a.push(item('Show.S01E01.720p'), item('Show.S01E02.480p'));
      expect(await poll(add)).toEqual([]);
      expect((await sim.say('1', 'why was show skipped')).summary).toContain('waits for a better release');
      await sim.crash(5 * HOUR);
      site.items.a = [item('Show.S01E01.1080p'), item('Show.S01E02.720p')];
      expect(await poll(add)).toEqual(['Show.S01E01.1080p']);
      site.items.a = [];
      await sim.crash(HOUR);
      await poll(add);
      expect([names(), await poll(add)]).toEqual([['Show.S01E01.1080p', 'Show.S01E02.720p'], []]);
    }));

  it('takes another release when the best has a dead link or is too big', () =>
    following({ prefer: '2160p, 1080p' }, async ({ site, poll, add, names }) => {
      site.items.a.push(item('Show.S01E01.720p'), { title: 'Show.S01E01.1080p' }, item('Show.S01E01.2160p', 9000));
      const sent = [await poll(add), await poll(add), await poll(add), await poll(add)];
      expect(sent).toEqual([['Show.S01E01.2160p'], ['Show.S01E01.1080p'], ['Show.S01E01.720p'], []]);
      expect(names()).toEqual(['Show.S01E01.720p']);
    }));

  it.each([
    ['is removed as dead', {}, true],
    ['stays in error', { state: 'error' }, true],
    ['is removed when finished', { complete: true, progress: 1, state: 'seeding' }, false],
    ['is cancelled while it gets data', { downloadRate: 5000 }, false],
  ])('when a download %s, a spare comes only if it died', (_, fields, comes) =>
    following({ prefer: '1080p' }, async ({ sim, site, poll, add, torrent, look }) => {
      site.items.a.push(item('Show.S01E01.720p'), item('Show.S01E01.1080p'));
      await poll(add);
      site.items.a = [];
      await sim.crash();
      const { id } = Object.assign(torrent('Show.S01E01.1080p'), fields);
      await look(11 * MINUTE);
      expect(await poll(add)).toEqual([]);
      if (fields.state !== 'error') sim.client.torrents.delete(id);
      await look();
      expect([await poll(add), await poll(add)]).toEqual([comes ? ['Show.S01E01.720p'] : [], []]);
    }),
  );

  it('takes a pack again that has grown under the same guid and title', () =>
    following({}, async ({ site, poll }) => {
      for (const hash of ['a', 'b', 'c']) {
        site.items.a = [{ title: 'Show.S01.1080p', attrs: { infohash: hash.repeat(40) } }];
        expect([await poll(), await poll()]).toEqual([['Show.S01.1080p'], []]);
      }
    }));

  it.each([
    [{ once: 'season' }, /once.*item, episode, film/],
    [{ prefer: '1080p' }, /prefer.*only when/],
    [{ once: 'film', waitFor: '1h' }, /waitFor.*needs "prefer"/],
    [{ minFreeTime: 'soon' }, /minFreeTime/],
  ])('refuses the settings %j', (settings, error) => expect(() => readRules(settings)).toThrow(error));
});

describe('minFreeTime', () => {
  it('drops what is free too briefly, and pauses what is unfinished at the end, once', () =>
    withFeeds({ a: { filters: { minFreeTime: '2h' } } }, async ({ sim, site, poll, add, torrent, look, told }) => {
      const free = (title, ms) => ({
        ...item(title),
        attrs: { downloadvolumefactor: 0, freeleechuntil: new Date(sim.clock.now() + ms).toISOString() },
      });
      site.items.a.push(free('brief', HOUR), free('slow', 3 * HOUR), free('quick', 3 * HOUR), item('no end'));
      expect(await poll(add)).toEqual(['slow', 'quick', 'no end']);
      expect((await sim.call('feed_explain', { title: 'brief' })).data[0].rule).toBe('minFreeTime');
      Object.assign(torrent('quick'), { complete: true, state: 'seeding' });
      await sim.crash();
      await look(2.9 * HOUR);
      expect(told()).toEqual([]);
      await sim.clock.advance(0.2 * HOUR);
      expect(['slow', 'quick', 'no end'].filter((name) => torrent(name).state === 'paused')).toEqual(['slow']);
      expect(told()).toEqual([expect.stringMatching(/free-leech of slow.*It is paused/)]);
      await sim.call('torrent_resume', { ids: [torrent('slow').id] });
      await look(HOUR);
      await look();
      expect([torrent('slow').state, told()]).toEqual(['downloading', []]);
    }));
});
