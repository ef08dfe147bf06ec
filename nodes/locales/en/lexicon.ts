import type { Lexicon } from '../lexicon.ts';

const list = (text: string): string[] => text.split(',').map((phrase) => phrase.trim());

const BELOW_TWENTY = list(`zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen`);
const TENS = list('twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety');

export const lexicon: Lexicon = {
  fillers: list(`i, im, id, ill, me, my, we, wed, us, our, you, your, he, she, they, them, it, its, is, was, are,
    be, the, a, an, to, of, and, or, on, in, at, up, that, thats, this, there, some, do, does, if,
    so, just, now, again, too, also, um, umm, uh, uhh, er, erm, hmm, oh, ah, well, ok, okay, yeah,
    yes, no, hi, hey, hello, dear, love, like, really, maybe, can, could, would, will, have, has,
    got, 1, old, new, right, then, all, think, out, what, whats`),
  breaks: list(`sometime, soon, asap, anywhere, somewhere, lovely, nice, great, instead, already, next, thing,
    thanks, thank you, cheers, for, with, by, from, starring, about, because, called, named, movie,
    movies, film, films, cartoon, album, song, songs, music, record, version, tonight, today,
    tomorrow, later, weekend, evening, tv, telly, television, kids, children, grandkids,
    grandchildren, grandson, granddaughter, son, daughter, wife, husband, dad, mum, mom, grandma,
    grandpa, you know, i mean, i think, the 1, that 1, when, sorry, actually, wondering, mind,
    possible, very much, so much, good morning, good evening, hd, subtitles, sweetheart, darling,
    honey, is good, heard`),
  cues: list(`download, down load, downloading, get, getting, find, finding, fetch, grab, watch, watching, see,
    play, put, put on, want, wants, wanted, wanna, need, add, search, look for, looking for, look up,
    listen, hear, show me, give me, bring, queue, fancy, id like, wed like, would like, id love,
    would love, do you have, have you got, do we have, have we got, is there, can i have,
    can we have, could i have, could we have, how about, what about, want to see, any chance, available, please,
    pls`),
  vetoes: list('delete, remove, erase, cancel, pause, stop, dont download, dont get, dont want, do not, get rid'),
  vagueCues: list('need, see, want, put, please, add, bring'),
  notCues: list('see you, get up, get home, get back, get well'),
  reports: list(
    'watched, saw, seen, liked, loved, hated, yesterday, last night, last week, went, going to, i am, that is, where is',
  ),
  chatter: list(`um, umm, uh, uhh, er, erm, hmm, oh, ah, well, ok, okay, yeah, yes, no, hi, hey, hello, dear, so, and,
    thanks, thank you, cheers, sorry, please, good morning, good evening, what, really, right, maybe, you, i, the, a`),

  newest: /\b(?:the )?(?:new(?:er)? (?:1|version)|newest|latest|(?:most )?recent|remake)\b|\bthe new(?:er)?\b/,
  oldest: /\b(?:the )?(?:old(?:er)? (?:1|version)|oldest|original|earlier)\b|\bthe old(?:er)?\b/,
  music: /\b(?:album|songs?|music|listen|record)\b/,
  part: /\b(?:part|number|chapter|volume) (\d+)\b|\bthe (first|second|third|fourth|fifth)\b(?: 1\b)?|\b(sequel)\b/,
  ordinals: list('first, second, third, fourth, fifth'),
  sequels: ['sequel'],
  beforePart: list('part, vol, volume, chapter, episode'),
  misheardParts: { to: 2, too: 2, tree: 3, free: 3, for: 4, fore: 4 },
  afterPart: list('please, thank, thanks, for'),

  articles: list('the, a, an'),
  abbreviations: { dr: 'doctor', mr: 'mister', mrs: 'missus', st: 'saint', vs: 'versus' },
  numbers: {
    ...Object.fromEntries(BELOW_TWENTY.map((word, n) => [word, n])),
    ...Object.fromEntries(TENS.map((word, n) => [word, 20 + 10 * n])),
    hundred: 100,
    thousand: 1000,
  },
  numberJoiners: ['and'],
  rewrites: [[/\boh\b/g, '0']],
  ignored: list('the, a, an, and, part, point, dot, from'),
};
