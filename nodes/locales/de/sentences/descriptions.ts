import { oneOf, type DescriptionPart } from '../../grammar.ts';
import { E, imperative } from './common.ts';

export const DESCRIPTION_RULES = {
  over: '[von] (über|oberhalb [von]|ab|mindestens|wenigstens|(mehr|größer|höher|länger|besser) als|größer)',
  under:
    '[von] (unter|unterhalb [von]|höchstens|maximal|bis [zu]|nicht mehr als|(weniger|kleiner|niedriger|kürzer|schlechter) als|kleiner)',
  orMore: '(oder|und) (mehr|größer|höher|länger|darüber|drüber)|aufwärts',
  orLess: '(oder|und) (weniger|kleiner|niedriger|darunter|drunter)',
  ratio: '[eine[r|m]|ein|<the>|deren] ([share]ratio[s]|[upload]verhältnis)',
  not: '[noch] nicht [mehr|ganz]',
  finished: `(fertig|abgeschlossen|beendet|vollständig|fertiggestellt)${E} [geworden]|[fertig|komplett|vollständig] (herunter|runter)geladen${E}|[fertig] geladen${E}`,
  seeded: `geseedet${E}|seede(t|n)|seedzeit`,
  added: `(hinzugefügt|dazugekommen|hinzugekommen|eingereiht)${E}`,
  lately: '[in|innerhalb|aus|während] (den|der|dem) (letzte[n]|vergangenen)|im letzten|innerhalb [von]',
  stuck: oneOf(`
    häng(t|en) [fest], hängend${E}, festhäng(t|en), festhängend${E}, hängengeblieben${E}, steck(t|en) fest, feststeck(t|en)
    feststeckend${E}, steckengeblieben${E}, stock(t|en), stockend${E}, festgefahren${E}, klemm(t|en), <not> (voran|weiter)(kommt|kommen|geht|gehen)
    (kommt|kommen|geht|gehen) <not> (voran|weiter)`),
};

export const period = {
  '[seit] heute [morgen|früh|mittag|abend]': { fromDay: 0 },
  gestern: { fromDay: 1, toDay: 0 },
  'seit gestern': { fromDay: 1 },
  '(letzte|heute|über) nacht': { fromDay: 0.25 },
  '[in] diese[r] woche|<lately> (woche|tage[n])|kürzlich|in letzter zeit': { within: '7d' },
  '[in] diese(n|m) monat|<lately> monat': { within: '30d' },
  '<lately> stunde': { within: '1h' },
  '<lately> {duration}': { within: '{duration}' },
};

const where = (conditions: NonNullable<DescriptionPart['where']>): DescriptionPart => ({ where: conditions });
const extreme = (sortBy: string, conditions = {}): DescriptionPart => ({ sortBy, isExtreme: true, where: conditions });

const ratioBound = (side: string, suffix: string): string =>
  `<ratio> [ist|liegt] ${side} {number} [liegt|liegen]|${side} <ratio> [von] {number}|${side} {number} ratio|<ratio> [von] {number} ${suffix}`;
const sizeBound = (side: string, suffix: string): string =>
  `[[einer] größe] (${side} {size}|{size} ${suffix}) [groß${E}]`;
const seedBound = (side: string, suffix: string): string =>
  `[seit] (${side} {duration}|{duration} ${suffix}) [lang] <seeded>|<seeded> [schon] [seit|von] ${side} {duration}`;

