import { among, everyday, meaning, oneOf, say, type Grammar } from '../../grammar.ts';

export const ORDER_LISTS = {
  while: { '{duration}': '{duration}', 'a [little] (while|bit)': '1h', 'the next hour': '1h' },
  files: {
    [oneOf(`
      (and|with|including|along with|together with|plus) [all] [of] [its|the|their] [downloaded] (file[s]|data) [too|as well|also]
      [its|the|their] (files|data) (too|as well|and all|included|also)
      [and] (delete|remove|wipe|erase|bin|trash|nuke|get rid of) [all] [its|the|their] (file[s]|data) [too|as well]
      [and] (from|off) [the] disk [too|as well]`)]: true,
    [oneOf(`
      [but|and] (keep[ing]|leav(e|ing)|hang on to|not|without [deleting|touching]|(dont|do not) (delete|touch|remove)) [its|the|their] (file[s]|data) [alone|on [the] disk|where they are|in place]
      [but] [the] (files|data) (can stay|stay[s]), [but] (just|only) the torrent[s], torrent[s] only`)]: false,
  },
};

export const ORDER_RULES = {
  for: 'for [the next|about|around|another|just|like|say|maybe] {while:duration} [or so]',
  except: `(except [for]|but [not]|apart from|other than|besides|excluding|aside from|bar|save for|and not) {except}
    |(but|and) (leave|keep|spare|skip) {except} [alone|running|going|paused|out|as it is|be]`,
  them: '[all [of]] (it|them|those|these|that|the lot) [all|both]',
  /** Between torrents that come first and their verb. */
  justDo: '[so|and|can go] [just|please|go ahead and|(can|could) you|you can|lets]',
  pause: 'pause|mind pausing|suspend|(hit|press) pause on',
  stop: 'stop|paws|halt|freeze|park|hold [off on]|put a (stop to|hold on)|mind stopping',
  resume: 'resume|mind resuming|unpause',
  start:
    'continue|restart|carry on [with]|kick off|fire up|start [back] up|reactivate|wake up|pick [back] up [on]|unfreeze',
  again: '[back] up [again]|again|back on',
  remove:
    'remove|get rid of|(clear|clean) (out|up|away)|clear|erase|bin|trash|ditch|dump|nuke|purge|wipe|chuck [out]|drop|toss [out]|scrap|lose|junk|axe|zap|throw (out|away)|take out|mind removing',
  turtle: `[the] ${oneOf(`
    (turtle|tortoise) [mode], slow mode, snail mode
    (alt|alternative|alternate) (speed[s]|rate) [limit[s]|mode], (alt|alternative|alternate) limits`)}`,
  turtleWords:
    '<box>|it|things|everything|the <things>|now|again|please|just|you can|and|us|me|over|the downloader|give',
  limitWords: oneOf(`
    <box>, the, my, our, all, a, an, it, things, everything, to, at, of, on, and, speed[s], rate[s], bandwidth
    <limit>, no more than, under, below, about, around, only, just, overall, global, total, torrents, back, now, give, me, like, make, be, max, most, please, um, uh
    no (faster|higher) than, nothing (over|above)`),
  limit:
    'limit[s|ed]|cap[s|ped]|throttle|restrict|max [out]|maximum|tops|set|hold|keep|put|slow|drop|bring|turn|lower|raise|reduce|dial|knock|bump|cut|change|pin|clamp|choke|peg|crank|rein in',
  down: 'download[s|ing]|down|dl|downstream|incoming',
  up: 'upload[s|ing]|up|seeding|ul|upstream|outgoing',
  liftWords:
    '<box>|the|my|all|any|speed[s]|rate|bandwidth|on|from|for|and|again|now|back|to|it|make|set|let|go|run|let it (rip|fly)|completely|altogether|those|that|me|give',
  caps: 'limit[s]|cap[s]|throttle|throttling|restriction[s]',
  lift: 'remove|lift|clear|drop|cancel|disable|reset|(take|turn|switch) off|get rid of|no [more]|stop',
  checkWords: oneOf(`
    the, my, our, all, a, an, now, again, for, in, on, at, of, go, and, run, do, quick, have, take, give, if, whether, theres
    there, is, are, anything, any, something, new, stuff, items, episodes, releases, manually, force, manual, pull, refresh, check, look, see, come, came, turned up, sweep, scan, round, episode, should be out, can you, around, s, once, more, one, time, through, over, kick off, another, latest, has, have, got, whats, <feeds>`),
  cleanUp:
    '[the|any] [auto|automatic] (clean up[s]|cleanup[s]|cleaning|cleaner|deletion|being (deleted|removed|cleaned up))',
  forGood: 'forever|for good|permanently|around|safe|no matter what|(safe from|out of) <cleanUp>',
  sorry: oneOf(`
    no, wait, hang on, hold on, never mind, my (bad|mistake), (that was|thats) (wrong|a mistake), wrong one, oh no, damn
    i (didnt mean (that|it|to [do that])|changed my mind|made a mistake|messed up|screwed up), <lead>, (can|could) you, not (that|what i (meant|wanted))
    thats not (right|what i (meant|wanted)), wrong (torrent|thing), my fault, damn it, argh, shoot`),
  lastAct: oneOf(`
    that, it, this, (the|my|that|your) (last|previous) (one|thing|action|command|change|step|order) [(you|i) (did|said)]
    (what|whatever) (you|i) just (did|said), last (action|command|change), that (change|action|command)`),
};

