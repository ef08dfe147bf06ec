// Model-labelled release names, one a line: "S1 E2,3 | name". "S1-3" is a range, "D…" a date, and "-" no numbering.
import fs from 'node:fs';

function numbersIn(list) {
  if (list === undefined) return [];
  const [from, to] = list.split('-').map(Number);
  return to === undefined ? list.split(',').map(Number) : Array.from({ length: to - from + 1 }, (_, n) => from + n);
}

export function labelledNames(set) {
  const lines = fs
    .readFileSync(new URL(`${set}.txt`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n');
  return lines.map((line) => {
    const [, label, name] = /^(.*?) \| (.*)$/.exec(line);
    const part = (letter) => new RegExp(`${letter}(\\S+)`).exec(label)?.[1];
    return { name, seasons: numbersIn(part('S')), episodes: numbersIn(part('E')), airDate: part('D') };
  });
}
