import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readFeed } from '../../../nodes/connectors/feeds/read.ts';
import { render } from '../../../nodes/locales/text.ts';
import { LOGIN_PAGE, releaseOf, releasesIn, rss } from '../fixtures.js';

const LINK = '<link>https://site.example/1.torrent</link>';

describe('encodings', () => {
  const GBK = ['d6d0cec4b5e7d3b0', '中文电影'];
  const BIG5 = ['a4a4a4e5b971bc76', '中文電影'];
  const UTF8 = [Buffer.from('中文电影').toString('hex'), '中文电影'];

  test.each([
    ['GBK, declared', GBK, 'gb2312'],
    ['GBK, in the header', GBK, '', 'text/xml; charset="GBK"'],
    ['GBK, undeclared', GBK, ''],
    ['GBK that claims to be UTF-8', GBK, 'utf-8', 'text/xml; charset=iso-8859-1'],
    ['Big5, declared', BIG5, 'Big5'],
    ['Big5, undeclared', BIG5, ''],
    ['Big5 that claims to be GBK', BIG5, 'gbk'],
    ['GBK that claims to be Big5', GBK.map((text) => text.repeat(3)), 'big5'],
    ['UTF-8 that claims to be GBK', UTF8, 'gbk'],
    ['UTF-8 that claims to be UTF-16', UTF8, 'utf-16'],
    ['UTF-8 with a character cut short', [`${UTF8[0]}e4b8`, '中文电影\ufffd'], 'utf-8'],
    ['Windows-1251', ['d4e8ebfcec', 'Фильм'], 'windows-1251'],
    ['Latin-1, undeclared', ['416de96c69659273', 'Amélie’s'], ''],
  ])('reads %s', async (_, [hex, title], declared, contentType) => {
    const [before, after] = rss('<title>@</title>')
      .replace('?>', declared ? ` encoding="${declared}"?>` : '?>')
      .split('@');
    const bytes = Buffer.concat([Buffer.from(before), Buffer.from(hex, 'hex'), Buffer.from(after)]);
    expect(await releasesIn(bytes, { contentType })).toMatchObject([{ title }]);
  });

  test('GBK after the byte order mark of UTF-8 is still GBK', async () => {
    const [before, after] = `\ufeff${rss('<title>@</title>')}`.split('@');
    const bytes = Buffer.concat([Buffer.from(before), Buffer.from(GBK[0], 'hex'), Buffer.from(after)]);
    expect(await releasesIn(bytes)).toMatchObject([{ title: GBK[1] }]);
  });

  test.each(['\ufeff', ''])('Unicode forms with the mark %j', async (mark) => {
    const text = mark + rss('<title>电影</title>');
    for (const bytes of [text, Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16(), gzipSync(text)])
      expect(await releasesIn(bytes)).toMatchObject([{ title: '电影' }]);
  });
});

describe('careless XML', () => {
  test('bare ampersands stay, in titles and in links', async () => {
    const item =
      '<title>A & B &amp;amp; C&#233;&eacute; &x;</title><link>https://site.example/?a=1&copy=2&#38;b=3</link>';
    expect(await releaseOf(item)).toMatchObject({
      title: 'A & B & Céé &x;',
      link: 'https://site.example/?a=1&copy=2&b=3',
    });
  });

  test('any HTML entity is read, in any letter case, and an invalid code point is dropped', async () => {
    const { title } = await releaseOf('<title>&alpha;&Eacute;&APOS;&#146;&#xd800;&#x110000;</title>');
    expect(title).toBe("αÉ'’");
  });

  test.each([
    ['a stray <', rss(`<title>A</title><description>I <3 it's</description>${LINK}`)],
    ['unclosed HTML', rss(`<title>A</title><description><p>a<br><title>b</description>${LINK}`)],
    ['HTML cut inside a tag', rss(`<title>A</title><description>a <img src</description>${LINK}`)],
    ['HTML cut inside a quote', rss(`<title>A</title><description>a <a href="http://b</description>${LINK}`)],
    ['HTML cut inside a comment', rss(`<title>A</title><description>a <!-- b</description>${LINK}`)],
    ['a control character', rss(`<title>A\x01&#0;</title>${LINK}`)],
    [
      'an item inside CDATA or a comment',
      rss(`<!-- </item> --><description><![CDATA[</item><item>]]></description><title>A</title>${LINK}`),
    ],
    ['an unclosed enclosure', rss(`<enclosure url=https://site.example/1.torrent length=1><title>A</title>`)],
    ['text around the feed', `<br><b>Warning</b>: late\n${rss(`<title>A</title>${LINK}`)}<script>x</script>`],
    ['a document type', `<!DOCTYPE rss PUBLIC "-//x" "rss.dtd">${rss(`<title>A</title>${LINK}`)}`],
  ])('%s loses nothing', async (_, feed) => {
    expect(await releasesIn(feed)).toMatchObject([{ title: 'A', link: 'https://site.example/1.torrent' }]);
  });

  test('an unclosed item ends at the next', async () => {
    expect(await releasesIn(rss('<title>A</title><item><title>B</title>'))).toMatchObject([
      { title: 'A' },
      { title: 'B' },
    ]);
  });
});

