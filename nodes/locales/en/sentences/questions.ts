import { among, everyday, oneOf, say, type Grammar } from '../../grammar.ts';

/** Each `…Words` rule holds what may stand around that question's key words. */
export const QUESTION_RULES = {
  anyQuestion: oneOf(`
    what, whats, how, hows, is, are, am, was, were, be, been, do, does, did, has, have, had, will, would, can, could
    i, im, ive, me, my, we, were, weve, us, our, you, it, its, they, theyre, them, this, that, thats, there, theres, one
    the, a, an, of, on, in, at, for, to, with, from, and, so, s, all, any, anything, everything, everythings, things, stuff
    now, currently, current, today, still, yet, just, like, about, roughly, exactly, so far, at the moment, these days
    got, get, getting, going, gonna, doing, looking, look, check, show, give, read, tell, see, know, say, um, uh, again
    overall, total, altogether, <things>, <box>, or, but, then, there, here, really, actually, even, some, something, more
    which, as, by, up, out, over, into, if, whether, please, right, well, kind, sort, quick, bit, lot, ever, already, also
    should, might, may, shall, think, reckon, guess, want, wanted, need[s], id, ill, well, youre, youve, your, itll, thatll
    find, pull, run, go, come, let, lets, hear, where, wheres, stand[s|ing], taking, together, bring, say, fill me in, update, idea, estimate, rough, latest, while, way, number, figure, thing, film, movie`),
  done: 'ready [to watch]|(done|finished) [downloading]|downloaded|complete[d]',
  room: '[free|disk|drive|storage] [disk] (space|room|storage|quota)',
  disk: '[hard] (disk[s]|drive[s])|storage|space|room',
  feeds: '[rss] feed[s]|rss|subscription[s]',
  speedWords: oneOf(`
    <anyQuestion>, download[ing], upload[ing], down, up, in, coming, pulling, pushing, running, moving, hitting, seeing
    dl, ul, fast, quickly, rate[s], megs, [a|per] second, shifting, downloaded, flying, speed[s], combined, transfer, seeding, or slow[ly], good, decent, fair`),
  timeWords: oneOf(`
    <anyQuestion>, <done>, finish[es|ing], completes, downloading, left, remaining, more, to go, until, till, til, before
    take[s], need[s], wait, should, think, reckon, expect, can (i|we) watch, queue, estimated, lot, whole`),
  ratioWords: oneOf(`
    <anyQuestion>, share, sharing, seed, seeding, upload, across, global, average, general, reached, sitting, up, good
    (hit|reached|over|above|past|of) {number}, hit, far, high, ok, okay, healthy, whole, time`),
  whyWords: oneOf(`
    <anyQuestion>, nothing[s], not, isnt, arent, wont, hasnt, havent, doesnt, no, none, never, seems, <stuck>, wrong, up
    moving, move[d], downloading, start[ed|ing], progress[ing], budge[d], finish[ed|ing], happening, stopped, slow, slowly
    taking (so long|forever|ages), sitting, there, sat, {number} [percent], all (day|night), for (hours|days|ages), earth
    <why>, what (is|s) (wrong|going on), problem, matter, issue, deal, hours, ages, since, this morning, yesterday, night, day
    breakfast, lunch[time], last night, all, week, same, zero, stuck at, frozen, crawling, hang[ing], getting, any, (no|without) (peers|seeds), seem, doing, nowhere, inch
    dead, paused, queued, speed, anywhere, making, even, hell, heck, coming (in|down), ground to a halt`),
  approvalWords: oneOf(`
    <anyQuestion>, waiting, wait[s], awaiting, pending, outstanding, need[s|ed|ing], require[s], request[s], plan[s]
    deletion[s], something, left, open, list, which, many, action[s], item[s], queue[d], up, want, supposed, by, else, from, sitting, inbox, either, holding, until, till, go ahead, them, deny, reject, on, off, yes, no, approv(e|al|als), gotta`),
  fullWords: oneOf(`
    <anyQuestion>, <disk>, free, of, rate, pace, (current|this) (rate|pace), until, till, til, before, left, many, much
    days, weeks, months, anytime, hard, capacity, current, close, far, things, date, day, predict[ion], projected, long[er], time, any time, soon, completely, think, reckon, likely, expect[ed], keep, if, downloading`),
  siteWords: oneOf(`
    <anyQuestion>, <siteFigure>, over, much, many, account, site, tracker[s], private, saved, up, earned, built, racked
    share, point[s], download[ed], amount, good, ok, okay, healthy, enough, balance, sitting`),
  siteFigure: oneOf(`
    <ratio>, bonus, points, karma, upload[ed|s], downloaded, buffer, stats, statistics, figures, numbers, standing, account`),
  feedWords: oneOf(`
    <anyQuestion>, <feeds>, <skipped>, not, didnt, wasnt, hasnt, isnt, never, by, out, up, over, new, latest, last, item[s]
    episode[s], release[s], expecting, expected, turn[ed], show[ed], came, wrong, happened, <why>, season, cause[d], automatically, auto, filter[s], rule[s], thought, supposed, should`),
  skipped: oneOf(`
    skip[ped|ping], ignor(e|ed|ing), miss[ed], reject[ed], drop[ped], filter[ed], pass[ed] (over|on), left [out], leave out, (have|had) against, pass[ed], block[ed], turn[ed] down, exclude[d]`),
  fetched: 'grab[bed]|pick[ed]|fetch[ed]|take[n]|snatch[ed]|download[ed]|add[ed]|pull[ed]|catch|caught|match[ed]|get',
  why: 'why[s|d]|how come|reason|what made|explain',
};

