// Holds the pack to what each release offered and answered: a later one may add to it, and nothing else.
// surface/record.js records a release. STEWARD_PACK names another built checkout to test.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { PROGRAMS } from '../../scripts/rig/daemon.ts';
import { PROJECT } from '../../scripts/rig/node-red.ts';
import { describeWith } from '../support/programs.js';
import { breaks } from './surface/compare.js';
import { observeSurface } from './surface/observe.js';
import { builtSource } from './surface/offer.js';

const SERIES_SEARCHES = ['a wish', 'yes'].map((step) => ({
  at: `POST rehearsal, ${step} / json / calls / 0 / args / categories`,
  was: ['film', 'music'],
  now: ['film', 'music', 'tv'],
}));

const withNotYet = (said, text) => ({
  at: `a family member's add, whatever quota it names / ${said}`,
  was: `[done] ${text}`,
  now: `[done not_yet] ${text}`,
});

const withOtherFiles = (was, more) => [{ at: 'quota full / result / summary', was, now: was + more }];

const noLongerPassedOn = (sentence, question) =>
  Object.entries({ typed: 'chat', spoken: 'speaker' }).map(([how, node]) => ({
    at: `${how} / ${sentence} / 0`,
    was: `(passed on to ${node} 2)`,
    now: `[refused ambiguous] ${question}`,
  }));

/** What was changed on purpose since a release, by its version and file, as `breaks` reports it. */
const CORRECTIONS = {
  '0.1.0': {
    // The family assistant also searches for series.
    'en/editor-routes.json': SERIES_SEARCHES,
    'zh/editor-routes.json': SERIES_SEARCHES,
    // It now answers "is it ready" itself, so the answer has a phrase's code.
    'en/writes.json': [withNotYet('is Orchard ready', 'Not yet, Orchard is still on its way.')],
    'zh/writes.json': [withNotYet('Orchard下好了吗', '《Orchard》还没下好，请再等一等。')],
    // "Test connection" also says whether the downloader's files can be checked (docs/files.md).
    'connection-tests.json': [
      {
        at: 'downloader / json / summary / en',
        was: 'Connected: version <version>, with 4 torrents.',
        now: 'Connected: version <version>, with 4 torrents. Node-RED sees their files.',
      },
      {
        at: 'downloader / json / summary / zh',
        was: '已连接：版本 <version>，共 4 个种子。',
        now: '已连接：版本 <version>，共 4 个种子。Node-RED 能看到它们的文件。',
      },
      ...Object.entries({
        en: [
          '"abacus" is not a known kind of downloader; choose one of qbittorrent, transmission, deluge, aria2',
          ', rtorrent',
          '.',
        ],
        zh: ['“abacus”不是已知的下载器类型，请选择 qbittorrent、transmission、deluge、aria2', '、rtorrent', ' 之一。'],
      }).map(([language, [start, added, end]]) => ({
        at: `downloader, unknown kind / json / summary / ${language}`,
        was: start + end,
        now: start + added + end,
      })),
      // The preview of a feed no longer ticks an item that was sent before.
      {
        at: 'rss-trigger / json / rows / 0 / note / en',
        was: 'No rule drops it.',
        now: 'It was taken, and now counts as seen. No rule drops it.',
      },
      {
        at: 'rss-trigger / json / rows / 0 / note / zh',
        was: '没有规则将它排除。',
        now: '已选中，此后视为已见过。没有规则将它排除。',
      },
      { at: 'rss-trigger / json / rows / 0 / taken', was: true, now: false },
    ],
    // A full quota names the other files that fill it.
    'en/refusals.json': withOtherFiles(
      'Medium (40 kB) was not added. The quota "small" is too full for this: 80 kB of 100 kB is used.',
      ' Its folder also holds 80 kB that no torrent of the quota uses: other.bin (80 kB).',
    ),
    'zh/refusals.json': withOtherFiles(
      'Medium（40 kB）未添加。配额“small”已满，放不下了：100 kB 中已用 80 kB。',
      '它的文件夹里还有 80 kB 不属于该配额的任何种子：other.bin (80 kB)。',
    ),
    // An order with an exception is understood, and asks before it acts.
    'en/sentences.json': noLongerPassedOn(
      'pause everything except Meridian',
      'I found 2: 流浪地球 and Harbour Lights. That leaves out Meridian. Shall I pause them?',
    ),
    'zh/sentences.json': noLongerPassedOn(
      '除了Meridian全部暂停',
      '找到2个：《流浪地球》、《Harbour Lights》。不包括《Meridian》。要暂停它们吗？',
    ),
    // A node that fails before it has joined its hub now says so in the hub's language too.
    'zh/bad-settings.json': [
      {
        at: 'downloader that did not start',
        was: 'pollEvery: "often" is not a duration; write it with a unit, like 30s,…',
        now: 'pollEvery：“often”不是时长，请带上单位，例如 30秒、5分钟 或 90天。',
      },
      {
        at: 'bad duration',
        was: 'after: "soon" is not a duration; write it with a unit, like 30s, 5 mi…',
        now: 'after：“soon”不是时长，请带上单位，例如 30秒、5分钟 或 90天。',
      },
      {
        at: 'unknown phrase',
        was: 'phrases is "nonsense", but must be one of ask, askWhich, started, rea…',
        now: 'phrases 为“nonsense”，但必须是 ask、askWhich、started、ready、readyMusic、have、h…',
      },
      { at: 'relative library', was: 'filmLibrary must be a full path.', now: 'filmLibrary 必须是完整路径。' },
    ],
    // A protect label now also covers its subcategories, and a standing rule may bin files. Their hints say so.
    // An action's arguments and the sort order are no longer typed, and their hints have changed with that.
    'en/editor-texts.json': [
      { at: 'formTexts', was: 'A JSON object. Left blank, they come from the message.' },
      {
        at: 'formTexts',
        was: 'How many entries a day this flow may remove without asking, keeping their files. Blank: always ask.',
      },
      // It also says what rTorrent's login is.
      {
        at: 'formTexts',
        was: "For Deluge, its web page's password; for aria2, its RPC secret. Neither has a username.",
      },
      { at: 'formTexts', was: 'Torrents with one of these are never deleted.' },
      // NexusPHP 1.8 has no token in the profile.
      { at: 'formTexts', was: 'An API token from your profile, not the passkey.' },
      { at: 'formTexts', was: 'A leading minus puts the largest first.' },
    ],
    'zh/editor-texts.json': [
      { at: 'formTexts', was: 'JSON 对象。留空则从消息中读取。' },
      { at: 'formTexts', was: '此流程每天可以不经询问移除多少个条目（保留文件）。留空表示总是询问。' },
      { at: 'formTexts', was: 'Deluge 填网页密码，aria2 填 RPC 密钥；两者都不需要用户名。' },
      { at: 'formTexts', was: '带有这些标签的种子不会被删除。' },
      // It names the roles as the list beside it does.
      { at: 'formTexts', was: '用于中枢名单之外的客户端。assistant 只能查看；operator 还能暂停、继续和添加。' },
      { at: 'formTexts', was: '在个人设置里生成的 API 令牌，不是 passkey。' },
      { at: 'formTexts', was: '前面加减号表示从大到小。' },
    ],
  },
};