const pauseMore = '([<for>];[<except>])';
const deleteMore = '([{files}];[<except>])';
const FROM_LIST = '[(from|off) (<box>|the [torrent|download] list)]';
const limitOf = (...rates: string[]): string => among('limitWords', ...rates, '[<for>]');
const DOWN = '<down> <limitWords>* [down] <limitWords>* {rate:down}|{rate:down} [max|tops] [for|on] <down>';
const UP = '<up> <limitWords>* [down] <limitWords>* {rate:up}|{rate:up} [max|tops] [for|on] <up>';
const NO_LIMIT = 'unlimited|uncap[ped]|unthrottle[d]|unlimit|full speed|flat out';
const liftOf = (...ways: string[]): string[] => [
  among('liftWords', '<lift>', '<caps>', ...ways),
  among('liftWords', 'take|turn|switch', '<caps>', 'off', ...ways),
  among('liftWords', `${NO_LIMIT}|stop (limiting|throttling|capping)`, ...ways),
];

export const ORDERS: Grammar['intents'] = {
  pause: [
    say(`(<pause>|stop downloading) {torrents} ${pauseMore}`, '<pause> <for>'),
    meaning({ only: { state: ['seeding'] } }, `stop seeding {torrents} ${pauseMore}`),
    everyday(
      `<stop> {torrents} ${pauseMore}`,
      `put {torrents} on (hold|pause) ${pauseMore}`,
      `give {torrents} a (rest|break) ${pauseMore}`,
      `{torrents} <justDo> (<pause>|stop) <them> ${pauseMore}`,
      '(<for>|<except>) (<pause>|stop) {torrents}',
      `({torrents} (can|should|needs to) [all] be|(i want|id like) {torrents}) (paused|stopped) [now] ${pauseMore}`,
    ),
  ],
  resume: [
    say('<resume> {torrents} [again] [<except>]'),
    everyday(
      '<start> {torrents} [<again>] [<except>]',
      '(start|fire|turn|switch|kick|wake|pick|spin|bring) {torrents} (<again>|off again) [<except>]',
      '(get|set|let) {torrents} (going|running|moving|started|downloading|seeding|go|run|carry on|continue) [again] [<except>]',
      'take {torrents} off (hold|pause) [<except>]',
      '{torrents} <justDo> (<resume>|start|restart) <them> [<again>] [<except>]',
      '{torrents} <justDo> get <them> (going|running) [again]',
      '<except> <resume> {torrents}',
      '({torrents} (can|should) [all] be|(i want|id like) {torrents}) (resumed|unpaused|started|running|going) [again|now]',
      '{torrents} can (come off (pause|hold)|resume|carry on|start again) [now]',
    ),
    // "Start Dune" may ask for a download, or to play it.
    { ...everyday('start {torrents} [<except>]'), slots: { needsDescription: true } },
  ],
  delete: [
    say(`(delete|mind deleting) {torrents} ${FROM_LIST} ${deleteMore}`),
    everyday(
      `<remove> {torrents} ${FROM_LIST} ${deleteMore}`,
      `take {torrents} off (<box>|the [torrent|download] list) ${deleteMore}`,
      `throw {torrents} (out|away) ${deleteMore}`,
      `{torrents} <justDo> (delete|<remove>) <them> ${deleteMore}`,
      `{torrents} can [all] (go [in the (trash|bin)]|be (deleted|removed)) ${deleteMore}`,
      `(i want|id like) {torrents} (gone|deleted|removed) ${deleteMore}`,
      `((i|we)[ve] [have] [already] (watched|seen|finished [with])|(im|were) (done|finished) with) {torrents} <justDo> (delete|<remove>) <them> ${deleteMore}`,
      '<except> (delete|<remove>) {torrents} [{files}]',
    ),
  ],
  turtle: [
    meaning(
      { turtle: true },
      among(
        'turtleWords',
        '[turn|switch|put|flip|set|stick|pop|kick|throw|whack|bung|get|have] [back]',
        '<turtle> [back] on|on <turtle>',
        '[<for>]',
      ),
      among(
        'turtleWords',
        '(enable|activate|engage|start|use|enter|go|(go|switch|put|drop|flip|set|pop|stick|throw|kick|get|change) <turtleWords>* (to|in|into)) <turtle>',
        '[<for>]',
      ),
      '(<turtle> <for>|[give me] {duration} of <turtle>|turtle mode|slow (everything|the <things>) down [<for>])',
    ),
    meaning(
      { turtle: false },
      among('turtleWords', '[turn|switch|take|flip|shut|set] [back]', '<turtle> [back] off|off <turtle>', '[<for>]'),
      among(
        'turtleWords',
        '(disable|deactivate|stop|end|exit|leave|cancel|kill|no more|(get|come|go|take|switch) <turtleWords>* out of) <turtle>',
        '[<for>]',
      ),
      '[im|were|thats] (done with|enough [of]) <turtle> [<justDo> (turn|switch) it off]',
      'out of <turtle>|<turtle> can (go off|come off|stop|end)',
    ),
  ],
  limit: [
    say(limitOf(DOWN), limitOf(UP), limitOf(DOWN, UP), limitOf('(limit|cap|throttle|speed) <limitWords>* {rate:down}')),
    say(limitOf('(<down> and <up>|<up> and <down>|both [ways|directions]) <limitWords>* {rate:both}')),
    meaning({ down: '0' }, ...liftOf('download[s|ing]', '[<for>]')),
    meaning({ up: '0' }, ...liftOf('upload[s|ing]', '[<for>]')),
    meaning({ both: '0' }, ...liftOf('[<down> and <up>|<up> and <down>|both]', '[<for>]')),
  ],
  checkFeeds: [
    say(
      among(
        'checkWords',
        'check|mind checking|refresh|poll|update|fetch|scan|rescan|reload|sync|pull|recheck|run|look|see|sweep|trigger|kick|ping|hit|reread|read|query',
        '<feeds>',
      ),
      'check for new (episodes|releases)',
    ),
  ],
  keep: [
    say(
      '(keep|protect|hang on to|hold on to) (this|that) (one|torrent|download) [<forGood>]',
      'protect {torrents} from <cleanUp>',
      '(this|that) one[s] [is] a keeper',
    ),
    everyday(
      '[always] (keep|protect|hang on to|hold on to|pin) {torrents} [<forGood>]',
      '(mark|tag|label|flag) {torrents} (as [a] (keep[er|ers]|protected|permanent|favo[u]rite)|[as one] [to] keep)',
      '(exclude|exempt|spare|save) {torrents} from <cleanUp>',
      '(add|put) {torrents} (to|on) the keep list',
      'make sure <cleanUp> (never (touches|deletes|removes)|(doesnt|wont) (touch|delete|remove)) {torrents}',
      'make sure {torrents} (stays|(is never|never gets|doesnt get|isnt) (deleted|removed|cleaned up))',
      '{torrents} (is|s) a keeper [<justDo> (keep|protect) it]',
      '{torrents} <justDo> (keep|protect) it [<forGood>]',
      'make sure <cleanUp> (leaves {torrents} alone|skips {torrents})',
      '(whitelist|lock) {torrents}',
    ),
  ],
  undo: [
    say(
      '<sorry>* (undo [<lastAct>] [undo]|ctrl z|control z|cancel (what|whatever) you just did|(revert|reverse|roll back) <lastAct>|revert|[can you] (take|roll) <lastAct> back|take back <lastAct>)',
      '<sorry>* (put|change|set) (it|that|them|things|everything) back [[to] (the way|how|as) (it was|they were) [before]]',
      '<sorry>* (scratch <lastAct>|go back to how it was [before])',
      '<sorry>* undo (the|that|my) [last] (delete|deletion)',
    ),
  ],
};

export const replyLeads = { ready: 'i mean', pause: 'pause', resume: 'resume', delete: 'delete', keep: 'keep' };

const agreeing = (verb: string): string =>
  `[yes|yeah|yep|sure] [please] ([go ahead and] ${verb} [<them>|all|everything]|go ahead|go on|go for it|do [it|that]|confirm[ed])`;

export const agreements = {
  pause: agreeing('(pause|stop)'),
  resume: agreeing('(resume|start)'),
  delete: agreeing('(delete|remove)'),
  undo: agreeing('(restore|undo)'),
};
