import { everyday, sentence, whole, type Grammar } from '../grammar.ts';

const THINGS = '(?:downloads?|torrents?)';
const DONE = '(?:ready(?: to watch)?|(?:done|finished)(?: downloading)?|downloaded|completed?)';
const STUCK = '(?:stuck|stalled|stalling)';
const ROOM = '(?:free |disk |drive |storage )*(?:space|room|storage|quota)';
const ON_DISK = '(?: on (?:the|my) (?:disk|drive|nas|server))?';

export const sentences: Grammar = {
  lead: /^(?:(?:u+[mh]+|erm?|hm+|ah|oh|hey|hi|hello|ok|okay|so|well|and|now|just|please|kindly|steward|go ahead and|i (?:want|need|would like) (?:you )?to|id like (?:you )?to|(?:(?:can|could) you )?tell me|do you know|let me know) )+/,
  tail: /(?: (?:please|thanks|thank you|for me|for now|right now|at the moment|u+[mh]+))+$/,
  polite: /^(?:can|could|would|will) you (?:please |just |kindly )*(.+)$/,
  intents: {
    downloading: [
      sentence(
        '(?:whats|what (?:is|are (?:you|we)|am i)) (?:still |currently |now )?(?:downloading|being downloaded)(?: now| today)?',
        '(?:is (?:there )?)?anything (?:still |currently )?downloading(?: now)?',
        `(?:what|which) ${THINGS} (?:are|is) (?:running|active|downloading|in progress)`,
        `how are (?:the|my) ${THINGS}(?: going| doing)?`,
        '(?:list|show)(?: me)?(?: the| my)? downloads',
        'download status',
        `(?:is|are) (?:it|they|(?:the|my) (?:movie|film|download)s?) ${DONE}(?: yet)?`,
      ),
    ],
    stuck: [
      sentence(
        `(?:(?:is|are|has|have) )?(?:there )?(?:anything|something|any(?: of (?:the|my))? ${THINGS}) (?:got |gotten )?${STUCK}(?: now)?`,
        `(?:whats|what is|(?:what|which) ${THINGS} (?:are|is)) ${STUCK}(?: now)?`,
        `(?:are there )?any ${STUCK} ${THINGS}`,
      ),
    ],
    space: [
      sentence(
        `how much ${ROOM}(?: is(?: there)?| (?:do )?(?:i|we) have| have (?:i|we)(?: got)?)?(?: left| free| remaining| available| remains)?${ON_DISK}(?: now)?`,
        `(?:is there|do (?:i|we) have) (?:still )?(?:any |enough )?${ROOM}(?: left)?${ON_DISK}`,
        'is (?:the|my) (?:disk|drive) full',
        'how full is (?:the|my) (?:disk|drive)',
        '(?:free|disk) space',
      ),
    ],
    ready: [
      sentence(`(?:is|has|did) (.+?) (?:${DONE}|finish(?: downloading)?)(?: yet| now| already)?`),
      sentence(`(?:if|whether) (.+?) (?:is|has) ${DONE}(?: yet)?`),
      sentence(`when will (.+?) (?:be ${DONE}|finish(?: downloading)?)`),
      everyday('how far along is (.+)'),
    ],
    pause: [sentence('(?:pause|stop downloading|stop seeding) (.+)'), everyday('(?:stop|paws) (.+)')],
    resume: [sentence('(?:resume|unpause|un pause) (.+)'), everyday('continue (.+)')],
    delete: [sentence('delete (.+)'), everyday('(?:remove|get rid of) (.+)')],
  },
  replyLeads: { ready: /^i mean /, pause: /^pause /, resume: /^resume /, delete: /^delete / },
  withoutFiles: / (?:(?:but |and )?keep(?:ing)?|without)(?: its| the| their)? (?:files?|data)$/,
  withFiles: / (?:and|with|including)(?: all)?(?: its| the| their)? (?:files?|data)(?: too)?$/,
  everything: whole(
    'everything',
    'all',
    'it all',
    'downloading',
    '(?:all (?:of )?)?(?:the |my )?(?:downloads|torrents)',
  ),
  wrapping:
    /^(?:(?:u+[mh]+|downloading) )*(?:(?:the|my|that) (?:movie|film|show|download|torrent) (?:of |called |named )?|my )?| (?:download|torrent)$/g,
  pronoun: whole(
    '(?:the |my |this |that )?(?:it|this|that|them|one|movie|film|music|video|song|download|torrent|you|both|playing|(?:first|second|third|last)(?: one)?)',
  ),
  hedge:
    /\b(?:not|no|dont|never|except|but|unless|if|when|what|whats|whatever|every|any|those|these|ones|stuck|stalled|older|oldest|biggest|largest|torrents|downloads|anything|everything|all|that|which|than|over|after|until|or|later|tomorrow|tonight)\b/u,
};