/**
 * What a deletion's prompt, its page's policy and a mistake in a person's row have gained since 0.1.0. The rest of each
 * text must be as it was.
 */
const ADDED = [
  / Ann is shut out until that is put right\.$|改正之前，Ann 无法使用。$/,
  /; script-src 'sha256-[^']+'; connect-src 'self'$/,
  /<p class="">(Erasing frees|清除后可释放) \d+ k?B[.。]<\/p>/,
  /\s?(Erasing frees|清除后可释放) \d+ k?B[.。]/,
  /\n.*\/confirm <code> (except|除了) 2/,
];
const isOnlyLonger = ({ was, now }) =>
  typeof now === 'string' && ADDED.reduce((text, added) => text.replace(added, ''), now) === was;

/** A used link now shows the outcome, in place of saying that nothing was changed. */
const isUsedLink = ({ at }) => at === 'used link / status' || at === 'used link / html';

/** The page's policy names its script by a digest, which is another after any change to the script. */
const withoutDigest = (text) => text.replace(/(?<=script-src ')sha256-[^']+/, '');
const isOtherDigest = ({ at, was, now }) =>
  at.endsWith('content-security-policy') && typeof now === 'string' && withoutDigest(was) === withoutDigest(now);

const PACK = path.resolve(process.env.STEWARD_PACK ?? PROJECT);
const CODES = 'result-codes.json';

const folderOf = (version) => path.join(PROJECT, 'test/fixtures', version, 'surface');
const releases = fs.readdirSync(path.join(PROJECT, 'test/fixtures')).filter((name) => fs.existsSync(folderOf(name)));
const filesOf = (version) =>
  fs.readdirSync(folderOf(version), { recursive: true }).filter((file) => file.endsWith('.json') && file !== CODES);
const recorded = (version, file) => JSON.parse(fs.readFileSync(path.join(folderOf(version), file), 'utf8'));

describeWith([PROGRAMS.transmission, 'mosquitto'], 'what earlier releases offered', () => {
  let surface;
  beforeAll(async () => void (surface = await observeSurface(PACK)), 400_000);

  describe.each(releases)('%s', (version) => {
    it.each(filesOf(version))('still holds: %s', (file) => {
      if (surface[file] instanceof Error) throw surface[file];
      const found = breaks(recorded(version, file), surface[file]).filter(
        (change) => !isOnlyLonger(change) && !isUsedLink(change) && !isOtherDigest(change),
      );
      expect(found, JSON.stringify(found, null, 1)).toEqual(CORRECTIONS[version]?.[file] ?? []);
    });
  });
});

it.each(releases)('the build still has every result code of %s', (version) => {
  const source = builtSource(PACK);
  expect(recorded(version, CODES).filter((code) => !new RegExp(`["']${code}["']`).test(source))).toEqual([]);
});

describe('the comparison', () => {
  const was = { text: 'a', data: [{ id: 1 }, { id: 2 }], enum: ['a', 'b'], required: ['a', 'b'], lines: ['a', 'b'] };

  it.each([
    ['a new key', { more: 1 }],
    ['a new key in a member', { data: [{ id: 1, more: 1 }, { id: 2 }] }],
    ['a new choice', { enum: ['c', 'b', 'a'] }],
    ['required arguments in another order', { required: ['b', 'a'] }],
    ['a new line', { lines: ['a', 'c', 'b'] }],
  ])('allows %s', (_, change) => expect(breaks(was, { ...was, ...change })).toEqual([]));

  it.each([
    ['a changed text', { text: 'a.' }],
    ['a missing key', { text: undefined }],
    ['another type', { data: {} }],
    ['results in another order', { data: [{ id: 2 }, { id: 1 }] }],
    ['one more result', { data: [...was.data, { id: 3 }] }],
    ['a missing choice', { enum: ['a'] }],
    ['a new required argument', { required: ['a', 'b', 'c'] }],
    ['lines in another order', { lines: ['b', 'a'] }],
  ])('reports %s', (_, change) => expect(breaks(was, { ...was, ...change })).not.toEqual([]));
});
