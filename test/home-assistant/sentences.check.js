// The sentences of the two examples, against Home Assistant's own matcher and built-in sentences. No server runs.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { readFamilyReply, readReply } from '../../nodes/core/dialogue/replies.ts';
import { isAgreement, replySentences } from '../../nodes/core/dialogue/sentences.ts';
import { readRequestTalk, readSeasonAnswer, readSeriesWords } from '../../nodes/features/family/wording.ts';
import { loadTitleMatcher } from '../../nodes/media/title-matcher.ts';
import { installHomeAssistant } from '../../scripts/rig/home-assistant.ts';
import { PROJECT } from '../../scripts/rig/node-red.ts';
import { openScoring, readSet } from '../doors/voice/scoring.js';

const PYTHON = path.join(await installHomeAssistant('core'), 'bin/python');

function hassil(job, input) {
  const script = path.join(import.meta.dirname, 'sentences.py');
  return JSON.parse(execFileSync(PYTHON, ['-P', script, job], { input: JSON.stringify(input), maxBuffer: 1e8 }));
}

const read = (name) =>
  parse(fs.readFileSync(path.join(PROJECT, 'examples/home-assistant', name), 'utf8'), { logLevel: 'error' });
const VOICE = read('voice.yaml').blueprint.input.sentences.default;
const FAMILY = read('family-request.yaml')[0].use_blueprint.input.sentences;

const isChinese = (text) => /\p{sc=Han}/u.test(text);
/** Each slot's values, from a list with commas. */
const slots = (lists) => Object.fromEntries(Object.entries(lists).map(([slot, list]) => [slot, list.split(', ')]));

function takenBy(templates, sentences) {
  const matches = hassil('match', { templates, sentences });
  return sentences.flatMap((sentence, n) => (matches[n] ? { sentence, template: matches[n] } : []));
}

const HOME = {
  en: slots({
    name: 'kitchen light, TV, speaker, front door, fan, dishwasher, bird feeder, shopping list, chores, Anna, movie mode, router download speed, attic turtle mode',
    area: 'kitchen, living room, office, downstairs hall',
    floor: 'first floor, upstairs',
    zone: 'home, work, school',
    shopping_list_item: 'milk, bird feed, sunflower seeds, nail files, everything, the second one',
    todo_list_item: 'call the bank, back up the files, download the tickets, seeding the lawn',
    timer_name: 'pizza, tea, laundry',
    timer_command: 'turn off the lights, pause the TV',
    search_query: 'the Beatles, Friends season two, the next season, Ready Player One, Ninja Turtles, my downloads',
    message: 'dinner is ready, the download has finished',
  }),
  de: slots({
    name: 'Küchenlicht, Fernseher, Lautsprecher, Haustür, Ventilator, Einkaufsliste, Anna',
    area: 'Küche, Wohnzimmer',
    floor: 'Erdgeschoss',
    zone: 'Zuhause, Arbeit',
    shopping_list_item: 'Milch, alles',
    todo_list_item: 'Bank anrufen',
    timer_name: 'Pizza, Tee',
    timer_command: 'Licht aus',
    search_query: 'die Beatles, Dark Staffel zwei',
    message: 'Essen ist fertig',
  }),
  'zh-CN': slots({
    name: '客厅灯, 电视, 音箱, 前门, 风扇, 洗衣机, 购物清单, 待办事项, 任务清单, 小明, 观影模式, 路由器下载速度, 阁楼乌龟模式',
    area: '厨房, 客厅, 书房',
    floor: '一楼, 楼上',
    zone: '家, 公司, 学校',
    shopping_list_item: '牛奶, 种子, 番茄种子, 硬盘, 文件夹',
    todo_list_item: '交电费, 所有任务, 取消订阅, 整理文件',
    timer_name: '煮蛋, 泡茶, 洗衣服',
    timer_command: '关灯, 暂停电视',
    message: '吃饭了, 电影下好了',
  }),
};

describe("Home Assistant's own sentences", () => {
  it.each([
    ['en', 'delete {name}'],
    ['zh-CN', '删除{name}'],
  ])('in %s are taken by neither example, though by "%s"', (language, tooWide) => {
    const sentences = hassil('sample_built_in', { language, words: HOME[language], each: 30 });
    expect(takenBy([tooWide], sentences)).not.toEqual([]);
    expect(takenBy([...VOICE, ...FAMILY], sentences)).toEqual([]);
  });
});

const DOWNLOADS = {
  en: slots({
    anything: 'pause heat, delete heat',
    name: 'heat, big buck bunny',
    rank: 'biggest, three oldest',
    kind: 'stuck, HDSky, private',
    which: 'everything, the private ones',
    state: 'seeding, paused',
    bound: 'bigger than 20 gigs, from HDSky, older than a month',
    number: 'five, 20',
    seeded: 'ninety days',
    item: 'Severance',
    site: 'HDSky',
    time: 'two hours, a while',
    rate: 'two megabytes, 500 kilobytes a second for an hour',
  }),
  zh: slots({
    anything: '暂停流浪地球, 删除流浪地球',
    name: '流浪地球, Oppenheimer',
    rank: '最大, 最新',
    which: '卡住的, HDSky 里超过20G的',
    item: '漫长的季节',
    count: '两, 20',
    time: '两个小时, 半小时',
    rate: '两兆, 500K',
  }),
};

/** The others name one word and take whatever stands around it. */
const WHOLE = VOICE.filter((template) => !template.includes('{before}'));