const NOUNS_AND_GLUE: Record<string, DescriptionPart> = {
  [oneOf(`
    <the>, des, alle[n], sämtliche, jede[n|r], diese, ein[e|en|er], was, ist, sind, war[en], hat, hab[e|en], hast, wird, werden
    wurde[n], worden, gibt, gibts, es, ich, wir, du, mir, uns, mit, von, vom, aus, auf, bei, in, im, davon, denen, noch, schon
    bereits, gerade, grad, jetzt, aktuell, momentan, zurzeit, im moment, bisher, insgesamt, denn, eigentlich, so, mal, bitte, doch
    auch, da, hier, <box>, etwa, ungefähr, äh, ähm, ganzen, liegen, liegt, stehen, steht`)]: {},
  'ding|film|download|etwas|irgendwas|irgendetwas': { noun: 'one' },
  'alles|allem|sachen|dinge|filme[n]|zeug': { noun: 'many' },
  torrent: { noun: 'one', isOwnNoun: true },
  'torrents|downloads|übertragungen': { noun: 'many', isOwnNoun: true },
  'und|aber': { joins: 'and' },
  'oder|und (die|alle|alles)': { joins: 'or' },
  [oneOf(`
    was, welche[r|s|n], was für, gibt es, gibts, irgendwas, ${imperative('zeig', 'nenn', 'sortier', 'ordn')}, liste[n sie], lies, gib
    [eine] (liste|übersicht) [der|aller|meiner], auflisten, anzeigen, zeigen, nennen, sortieren, vorlesen`)]: {
    asks: 'which',
  },
  // The particles of "zeig … an" and "lies … vor".
  'an|vor': { asks: 'which' },
  'wieviel[e]|zähl[e]|[die] (anzahl|zahl) [der|an|meiner]': { asks: 'howMany' },
  '(die|den|meine[n]|alle) {number}': { count: '{number}' },
  '[top] {number}': { limit: '{number}' },
};

const STATES: Record<string, DescriptionPart> = {
  [`seede(t|n)|seedend${E}|(am|beim) seeden|geseedet (wird|werden)|hochlädt|hochladen|im upload`]: where({
    state: ['seeding'],
  }),
  [`[herunter|runter](lädt|laden|ladend${E})|(lädt|laden) (herunter|runter)|[herunter|runter]geladen (wird|werden)|(wird|werden) <now>* [herunter|runter]geladen|im download`]:
    where({ state: ['downloading', 'metadata'] }),
  [`aktiv${E}|laufend${E}|läuft|laufen`]: where({ state: ['downloading', 'metadata', 'seeding'] }),
  [`(pausiert|angehalten|gestoppt)${E}|auf pause`]: where({ state: ['paused'] }),
  [`wartend${E}|warte(t|n)|in der warteschlange`]: where({ state: ['queued'] }),
  [`(fehlerhaft|fehlgeschlagen|kaputt|defekt)${E}|fehler[n]|fehlermeldung`]: where({ state: ['error'] }),
  'geprüft (wird|werden)|(wird|werden) <now>* geprüft': where({ state: ['checking'] }),
  '<not> seede(t|n)|seede(t|n) <not>': where({ not: { state: ['seeding'] } }),
  [`<not> pausiert${E}`]: where({ not: { state: ['paused'] } }),
  '<stuck>': where({ stalled: true }),
  '<finished>|angekommen': where({ complete: true }),
  [`<not> <finished>|(unfertig|unvollständig|halbfertig)${E}`]: where({ complete: false }),
  [`privat${E} [tracker[n]|seiten]`]: where({ private: true }),
  [`öffentlich${E} [tracker[n]|seiten]`]: where({ private: false }),
  [`(unregistriert|nicht [mehr] registriert)${E}`]: where({ unregistered: true }),
  '(ohne|keine[n]|null) (seeder|seeds)': where({ maxSeeders: 0 }),
  '[tracker] {site}': where({ site: '{site}' }),
  'nicht (von|auf|bei) {site}': where({ not: { site: '{site}' } }),
  '(label|etikett|kategorie|schlagwort) {label}|als {label} markiert[e|en]': where({ label: '{label}' }),
};

