// Says labelled sentences to a hub, and compares what it understood with their labels. Writes are recorded, not sent.
import fs from 'node:fs';
import { parseDuration, parseSize } from '../../../nodes/lib/units.ts';
import { simulate } from '../../support/simulation.js';

const NAMES = {
  earth: '流浪地球.The.Wandering.Earth.2019.1080p.BluRay',
  heat: 'Heat.1995.1080p.BluRay',
  star: 'Interstellar.2014.1080p',
  oppen: 'Oppenheimer.2023.2160p',
  ubuntu: 'ubuntu-24.04.1-desktop-amd64.iso',
  bunny: 'Big_Buck_Bunny_1080p.mp4',
  three: '三体.S01.2023.2160p',
  concubine: '霸王别姬.1993.BD1080p',
  pride: 'Pride.and.Prejudice.2005.1080p',
  blossoms: '繁花.S01.2023.2160p',
  spirited: '千与千寻.Spirited.Away.2001.1080p',
  bear: 'The.Bear.S03.1080p',
};
const HOSTS = { hdsky: 'tracker.hdsky.test', 'm-team': 'tracker.m-team.test', blutopia: 'blutopia.test' };
const SKIPPED = ['Severance.S02E01.1080p.WEB', '漫长的季节.S01E01.2160p'];
const OTHERS = 400;
const DAY = 86_400_000;

/** The intents that may answer each kind of question. */
const ANSWERED_BY = {
  speed: ['speed'],
  timeLeft: ['timeLeft', 'ready'],
  list: ['list', 'stuck', 'downloading'],
  count: ['list', 'countByState'],
  ratio: ['ratio', 'overallRatio'],
  whyNotMoving: ['whyNotMoving'],
  approvals: ['approvals'],
  diskFull: ['diskFull'],
  site: ['siteFigures'],
  feedWhy: ['feedSkipped'],
  undo: ['undo'],
  downloading: ['downloading'],
  ready: ['ready'],
  size: ['size'],
  space: ['space'],
  limits: ['limits'],
};