const isReply = (said) => isAgreement(said, 'pause') || replySentences(said).some((each) => readReply(each, 'strict'));

describe('the voice blueprint', () => {
  let scoring;
  beforeAll(async () => (scoring = await openScoring()));
  afterAll(() => scoring.close());

  it('sends what the pack understands, alone or as a reply', async () => {
    const sentences = Object.entries(DOWNLOADS).flatMap(([language, words]) => {
      const templates = WHOLE.filter((template) => isChinese(template) === (language === 'zh'));
      return hassil('sample_templates', { templates, words, each: 8 });
    });
    const arrived = takenBy(VOICE, sentences).map(({ sentence }) => sentence);
    expect.soft(sentences.filter((sentence) => !arrived.includes(sentence))).toEqual([]);
    const missed = [];
    for (const said of sentences) {
      const { intent } = await scoring.score({ said, kind: 'nothing' });
      if (!intent && !isReply(said)) missed.push(said);
    }
    expect(missed).toEqual([]);
  });

  it('takes the examples in the manual', () => {
    const [, table] = /## Voice\n[^|]+((?:\|.*\n)+)/.exec(
      fs.readFileSync(path.join(PROJECT, 'docs/home-assistant.md'), 'utf8'),
    );
    const sentences = table
      .split('\n')
      .slice(2)
      .flatMap((row) => row.split(/[|;；]/).map((cell) => cell.trim()))
      .filter(Boolean);
    expect(sentences.length).toBeGreaterThan(10);
    expect(takenBy(VOICE, sentences).map(({ sentence }) => sentence)).toEqual(sentences);
  });

  it('still takes what 0.1.0 took, but for a bare deletion', () => {
    const sentences = `Delete the Sintel download.; delete sintel with its files; delete the sintel torrent;
      steward, delete sintel; resume the sintel download; stop downloading sintel; pause all my torrents;
      What's downloading?; is Sintel ready yet; how much disk space is left; the last one; are any downloads stuck;
      删除流浪地球的下载; 把流浪地球的下载删掉; 管家，删除流浪地球; 暂停下载流浪地球; 继续下载; 恢复全部; 在下啥;
      流浪地球下好了吗？; 有没有卡住的; 硬盘还剩多少空间; 暂停所有任务; 第二个`.split(/;\s+/);
    expect(takenBy(VOICE, sentences).map(({ sentence }) => sentence)).toEqual(sentences);
  });

  it('takes a part of the held-out requests as they are, and all after "steward"', () => {
    const sentences = readSet('held-out').flatMap(({ kind, said }) => (kind === 'nothing' ? [] : said));
    const taken = takenBy(VOICE, sentences);
    console.log(`${taken.length} of ${sentences.length} held-out requests need no prefix`);
    expect(taken.length / sentences.length).toBeGreaterThan(0.25);
    const prefixed = sentences.map((said) => (isChinese(said) ? `管家，${said}` : `Steward, ${said}`));
    expect(takenBy(VOICE, prefixed)).toHaveLength(sentences.length);
  });
});

it("the family's example sends cancellings, seasons and replies that the assistant reads", async () => {
  const matcher = await loadTitleMatcher();
  // Wishes are tried in family.check.js.
  const templates = FAMILY.filter((template) => !/anything|get me|to watch|我想看/.test(template));
  const sentences = hassil('sample_templates', { templates, words: { title: ['Heat'], season: ['2'] }, each: 20 });
  const isRead = (said) =>
    [readRequestTalk, readFamilyReply, readSeriesWords, readSeasonAnswer].some((reader) => reader(matcher, said));
  expect(takenBy(FAMILY, sentences)).toHaveLength(sentences.length);
  expect(sentences.filter((said) => !isRead(said))).toEqual([]);
});

describe('the German examples', () => {
  const voice = read('voice.de.yaml').blueprint.input.sentences.default;
  const family = read('family-request.de.yaml')[0].use_blueprint.input.sentences;

  it("take none of Home Assistant's own sentences", () => {
    const sentences = hassil('sample_built_in', { language: 'de', words: HOME.de, each: 30 });
    expect(takenBy(['lösche {name}'], sentences)).not.toEqual([]);
    expect(takenBy([...voice, ...family], sentences)).toEqual([]);
  });

  it('send what the pack understands, alone or as a reply', async () => {
    const scoring = await openScoring({ language: 'de' });
    onTestFinished(() => scoring.close());
    const words = slots({
      anything: 'pausiere heat',
      name: 'heat',
      item: 'Severance',
      time: 'zwei Stunden',
      rate: '2 MB',
    });
    const templates = voice.filter((template) => !template.includes('{before}'));
    const missed = [];
    for (const said of hassil('sample_templates', { templates, words, each: 8 })) {
      const { intent } = await scoring.score({ said, kind: 'nothing' });
      if (!intent && !isReply(said)) missed.push(said);
    }
    expect(missed).toEqual([]);
  });

  it('send cancellings, seasons and replies that the family assistant reads', async () => {
    const matcher = await loadTitleMatcher('de');
    const templates = family.filter((template) => !/anything|\(lade|möchte/.test(template));
    const sentences = hassil('sample_templates', { templates, words: { title: ['Heat'], season: ['2'] }, each: 20 });
    const readers = [readRequestTalk, readFamilyReply, readSeriesWords, readSeasonAnswer];
    expect(sentences.filter((said) => !readers.some((reader) => reader(matcher, said)))).toEqual([]);
  });
});
