import type { Lexicon } from '../lexicon.ts';
import { numberWordsBelow, ORDINALS } from './numbers.ts';
import { list, pattern, words } from './spelling.ts';

const FIRST_FIVE = ORDINALS.slice(0, 5);
const ARTICLE = '(?:(?:de[rnm]|die|das) )?';
const KIND = '(?:version|fassung|verfilmung|film|teil)';
/** "Der Neue" is a remark, and "Die neue Welt" a title. */
const NO_NOUN = '(?=$| (?:bitte|von|sehen|schauen|gucken|ansehen|anschauen|runter\\w*|herunter\\w*|laden|holen)\\b)';

export const lexicon: Lexicon = {
  fillers: list(`ich, mir, mich, mein, meine, meinen, wir, uns, unser, unsere, du, dir, dich, sie, er, es, ihn, man,
    der, die, das, den, dem, des, ein, eine, einen, einem, ne, nen, dieser, diese, dieses, diesen, ist, war, sind, hat,
    habe, hab, haben, hast, und, oder, aber, zu, im, am, auf, aus, ab, um, da, hier, so, mal, doch, noch, nur, auch,
    schon, jetzt, dann, denn, eben, halt, einfach, wieder, vielleicht, gern, gerne, ja, nein, nee, na, ach, äh, ähm, hm,
    also, hallo, moin, servus, gut, kann, kannst, können, könntest, könnten, würde, würdest, würden, hätte, hätten, wäre,
    was, wie, wo, dass, mag, alte, alten, neue, neuen, glaube, sag, liebe, lieber`),
  breaks: list(`film, filme, kinofilm, spielfilm, zeichentrickfilm, trickfilm, doku, dokumentation, album, lied, lieder,
    musik, platte, fassung, für, mit, von, über, weil, wenn, namens, heißt, hieß, heute, heute abend, morgen, nachher,
    später, bald, demnächst, irgendwann, am wochenende, wochenende, abend, nochmal, noch mal, noch einmal, unbedingt,
    stattdessen, eigentlich, endlich, zusammen, fernseher, fernsehen, kinder, enkel, enkelin, sohn, tochter, meine frau,
    mein mann, mama, papa, oma, opa, schatz, danke, danke schön, dankeschön, vielen dank, entschuldigung, guten morgen,
    guten abend, guten tag, auf deutsch, untertitel, untertiteln, weißt du, ich meine, ich glaube, möglich, soll gut sein`),
  cues: list(`lade, lad, laden, runter, herunter, runterladen, herunterladen, downloaden, downloade, hol, hole, holen,
    holst, besorg, besorge, besorgen, besorgst, such, suche, suchen, raussuchen, finde, finden, findest, sehen, ansehen,
    schauen, anschauen, gucken, angucken, hören, anhören, spiel, spiele, abspielen, zeig mir, gib mir, möchte, möchten,
    ich will, will ich, wir wollen, wollen wir, wollte, brauche, brauch, wünsche, wünsch, hätte gern, hätte gerne,
    hätten gern, hätten gerne, würde gern, würde gerne, lust auf, hast du, haben wir, haben sie, gibt es, gibts,
    kann ich, können wir, wie wäre es mit, wie wärs mit, bitte`),
  vetoes: list(`lösch, lösche, löschen, entferne, entfernen, abbrechen, brich, pausiere, pausieren, stopp, stoppe,
    stoppen, nicht, auf keinen fall, keine lust`),
  vagueCues: list(
    'möchte, möchten, ich will, will ich, wir wollen, wollen wir, wollte, brauche, brauch, kann ich, können wir, bitte',
  ),
  notCues: list('wir sehen uns, mal sehen, mal schauen, mal gucken'),
  reports: list(
    'gesehen, geschaut, geguckt, angesehen, angeschaut, gehört, gefallen, fand, gestern, letzte woche, ich bin, wo ist',
  ),
  chatter: list(`äh, ähm, hm, ach, na, ja, nein, nee, also, hallo, moin, servus, gut, danke, danke schön, dankeschön,
    vielen dank, entschuldigung, bitte, guten morgen, guten abend, guten tag, was, wie, und, vielleicht, du, ich, der,
    die, das, doch, mal, schatz`),

  newest: words(
    `${ARTICLE}(?:neue(?:re)?[ns]? ${KIND}|neue?ste[nrs]?|aktuellste[nrs]?|neuverfilmung)`,
    `${ARTICLE}neue(?:re)?[nrs]?${NO_NOUN}|(?:den|das) neue(?:re)?n?`,
  ),
  oldest: words(
    `${ARTICLE}(?:(?:alte|ältere)[ns]? ${KIND}|älteste[nrs]?|original)`,
    `${ARTICLE}(?:alte|ältere)[nrs]?${NO_NOUN}|den (?:alten|älteren)`,
  ),
  music: words('album|lied|lieder|musik|platte|hören|anhören'),
  part: pattern(
    String.raw`\b(?:teil|nummer|kapitel) (\d+)\b`,
    String.raw`\b${ARTICLE}(${FIRST_FIVE.join('|')})e[nr]? (?:teil|film)\b`,
    String.raw`\b(?:die )?(fortsetzung)\b`,
  ),
  ordinals: FIRST_FIVE,
  sequels: ['fortsetzung'],
  beforePart: list('teil, kapitel'),

  articles: list('der, die, das, ein, eine'),
  numbers: { ...Object.fromEntries(numberWordsBelow(100)), zwo: 2, hundert: 100, tausend: 1000 },
  rewrites: [
    ...ORDINALS.map((word, n) => [new RegExp(`\\b${word}e[nr]? staffel\\b`, 'g'), `season ${n + 1}`] as const),
    [/\bstaffel\b/g, 'season'],
    [/^(?:d(?:ie|er) )?(season \w+) von (.+)/, '$2 $1'],
    [/\bfolge\b/g, 'episode'],
  ],
  ignored: list('der, die, das, den, dem, und, teil, punkt, von'),
};