export const readSet = (name) =>
  fs
    .readFileSync(new URL(`sentences/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Torrents of all states, sites, sizes and ages, so that two different descriptions choose different ones. */
function fillLibrary({ client, clock }) {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const pick = (values) => values[Math.floor(random() * values.length)];
  const ago = (ms) => new Date(clock.now() - ms).toISOString();
  const put = (name) => {
    const state = pick(['seeding', 'seeding', 'downloading', 'downloading', 'paused', 'paused', 'queued', 'error']);
    const complete = state === 'seeding' || (state === 'paused' && random() < 0.5);
    const ageMs = 500 ** random() * 0.8 * DAY;
    return client.put({
      name,
      state,
      complete,
      progress: complete ? 1 : random(),
      site: pick(Object.values(HOSTS)),
      private: random() < 0.6,
      sizeBytes: Math.round(1000 ** random() * 2e8),
      ratio: 60 ** random() / 5,
      addedAt: ago(ageMs),
      completedAt: complete ? ago(ageMs * random()) : null,
      seededSeconds: complete ? Math.round(random() ** 2 * 400 * 86_400) : 0,
      downloadRate: state === 'downloading' ? Math.round(random() * 1e7) : 0,
      uploadRate: Math.round(random() * 1e6),
    });
  };
  for (let n = 0; n < OTHERS; n += 1) put(`Filler.${n}.1080p`);
  return Object.fromEntries(Object.entries(NAMES).map(([key, name]) => [key, put(name)]));
}

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const sameIds = (a, b) => same(a.toSorted(), b.toSorted());

/** `language` is the one that the hub lists for the speaker. */
export async function openScoring({ language = 'en' } = {}) {
  const people = [{ name: 'Owner', role: 'owner', identities: ['chat:1'], language }];
  const sim = await simulate({ settings: { people, protectLabels: 'keep' } });
  const ids = fillLibrary(sim);
  const { gate, features, conditions, catalogue } = sim.hub;
  conditions.lookups.set('stalled', async (listed) =>
    listed.map(({ entry }) => entry.state === 'downloading' && entry.downloadRate < 5e6),
  );
  await sim.call('torrent_list', {});
  let heard;

  const run = gate.run.bind(gate);
  gate.run = async (tool, call) => {
    heard.calls.push({ tool: tool.name, ...call.args });
    if (tool.name === 'feed_list') return { status: 'done', data: [{ name: 'series' }] };
    if (tool.name === 'feed_explain')
      return {
        status: 'done',
        data: SKIPPED.map((title) => ({ title, feed: 'series', verdict: 'dropped', rule: 'include' })),
      };
    if (catalogue.find(tool.name).effect === 'read' || (tool.name === 'speed_limit' && same(call.args, {})))
      return run(tool, call);
    heard.writes.push({ tool: tool.name, ...call.args });
    return { status: 'done', summary: '', data: [] };
  };
  for (const intent of features.intents) {
    const { answer } = intent;
    intent.answer = async (...args) => {
      const reply = await answer(...args);
      if (reply && reply.code !== 'not_found')
        Object.assign(heard, { intent: intent.name, language: args[1].language, about: reply.about ?? [] });
      return reply;
    };
  }

  async function listed({ where: { site, ...where } = {}, finished, sortBy, limit }) {
    const args = { where: { ...where, ...(site && { site: HOSTS[site] }) }, ...(sortBy && { sortBy }) };
    const midnight = new Date(sim.clock.now()).setHours(0, 0, 0, 0);
    const [from, to = Infinity] =
      { today: [midnight], yesterday: [midnight - DAY, midnight], week: [sim.clock.now() - 7 * DAY] }[finished] ?? [];
    const isInTime = ({ completedAt }) =>
      !finished || (Date.parse(completedAt) >= from && Date.parse(completedAt) < to);
    return (await sim.call('torrent_list', args)).data.filter(isInTime).slice(0, limit);
  }

  async function chosenBy(row) {
    const spared = (row.except ?? []).map((key) => ids[key]);
    const chosen = row.titles?.map((key) => ids[key]) ?? (await listed(row)).map(({ id }) => id);
    return chosen.filter((id) => !spared.includes(id));
  }

  async function isRightQuestion(row, summary) {
    if (!ANSWERED_BY[row.kind].includes(heard.intent)) return false;
    if (row.kind === 'site') return !row.site || HOSTS[row.site].endsWith(heard.calls.at(-1).site);
    if (row.kind === 'feedWhy') return !row.item || summary.toLowerCase().includes(row.item.toLowerCase());
    if (row.titles) return sameIds(heard.about, await chosenBy(row));
    if (heard.intent !== 'list') return true;
    const wanted = await chosenBy(row);
    if (row.kind === 'count' || !(row.sortBy || row.limit))
      return wanted.length === 0
        ? heard.about.length === 0
        : new RegExp(`(?<![\\d.])${wanted.length}(?!\\d)`).test(summary);
    return heard.about.length > 0 && same(heard.about, wanted.slice(0, row.limit ? 10 : heard.about.length));
  }

  async function isRightOrder(row, [write, ...more]) {
    const duration = (text) => text && parseDuration(text, 'for');
    const size = (text) => text && parseSize(text, 'size');
    if (more.length > 0 || duration(write.for) !== duration(row.for)) return false;
    if (row.kind === 'checkFeeds') return write.tool === 'rss_trigger';
    if (row.kind === 'turtle' || row.kind === 'limit')
      return same([write.turtle, size(write.down), size(write.up)], [row.turtle, size(row.down), size(row.up)]);
    if (write.tool !== (row.kind === 'keep' ? 'torrent_label' : `torrent_${row.kind}`)) return false;
    if (row.kind === 'delete' && write.deleteFiles !== (row.files ?? false)) return false;
    // Whether those that are already as wanted are sent too makes no difference.
    const states = new Map((await listed({})).map(({ id, state }) => [id, state]));
    const changes = (id) =>
      !row.all || (row.kind === 'resume' ? states.get(id) === 'paused' : states.get(id) !== 'error');
    const wanted = row.kind === 'keep' && !row.titles ? [ids.heat] : await chosenBy(row);
    return sameIds(write.ids.filter(changes), wanted.filter(changes));
  }

  /** `right`, `missed`, or `wrong` if it changed something else than was asked, or did so without asking. */
  async function score(row) {
    heard = { calls: [], writes: [] };
    await sim.say('1', row.kind === 'keep' ? 'is heat ready' : '/help');
    heard = { calls: [], writes: [] };
    const reply = await sim.say('1', row.said);
    const result = (verdict) => ({
      ...row,
      verdict,
      intent: heard.intent,
      language: heard.language,
      reply: reply?.summary,
    });
    const asksFirst = reply?.code === 'ambiguous';
    if (row.kind === 'nothing') return result(heard.writes.length > 0 || asksFirst ? 'wrong' : 'right');
    if (row.kind in ANSWERED_BY)
      return result(
        heard.writes.length > 0 ? 'wrong' : (await isRightQuestion(row, reply?.summary)) ? 'right' : 'missed',
      );
    if ((row.where || row.except) && heard.writes.length > 0) return result('wrong');
    if (asksFirst) await sim.say('1', 'yes');
    if (heard.writes.length > 0) return result((await isRightOrder(row, heard.writes)) ? 'right' : 'wrong');
    const findsNone = heard.intent === row.kind && row.where && (await chosenBy(row)).length === 0;
    return result(findsNone ? 'right' : 'missed');
  }

  return { score, close: () => sim.close() };
}