const BOUNDS: Record<string, DescriptionPart> = {
  [`${ratioBound('<over>', '<orMore>')}|<ratio> [von] {number} erreicht`]: where({ minRatio: '{number}' }),
  [ratioBound('<under>', '<orLess>')]: where({ maxRatio: '{number}' }),
  '<ratio> zwischen {number:low} und {number}': where({ minRatio: '{low}', maxRatio: '{number}' }),
  [sizeBound('<over>', '<orMore>')]: where({ minSize: '{size}' }),
  [sizeBound('<under>', '<orLess>')]: where({ maxSize: '{size}' }),
  'zwischen {size:low} und {size}': where({ minSize: '{low}', maxSize: '{size}' }),
  [seedBound('[<over>]', '<orMore>')]: where({ minSeedTime: '{duration}' }),
  [seedBound('<under>', '<orLess>')]: where({ not: { minSeedTime: '{duration}' } }),
  [`älter als {duration}|[<over>] {duration} alt${E}|vor <over> {duration} <added>|seit [<over>] {duration} (da|rumliegen|herumliegen)`]:
    where({ minAge: '{duration}' }),
  [`(neuer|jünger) als {duration}|<under> {duration} alt${E}|vor <under> {duration} <added>`]: where({
    maxAge: '{duration}',
  }),
  'seit [<over>] {duration} (lädt|laden|<not> <finished>)': where({ complete: false, minAge: '{duration}' }),
  '(seit|vor) <over> {duration} <finished>': where({ complete: true, not: { finishedWithin: '{duration}' } }),
  'seit [<over>] {duration} <stuck>|<stuck> [schon] seit [<over>] {duration}': where({
    stalled: true,
    minIdle: '{duration}',
  }),
  [`seit [<over>] {duration} inaktiv${E}`]: where({ minIdle: '{duration}' }),
  '<added>': { added: true },
  '{period}': { period: '{period}' },
  'von {period}': { period: '{period}', isBareAge: true },
};

const DOWNLOADING = { state: ['downloading'] };
const by = (what: string): string => `[sortiert|geordnet] nach [<the>|ihre(r|m)] (${what}) [sortiert|geordnet]`;
const FIRST = '(zuerst|oben|vorne)';

const ORDERS: Record<string, DescriptionPart> = {
  [`(größt|dickst)${E}|am größten|[(braucht|brauchen|belegt|belegen|frisst|fressen)] (am|den) meisten (platz|speicher[platz]) [braucht|brauchen|belegt|belegen|frisst|fressen]`]:
    extreme('-sizeBytes'),
  [`[am] kleinst${E}`]: extreme('sizeBytes'),
  [`[am] ältest${E}|am längsten da|zuerst <added>`]: extreme('addedAt'),
  [`[am] (neuest|neust|jüngst)${E}|(zuletzt|als letztes) <added>`]: extreme('-addedAt'),
  '(zuletzt|als letztes) <finished>': extreme('-completedAt'),
  [`(höchst|best)${E} <ratio>`]: extreme('-ratio'),
  [`(niedrigst|schlechtest|kleinst|geringst)${E} <ratio>`]: extreme('ratio'),
  [`[lädt|laden] [am] schnellst${E} [lädt|laden]`]: extreme('-downloadRate', DOWNLOADING),
  [`[lädt|laden] [am] langsamst${E} [lädt|laden]`]: extreme('downloadRate', DOWNLOADING),
  '(lädt|laden) am (meisten|schnellsten) hoch': extreme('-uploadRate'),
  '<seeded> [schon] am längsten|am längsten <seeded>': extreme('-seededSeconds'),
  'am weitesten': extreme('-progress', { complete: false }),
  [by('größe')]: { sortBy: '-sizeBytes' },
  [by('<ratio>')]: { sortBy: '-ratio' },
  [by('alter')]: { sortBy: 'addedAt' },
  [by('datum')]: { sortBy: '-addedAt' },
  [`${by('name[n]|titel')}|alphabetisch [sortiert]`]: { sortBy: 'name' },
  [by('[download](geschwindigkeit|rate)|tempo')]: { sortBy: '-downloadRate' },
  [by('upload[geschwindigkeit|rate]')]: { sortBy: '-uploadRate' },
  [by('fortschritt')]: { sortBy: '-progress' },
  [by('seedzeit')]: { sortBy: '-seededSeconds' },
  [`größt${E} ${FIRST}`]: { sortBy: '-sizeBytes', direction: 'down' },
  [`kleinst${E} ${FIRST}`]: { sortBy: 'sizeBytes', direction: 'up' },
  [`(neuest|neust)${E} ${FIRST}`]: { sortBy: '-addedAt', direction: 'down' },
  [`ältest${E} ${FIRST}`]: { sortBy: 'addedAt', direction: 'up' },
  [`(höchst|best|schnellst)${E} ${FIRST}|absteigend`]: { direction: 'down' },
  [`(niedrigst|schlechtest|langsamst)${E} ${FIRST}|aufsteigend`]: { direction: 'up' },
};

export const description = { ...NOUNS_AND_GLUE, ...STATES, ...BOUNDS, ...ORDERS };