const SPEED =
  'speed[s]|how (fast|quick[ly])|(download|upload|transfer|dl|ul) rate[s]|what rate|quickly|coming (in|down) at|clip|bandwidth|throughput|fast or slow';
const PER_SECOND = 'how many (megs|megabytes|mb|meg) [a|per] second';
const HOW_LONG = oneOf(`
  how long, how much (longer|[more] time), how many [more] (minutes|hours), eta[s], e t a, time (left|remaining|to go)
  remaining time, (long|much|far) to go, (sort|kind) of wait, the wait`);
const WHEN = 'when[s]|what time|how soon';
const FINISH = '<done>|finish[es|ing]|completes|can (i|we) watch';
const NOT_MOVING = oneOf(`
  <stuck>, (not|isnt|arent|wont|hasnt|havent|doesnt|nothing[s]|no|none), stopped, slow[ly], sitting, sat, crawling, hanging, ground to a halt, frozen, dead, paused, queued
  taking (so long|forever|ages)`);
const WHATS_WRONG = oneOf(`
  what[s] [is] (holding up|wrong|the (matter|problem|hold up|holdup|deal|issue|delay|story)|up with|stopping|blocking|keeping)
  what[s] [is] holding (it|things|them) up`);
const APPROVAL = oneOf(`
  approv(e|al|als|ing), sign (off|offs), signoff, confirm[ation|ations|ing], (my|an|the) (ok|okay|go ahead|say so|decision)
  to (ok|okay|review|decide), my (review|permission|blessing|attention|nod|yes), (green light|thumbs up), a (yes|decision) from me, waiting (for|on) me, pending (request[s]|plan[s]|deletion[s])`);
const RUNS_OUT = 'full|fill[s|ed|ing] [up]|run[s|ning] (out|low)|out of|last|max[ed|ing] out|gone|used up|hold out';
const maybeTitle = '[{torrents}]';

