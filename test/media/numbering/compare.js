// Scores the reading of seasons and episodes beside other parsers:
//   node test/media/numbering/compare.js <folder with the parsers installed> <tuning|held-out> [--misses]
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { readRelease } from '../../../nodes/media/titles.ts';
import { labelledNames } from './labels.js';

const [folder, set, showMisses] = process.argv.slice(2);
// A package is found from the file that imports it.
const loader = path.resolve(folder, 'load.mjs');
fs.writeFileSync(loader, 'export const load = (name) => import(name);');
const { load } = await import(pathToFileURL(loader));
const [viren, plain, ctrl] = await Promise.all(
  ['@viren070/parse-torrent-title', 'parse-torrent-title', '@ctrl/video-filename-parser'].map(load),
);

const PARSERS = {
  'this pack': (title) => readRelease({ title }, Date.now()).release,
  '@viren070/parse-torrent-title': (name) => viren.parseTorrentTitle(name),
  'parse-torrent-title'(name) {
    const { season = [], seasons = season, episode = [], episodes = episode } = plain.default.parse(name);
    return { seasons: [seasons].flat(), episodes: [episodes].flat() };
  },
  '@ctrl/video-filename-parser'(name) {
    const { seasons, episodeNumbers } = ctrl.filenameParse(name, true);
    return { seasons, episodes: episodeNumbers };
  },
};

/** Season 1 is accepted for episodes that name no season, since some parsers assume it. */
function isRight(label, { seasons = [], episodes = [] }) {
  const assumesFirst = label.seasons.length === 0 && label.episodes.length > 0 && String(seasons) === '1';
  return String(episodes) === String(label.episodes) && (assumesFirst || String(seasons) === String(label.seasons));
}

const names = labelledNames(set);
const withoutHan = names.filter(({ name }) => !/\p{Script=Han}/u.test(name));
for (const [parser, parse] of Object.entries(PARSERS)) {
  const misses = new Set(names.filter((label) => !isRight(label, parse(label.name))));
  const score = (some) => `${some.filter((label) => !misses.has(label)).length} of ${some.length}`;
  console.log(`${parser}: ${score(names)}; without Han characters ${score(withoutHan)}`);
  if (showMisses && parser === 'this pack') for (const { name } of misses) console.log(`  ${name}`);
}
