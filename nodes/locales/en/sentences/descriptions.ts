import { oneOf, type DescriptionPart } from '../../grammar.ts';

export const DESCRIPTION_RULES = {
  over: oneOf(`
    over, above, past, beyond, exceeding, exceeds, at least, upwards of, north of, a minimum of
    (more|greater|higher|bigger|larger|longer|better) than`),
  under: 'under|below|at most|up to|no more than|(less|lower|smaller|fewer|shorter|worse) than',
  orMore: '(or|and) (more|up|above|over|higher|bigger|larger|longer|better)|plus',
  orLess: '(or|and) (less|under|below|lower|smaller)',
  ratio: '[a|the|their|its] [share|seed|seeding|upload] ratio[s]',
  is: '[that|which] (is|are|of|has|have|at) [still|already|now|gone]|thats|already|still',
  not: '(not|isnt|arent|hasnt|havent|didnt|never|yet to) [yet] [be|been]',
  finished: '(finish[ed]|complete[d]|done|downloaded) [downloading]|fully downloaded',
  seeded: '(seeded|seeding|seed time|seeding time|seed times|been up)',
  added: '(add[ed]|grab[bed]|started|snatched|queued up)',
  lately: '(in|within|during|over|from) the (last|past)|within',
  stuck: 'stuck|stalled|stalling|hung|frozen|<not> (moving|progressing|going anywhere)|going nowhere',
};

export const period = {
  '[since] (today|this (morning|afternoon|evening))': { fromDay: 0 },
  yesterday: { fromDay: 1, toDay: 0 },
  'since yesterday': { fromDay: 1 },
  '[since] last night|overnight': { fromDay: 0.25 },
  'this [past] week|<lately> (week|few days)|recently|lately': { within: '7d' },
  'this month|<lately> month': { within: '30d' },
  '<lately> day': { within: '1d' },
  '<lately> hour': { within: '1h' },
  '<lately> {duration}': { within: '{duration}' },
};

const where = (conditions: NonNullable<DescriptionPart['where']>): DescriptionPart => ({ where: conditions });
const extreme = (sortBy: string, conditions = {}): DescriptionPart => ({ sortBy, isExtreme: true, where: conditions });

const ratioBound = (side: string, suffix: string): string =>
  `<ratio> [<is>] ${side} {ratioValue:number}|${side} <ratio> [of] {ratioValue:number}|${side} [a] {ratioValue:number} ratio|<ratio> [<is>] {ratioValue:number} ${suffix}`;
const sizeBound = (side: string, suffix: string): string =>
  `[[a] size [<is>]] (${side} {size}|{size} ${suffix}) [in size|big|each]`;
const seedBound = (side: string, suffix: string): string =>
  `<seeded> [for|<is>] ${side} {duration}|<seeded> [for|<is>] {duration} ${suffix}|${side} {duration} [of] <seeded>`;

const NOUNS_AND_GLUE: Record<string, DescriptionPart> = {
  [oneOf(`
    the, my, our, all, of, that, thats, which, who, what, whats, whatever, whatevers, whichever, whose, where, a, an, any
    every, each, those, these, are, is, was, were, have, has, had, been, be, got, gotten, get, with, in, on, at, from, off
    still, currently, now, right now, at the moment, so far, already, also, both, just, there, i, ive, we, weve, do, did
    does, it, its, they, them, me, sitting, yet, left, in total, total, altogether, um, uh, like, over on, <box>, here
    am, im, s, up to, you, about, around, roughly, so, any of, out of, among, really, actually, exactly, lot, bunch`)]:
    {},
  'one|thing|item|film|movie|download|anything|something': { noun: 'one' },
  'ones|things|items|films|movies|stuff|everything|everythings': { noun: 'many' },
  'torrent [s]': { noun: 'one', isOwnNoun: true },
  'torrents|downloads|transfers|seeds': { noun: 'many', isOwnNoun: true },
  'and|but': { joins: 'and' },
  'or|and (the|all|any|anything|everything)': { joins: 'or' },
  [oneOf(`
    what, whats, which, anything, any, list [out], show [me], name, read (me|out), tell me, give me, sort, rank, order
    see, [give me] a (list|rundown|ranking) of, (run|go|take) [me] through, pull up, bring up, find, lets (see|have|hear), reel off, rattle off`)]:
    { asks: 'which' },
  'how many|(count|tally|add|tot) up|count|tally|[the] (number|count) of': { asks: 'howMany' },
  '(the|those|these|my|all) {number}': { count: '{number}' },
  '[top] {number}': { limit: '{number}' },
  top: {},
};

const STATES: Record<string, DescriptionPart> = {
  'seeding|uploading|being seeded': where({ state: ['seeding'] }),
  '[actively] downloading|being downloaded|in progress|leeching': where({ state: ['downloading', 'metadata'] }),
  'active|running': where({ state: ['downloading', 'metadata', 'seeding'] }),
  'paused|stopped|on hold|on pause': where({ state: ['paused'] }),
  'queued [up]|waiting [in (the queue|line)]|in [the] queue': where({ state: ['queued'] }),
  'error[s|ed|ing] [out|state]|failed|failing|broken|(showing|throwing) [an] error[s]': where({ state: ['error'] }),
  'checking|being checked': where({ state: ['checking'] }),
  '<not> seeding': where({ not: { state: ['seeding'] } }),
  '<not> paused': where({ not: { state: ['paused'] } }),
  '<stuck>': where({ stalled: true }),
  '<finished>|(came|come) in|land[ed]|arrive[d]|wrap[ped] up|(did|have) (i|we) download': where({ complete: true }),
  '<not> <finished>|unfinished|incomplete|uncompleted|half (finished|done)': where({ complete: false }),
  'private [tracker[s]|site[s]]': where({ private: true }),
  'public [tracker[s]|site[s]]|(non|<not>) private': where({ private: false }),
  unregistered: where({ unregistered: true }),
  '(no|zero|without [any]) (seeders|seeds)': where({ maxSeeders: 0 }),
  '{site} [tracker|site]': where({ site: '{site}' }),
  '<not> (on|from) {site}|non {site}': where({ not: { site: '{site}' } }),
  '(label[ed|led]|tag[ged]|category) [as] {label}|{label} (label|tag|category)': where({ label: '{label}' }),
};