export const QUESTIONS: Grammar['intents'] = {
  downloading: [
    say(
      '(whats|what (is|are (you|we)|am i)) [still|currently|now] (downloading|being downloaded) [now|today]',
      '[is [there]] anything [still|currently] downloading [now]',
      '(what|which) <things> (are|is) (running|active|downloading|in progress)',
      'how are (the|my) <things> [going|doing|coming along]',
      '(list|show) [me] [the|my] downloads',
      '[whats the] download (status|progress)',
      '(is|are) (it|they|(the|my) (movie|film|download)[s]) <done> [yet]',
    ),
  ],
  stuck: [
    say(
      '[is|are|has|have] [there] (anything|something|any [of (the|my)] <things>) [got|gotten] <stuck> [now]',
      '(whats|what is|(what|which) <things> (are|is)) <stuck> [now]',
      '[are there] any <stuck> <things>',
    ),
  ],
  space: [
    say(
      `how much <room> [is [there]|[do] (i|we) have|have (i|we) [got]] [left|free|remaining|available|remains]
        [on (the|my) (disk|drive|nas|server)] [now]`,
      '(is there|do (i|we) have) [still] [any|enough] <room> [left] [on (the|my) (disk|drive|nas|server)]',
      'is (the|my) (disk|drive) full',
      'how full is (the|my) (disk|drive)',
      '(free|disk) space',
    ),
  ],
  ready: [
    say(
      '(is|has|did) {torrents} (<done>|finish [downloading]) [yet|now|already]',
      '(if|whether) {torrents} (is|has) <done> [yet]',
      'when will {torrents} (be <done>|finish [downloading])',
    ),
    everyday(
      'how far (along|through) is {torrents}',
      'how[s] [is] {torrents} (doing|going|coming along|getting on)',
      '[whats the] (progress|status) (of|on) {torrents}',
      'is {torrents} (nearly|almost) <done> [yet]',
    ),
  ],
  timeLeft: [everyday(among('timeWords', HOW_LONG, maybeTitle), among('timeWords', WHEN, FINISH, maybeTitle))],
  speed: [everyday(among('speedWords', `${SPEED}|${PER_SECOND}`, maybeTitle))],
  size: [everyday('how (big|large) is {torrents}', '[whats the] size of {torrents}')],
  ratio: [everyday(among('ratioWords', 'ratio[s]', '{torrents}'))],
  list: [everyday('{torrents}')],
  countByState: [
    say(
      'how many [torrents] [are] [there] in each state',
      '[give me] [a|the] (breakdown|count[s]|summary|overview) [of [the|my] torrents] by (state|status)',
      'how many [torrents] are (downloading|seeding|paused) (and|versus|vs) how many [are] (downloading|seeding|paused)',
      'torrent (count[s]|summary|overview)',
    ),
  ],
  whyNotMoving: [
    everyday(
      among('whyWords', '<why>|what[s] [is] (going on|happening|happened|up)|what gives', NOT_MOVING, maybeTitle),
      among('whyWords', WHATS_WRONG, '{torrents}'),
      among('whyWords', WHATS_WRONG, `<things>|${NOT_MOVING}`),
    ),
  ],
  approvals: [
    say(
      among(
        'approvalWords',
        'what|whats|any|anything|something|stuff|which|how many|show|list|read|pending|whatever',
        APPROVAL,
      ),
      among('approvalWords', 'what|whats|anything', 'pending'),
      among('approvalWords', 'approvals|approval queue|(are you|you) waiting (on|for) (me|my (ok|okay|approval))'),
    ),
  ],
  diskFull: [
    say(
      among(
        'fullWords',
        `${WHEN}|${HOW_LONG}|how many (days|weeks)|[what] (day|date)|how close|soon|forecast|prediction|going to|gonna|will`,
        RUNS_OUT,
        '<disk>',
      ),
      among('fullWords', `${WHEN}|${HOW_LONG}`, 'full|fill[s] up', '<box>'),
      among('fullWords', 'forecast|prediction|projection|how many (days|weeks|months)', '<disk>'),
    ),
  ],
  siteFigures: [
    say(
      among('siteWords', '{site}', '<siteFigure>'),
      'how (am i|are we|are things) (doing|looking) [over] (on|at) {site}',
      among('siteWords', 'site[s]|tracker[s]', '<siteFigure>'),
      among('siteWords', 'bonus [points]|how much have (i|we) uploaded'),
    ),
  ],
  overallRatio: [say(among('ratioWords', 'ratio[s]'))],
  feedSkipped: [
    say(
      among('feedWords', '<why>', '<feeds>', '<skipped>|<fetched>', '[{title}]'),
      among('feedWords', 'what|anything', '<feeds>', '<skipped>'),
    ),
    everyday(
      among('feedWords', '<why>|(what|which) (filter|rule)', '<skipped>', '{title}'),
      among('feedWords', 'what (happened|went wrong)', '<feeds>', '{title}'),
      among('feedWords', '<why>', 'not|didnt|wasnt|hasnt|never', '<fetched>', '{title}'),
    ),
  ],
  limits: [
    say(
      '(is|are) [we in] <turtle> [still] (on|off|enabled|active)',
      '(are we|am i|is it) [still] in <turtle>',
      '(what[s] [is|are]|is there|are there|do (i|we) have) [a|any|the|my] [current] (speed|download|upload) limit[s] [on|set]',
    ),
  ],
};
