import { anyOf, type RequestWords } from '../reply-words.ts';

const words = (...choices: string[]): RegExp => anyOf(String.raw`\b(?:${choices.join('|')})\b`);

const ORDINAL = 'first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth';
export const ORDINALS = ORDINAL.split('|');
const SEASON = '(?:season|series)';
const DONE = '(?:ready|done|finished|downloaded|arrived|here|there|coming|on its way|on the (?:tv|telly))';
const IT = '(?:it|that|this|they|he|she)';

export const requestWords: RequestWords = {
  aboutOffer: anyOf(
    '^(?:any good|worth (?:watching|it))$',
    String.raw`\b(?:is|isnt|was|does|did|will|would|has) ${IT}\b`,
    String.raw`^(?:what|whats|which|who|whos|how|when|why|should|do|will|would)\b(?! about).*\b${IT}(?: 1| about| like)?$`,
  ),
  progress: anyOf(
    String.raw`^(?:(?:why )?(?:is|isnt|are|has|hasnt|have(?! (?:you|we))|did(?! you))|when will|when is|when can i watch)\b(?=.*\b(?:${DONE}|finish|arrive|come)(?: (?:downloading|to watch|yet|now|already|please))*$)`,
    String.raw`\b(?:be |still |not )?(?:${DONE}|finish|arrive|come)(?: (?:downloading|to watch|yet|now|already|please))*$(?<=^(?:why|is|isnt|are|has|hasnt|have|did|when) .*|^ready.*|yet)`,
    String.raw`^(?:where is|wheres|what happened to|what has happened to|whats happening with|when can i watch|can i watch(?=.* yet$)|i (?:cant|cannot) find|any news(?: on| of| about)?)\b`,
    String.raw`^how (?:much )?long(?:er)? (?:will|until|till|before)\b|\btake$(?<=^how .*)`,
  ),
  cancel: words(
    'cancell?(?:ed)?|council(?= (?:that|it))|abort|undo|scrap|scratch|drop|delete|remove|get rid of|never ?mind|forget(?: about)?',
    'stop|call (?:it|that) off|take (?:it|that) back|(?:dont|do not|no longer) (?:want|need|download|get|bother(?: with)?)',
    'didnt mean|take (?:it|that) off|changed? my mind|no need(?: for| to)?|(?:by |a |my )?mistake|wrong(?= (?:1|film|movie|series|season))',
  ),
  keep: words(
    '(?:dont|do not|never|not|didnt)(?: (?:want|mean|need|you|to))* (?:cancel|stop|forget|delete|remove|drop)',
  ),
  giveUp: words(
    'cancel$|never ?mind(?! about| \\w+ing)|(?:cancel|forget|scrap|scratch|stop) (?:it|that)(?! download)|changed my mind',
  ),
  polite: words('(?:can|could|would|will) (?:you|we|i)'),
  everything: words('everything|all'),
  unnamed: words(
    'not (?:that|this)|it|its|that|thats|this|they|them|those|the|my|1|last|all|of|everything|is|was|i|ive|have|id|you|we|to|for|me|want|like',
    'film|films|movie|movies|album|series|show|download|downloads|downloading|getting|request|asked|just|now|yet|any ?more',
    'after|please|thanks|thank|sorry|actually|oh|oops|no|wait|ok|okay|well|um|uh|er|dear|can|could|would|will|then',
    'on second thoughts?|hang on|hold on|be|did|get|find|watch|need|number|about|how|what|and|nearly|almost',
  ),
  season: anyOf(
    String.raw`\b${SEASON} (?:number )?(\d{1,2}|(?:won|to|too|tree|for)(?= of\b| please|$))\b`,
    String.raw`\b(?:the )?(?:(${ORDINAL})|(\d{1,2}) (?:st|nd|rd|th)) ${SEASON}\b`,
  ),
  firstSeason: words('(?:start )?(?:from|at) the (?:beginning|start)'),
  nextSeason: words(`(?:the )?next ${SEASON}`),
  lastSeason: words(`(?:the )?(?:last|latest|newest|new|final|most recent) season`),
  allSeasons: words(
    `(?:all(?: of)?(?: the)?|every) seasons?|the whole (?:series|thing|lot)|^all(?: of (?:them|it))?|^both`,
  ),
  series: words('(?:the |that |a )?(?:tv|television) (?:series|show|programme)|(?:the|that) series'),
  episode: words(
    String.raw`episode \d+|(?:the )?(?:${ORDINAL}|latest|last|next|new) episode|(?:all )?(?:the )?episodes`,
  ),
  seasonAnswer: anyOf(
    String.raw`\b(${ORDINAL})\b|(?<!\b(?:the|that|this|${ORDINAL}|last|new) )\b(\d{1,4})\b|^(won|to|too|tree|for)\b`,
  ),
};