const BOUNDS: Record<string, DescriptionPart> = {
  [`${ratioBound('<over>', '<orMore>')}|(hit|reached|passed) (<ratio> [of] {number}|[a] {number} ratio)`]: where({
    minRatio: '{number}',
  }),
  [`${ratioBound('<under>', '<orLess>')}|<not> (hit|reached) <ratio> [of] {number}`]: where({ maxRatio: '{number}' }),
  '<ratio> [<is>] between {number:low} and {number}': where({ minRatio: '{low}', maxRatio: '{number}' }),
  [sizeBound('<over>', '<orMore>')]: where({ minSize: '{size}' }),
  [sizeBound('<under>', '<orLess>')]: where({ maxSize: '{size}' }),
  'between {size:low} and {size}': where({ minSize: '{low}', maxSize: '{size}' }),
  [`${seedBound('[<over>]', '<orMore>')}`]: where({ minSeedTime: '{duration}' }),
  [seedBound('<under>', '<orLess>')]: where({ not: { minSeedTime: '{duration}' } }),
  [oneOf(`
    older than {duration}, <over> {duration} old, {duration} old [or (more|older)]
    [<added>|from] <over> {duration} ago, <added> {duration} ago or more
    been (there|here|around|sitting [there|around]|on <box>|going) [for] [<over>] {duration}`)]: where({
    minAge: '{duration}',
  }),
  '(newer|younger) than {duration}|<under> {duration} old|[<added>] <under> {duration} ago': where({
    maxAge: '{duration}',
  }),
  'downloading for [<over>] {duration}': where({ complete: false, minAge: '{duration}' }),
  '<not> <finished> (after|in) [<over>] {duration}': where({ complete: false, minAge: '{duration}' }),
  '<finished> <over> {duration} ago': where({ complete: true, not: { finishedWithin: '{duration}' } }),
  '<stuck> for [<over>] {duration}': where({ stalled: true, minIdle: '{duration}' }),
  '(idle|inactive) for [<over>] {duration}': where({ minIdle: '{duration}' }),
  '<added>': { added: true },
  '{period}': { period: '{period}' },
  '(from|of) {period}|{period} s': { period: '{period}', isBareAge: true },
};

const DOWNLOADING = { state: ['downloading'] };
const BY = '[sorted|ordered|ranked] (by|in order of) [the|their]';

const ORDERS: Record<string, DescriptionPart> = {
  'biggest|largest|heaviest|(take[s]|taking|use[s]|using|eating|hogging) [up] [the] most [disk] (space|room)':
    extreme('-sizeBytes'),
  'smallest|tiniest': extreme('sizeBytes'),
  'oldest|been (there|here|around|on <box>) [the] longest|<added> first': extreme('addedAt'),
  'newest|latest|most recent[ly] [<added>]|<added> (last|most recently)|last [thing|torrent] [i|we] <added>':
    extreme('-addedAt'),
  '<finished> (last|most recently)|(last|most recently) [thing|one] [to|that] <finished>': extreme('-completedAt'),
  '(highest|best|top) <ratio>': extreme('-ratio'),
  '(lowest|worst) <ratio>': extreme('ratio'),
  'fastest|quickest|downloading [the] fastest': extreme('-downloadRate', DOWNLOADING),
  'slowest|downloading [the] slowest': extreme('downloadRate', DOWNLOADING),
  'uploading [the] (fastest|most)|fastest (upload[s|ers]|uploading)': extreme('-uploadRate'),
  '<seeded> [for] [the] longest|longest <seeded>': extreme('-seededSeconds'),
  '(closest|nearest) to (done|finishing|being done|finished)': extreme('-progress', { complete: false }),
  [`${BY} size`]: { sortBy: '-sizeBytes' },
  [`${BY} <ratio>`]: { sortBy: '-ratio' },
  [`${BY} (age|how old they are)`]: { sortBy: 'addedAt' },
  [`${BY} (date [added]|when they were added)`]: { sortBy: '-addedAt' },
  [`${BY} (name|title)|alphabetically|in alphabetical order|a to z`]: { sortBy: 'name' },
  [`${BY} [download] speed`]: { sortBy: '-downloadRate' },
  [`${BY} upload speed`]: { sortBy: '-uploadRate' },
  [`${BY} (progress|how far along they are)`]: { sortBy: '-progress' },
  [`${BY} (<seeded>|how long theyve (seeded|been seeding))`]: { sortBy: '-seededSeconds' },
  '(biggest|largest) (first|to smallest)': { sortBy: '-sizeBytes', direction: 'down' },
  'smallest (first|to (biggest|largest))': { sortBy: 'sizeBytes', direction: 'up' },
  '(newest|latest) (first|to oldest)': { sortBy: '-addedAt', direction: 'down' },
  'oldest (first|to newest)': { sortBy: 'addedAt', direction: 'up' },
  '(highest|best|fastest|longest|most) first|descending|high[est] to low[est]': { direction: 'down' },
  '(lowest|worst|slowest|shortest|least) first|ascending|low[est] to high[est]': { direction: 'up' },
};

export const description = { ...NOUNS_AND_GLUE, ...STATES, ...BOUNDS, ...ORDERS };