describe('what is no feed', () => {
  test.each([rss(), '<feed xmlns="http://www.w3.org/2005/Atom"/>'])(
    'a whole feed without items is an empty list',
    async (feed) => {
      expect(await releasesIn(feed)).toEqual([]);
    },
  );

  test('a login page is reported as such', async () => {
    const fault = await releasesIn(LOGIN_PAGE).catch((error) => error);
    expect(fault.code).toBe('login_page');
    expect(render(fault.text, 'zh')).toContain('登录');
  });

  test.each([
    ['web_page', '<html><body>Welcome</body></html>'],
    ['login_refused', 'invalid passkey'],
    ['indexer_error', '<error code="500" description="Request limit reached"/>'],
    ['indexer_error', '<rss><channel><error>Down</error></channel></rss>'],
    ['feed_json', '{"items": []}'],
    ['feed_empty', '\ufeff \r\n'],
    ['feed_caps', '<?xml version="1.0"?><caps><limits max="1"/></caps>'],
    ['not_a_feed', '<opml></opml>'],
    ['feed_entities', `<!DOCTYPE rss [<!ENTITY a "b">]>${rss('<title>&a;</title>')}`],
    ['feed_too_deep', rss('<a>'.repeat(100))],
    ['feed_too_many_fields', rss('<a/>'.repeat(5001))],
    ['feed_bad_gzip', gzipSync(rss()).subarray(0, 30)],
  ])('%s', async (code, body) => {
    await expect(releasesIn(body)).rejects.toMatchObject({ code });
  });

  test('a feed that is cut off anywhere is a fault', async () => {
    const feed = rss(`<title><![CDATA[A]]></title>${LINK}`, LINK).trimEnd();
    for (let length = 5; length < feed.length; length += 1)
      await expect(releasesIn(feed.slice(0, length)), `at ${length}`).rejects.toMatchObject({ code: 'feed_cut_off' });
  });
});

describe('work', () => {
  const RUNS = [
    ' ',
    '\n ',
    '<',
    '<a ',
    '<a b="',
    '</',
    '</a',
    '&',
    '&#1',
    '[',
    '1',
    '1,',
    '1 ',
    'size ',
    'seeders ',
    'a',
    '(',
    '?',
    'href="',
    '<!',
    '<![CDATA[',
    '\u0301\u0316',
  ];
  const PLACES = [
    '@',
    '<title>@</title>',
    '<description>@</description>',
    '<link>http://a/@</link>',
    '<guid>@</guid>',
    '<a b="@"/>',
    '<enclosure>@</enclosure>',
    '<size>@</size><pubDate>@</pubDate><category>@</category>',
  ];

  test.each(RUNS)('a long run of %j takes linear time wherever it stands', async (run) => {
    const text = run.repeat(200_000 / run.length);
    for (const feed of [text, ...PLACES.map((place) => rss(place.split('@').join(text)))]) {
      const before = process.cpuUsage();
      await releasesIn(feed).catch((error) => expect(error.name).toBe('Fault'));
      expect(process.cpuUsage(before).user / 1000, feed.slice(0, 90)).toBeLessThan(1500);
    }
  });

  test('the event loop runs while a long feed is read', async () => {
    const items = Array.from({ length: 10_000 }, (_, n) => `<guid>${n}</guid><title>Film ${n} [1 GB]</title>${LINK}`);
    let turns = 0;
    const timer = setInterval(() => (turns += 1), 1);
    const read = await readFeed(Buffer.from(rss(...items))).finally(() => clearInterval(timer));
    expect(new Set(read.map(({ key }) => key)).size).toBe(10_000);
    expect(turns).toBeGreaterThan(1);
  });
});
