import { hasHan } from '../../lib/han.ts';
import type { Language } from '../../locales/text.ts';
import { bare } from '../../media/spoken/terms.ts';

export type Verb = 'ready' | 'pause' | 'resume' | 'delete';

/** A sentence about one torrent. */
export interface Named {
  intent: Verb;
  name: string;
  withFiles: boolean;
  /** The wording is also everyday talk ("stop X"), so it is ours only if the name clearly is a torrent's. */
  everyday: boolean;
}

export type Sentence = { language: Language } & (
  { intent: 'downloading' | 'stuck' | 'space' } | { intent: 'everything'; verb: Exclude<Verb, 'ready'> } | Named
);

interface Grammar {
  /** Filler before and after the sentence. */
  lead: RegExp;
  tail: RegExp;
  /** A request put politely, as in "could you pause it". Group 1 is the request. */
  polite: RegExp;
  reports: [intent: 'downloading' | 'stuck' | 'space', RegExp][];
  /** Group 1 is the name. */
  named: [Verb, RegExp, everyday?: true][];
  withFiles: RegExp;
  withoutFiles: RegExp;
  everything: RegExp;
  /** What surrounds a name without being part of it. */
  wrapping: RegExp;
  pronoun: RegExp;
}

const whole = (...choices: string[]): RegExp => new RegExp(`^(?:${choices.join('|')})$`, 'u');

const THINGS = '(?:downloads?|torrents?)';
const DONE = '(?:ready(?: to watch)?|(?:done|finished)(?: downloading)?|downloaded|completed?)';
const STUCK = '(?:stuck|stalled|stalling)';
const ROOM = '(?:free |disk |drive |storage )*(?:space|room|storage|quota)';
const ON_DISK = '(?: on (?:the|my) (?:disk|drive|nas|server))?';

const ENGLISH: Grammar = {
  lead: /^(?:(?:u+[mh]+|erm?|hm+|ah|oh|hey|hi|hello|ok|okay|so|well|and|now|just|please|kindly|steward|go ahead and|i (?:want|need|would like) (?:you )?to|id like (?:you )?to|(?:(?:can|could) you )?tell me|do you know|let me know) )+/,
  tail: /(?: (?:please|thanks|thank you|for me|for now|right now|at the moment|u+[mh]+))+$/,
  polite: /^(?:can|could|would|will) you (?:please |just |kindly )*(.+)$/,
  reports: [
    [
      'downloading',
      whole(
        '(?:whats|what (?:is|are (?:you|we)|am i)) (?:still |currently |now )?(?:downloading|being downloaded)(?: now| today)?',
        '(?:is (?:there )?)?anything (?:still |currently )?downloading(?: now)?',
        `(?:what|which) ${THINGS} (?:are|is) (?:running|active|downloading|in progress)`,
        `how are (?:the|my) ${THINGS}(?: going| doing)?`,
        '(?:list|show)(?: me)?(?: the| my)? downloads',
        'download status',
        `(?:is|are) (?:it|they|(?:the|my) (?:movie|film|download)s?) ${DONE}(?: yet)?`,
      ),
    ],
    [
      'stuck',
      whole(
        `(?:(?:is|are|has|have) )?(?:there )?(?:anything|something|any(?: of (?:the|my))? ${THINGS}) (?:got |gotten )?${STUCK}(?: now)?`,
        `(?:whats|what is|(?:what|which) ${THINGS} (?:are|is)) ${STUCK}(?: now)?`,
        `(?:are there )?any ${STUCK} ${THINGS}`,
      ),
    ],
    [
      'space',
      whole(
        `how much ${ROOM}(?: is(?: there)?| (?:do )?(?:i|we) have| have (?:i|we)(?: got)?)?(?: left| free| remaining| available| remains)?${ON_DISK}(?: now)?`,
        `(?:is there|do (?:i|we) have) (?:still )?(?:any |enough )?${ROOM}(?: left)?${ON_DISK}`,
        'is (?:the|my) (?:disk|drive) full',
        'how full is (?:the|my) (?:disk|drive)',
        '(?:free|disk) space',
      ),
    ],
  ],
  named: [
    ['ready', whole(`(?:is|has|did) (.+?) (?:${DONE}|finish(?: downloading)?)(?: yet| now| already)?`)],
    ['ready', whole(`(?:if|whether) (.+?) (?:is|has) ${DONE}(?: yet)?`)],
    ['ready', whole(`when will (.+?) (?:be ${DONE}|finish(?: downloading)?)`)],
    ['ready', whole('how far along is (.+)'), true],
    ['pause', whole('(?:pause|stop downloading|stop seeding) (.+)')],
    ['pause', whole('(?:stop|paws) (.+)'), true],
    ['resume', whole('(?:resume|unpause|un pause) (.+)')],
    ['resume', whole('continue (.+)'), true],
    ['delete', whole('delete (.+)')],
    ['delete', whole('(?:remove|get rid of) (.+)'), true],
  ],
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
};

const 任务 = '(?:的)?(?:下载任务|下载|任务|种子)';
const 吗 = '(?:了)?(?:吗|么|嘛|没有|没)';
const 卡住 = '(?:卡住|卡着|卡死|卡了|停滞|不动|下不动)';
const 空间 = '(?:(?:硬[盘碟]|磁[盘碟]|存储)(?:空间|容量)?|空间|容量|配额)';
const 暂停 = '(?:暂停|停止|停掉|停下来|停下|停)';
const 删除 = '(?:删除掉|删除|删掉|移除|删了|删)';

const CHINESE: Grammar = {
  lead: /^(?:嗯|呃|额|啊|哎|唉|喂|哦|那个|就是|你好|管家|请问|请你|请|麻烦你|麻烦|你?[帮给替]我|帮忙|我想知道|我想问一?下|问一下|告诉我|看一?下|看看|查一?下|现在|目前|先(?=[把将帮给暂继恢停删]))+/u,
  tail: /(?:谢谢你?|一下|吧|啊|呀|哈|哦)+$/u,
  polite: /^你?(?:能不能|可不可以|能|可以)帮我(.+?)(?:一下)?(?:吗|么)?$/u,
  reports: [
    [
      'downloading',
      whole(
        '[你我]?(?:现在)?(?:都|还)?(?:正在|在)下载?(?:的是|的有|着|些)?(?:什么|啥|哪些)(?:东西|电影)?呢?',
        '(?:还|都)?有?(?:什么|啥|哪些)(?:东西|电影|任务|种子)?还?(?:正在|在)下载?呢?',
        `还?有(?:没有)?(?:东西|任务)还?(?:正在|在)下载?(?:${吗})?`,
        '下载(?:进度|情况|状态|列表)(?:怎么样|如何)?了?',
        '下载?(?:[得的]?怎么样|到哪里?儿?)了',
        `(?:我要?的|那个)?(?:电影|片子)?下载?(?:好|完成|完)${吗}`,
        `(?:我要?的)?(?:电影|片子)好${吗}`,
      ),
    ],
    [
      'stuck',
      whole(
        `(?:有没有|是不是有|有)(?:什么|啥|哪些|哪个)?(?:东西|${任务})?${卡住}了?的?(?:${任务})?(?:${吗}|呢)?`,
        `(?:什么|哪些|哪个)(?:东西|${任务})?${卡住}了?`,
        `(?:下载)?(?:是不是|有没有)${卡住}了?`,
        `(?:下载)?${卡住}${吗}`,
      ),
    ],
    [
      'space',
      whole(
        `我?还?(?:剩下?|剩余|有)多[少大]的?(?:剩余|可用)?${空间}(?:可以用|可用)?呢?`,
        `(?:我的)?${空间}还?(?:剩下?|剩余|有)多[少大](?:空间)?呢?`,
        `(?:剩余|可用)${空间}(?:还?有|是)?(?:多少)?`,
        `(?:我的)?${空间}(?:还?够用?${吗}|还?够不够用?|满${吗})`,
        `还有(?:${空间}${吗}|没有${空间})`,
      ),
    ],
  ],
  named: [
    ['ready', whole(`(.+?)(?:已经)?下载?(?:好|完成|完)${吗}`)],
    ['ready', whole('(.+?)(?:有没有|是不是|什么时候能?|还要多久才?能?)下载?(?:好|完成|完)了?')],
    ['ready', whole('(.+?)下载?(?:到哪里?儿?|[得的]怎么样|了?多少)了')],
    ['ready', whole(`(.+?)(?:准备好|好|完成|能看|可以看)${吗}`), true],
    ['ready', whole(`(.+?)还在下载?${吗}`), true],
    ['pause', whole('(?:暂停(?:一下)?|停止(?=下载|做种))(.+)')],
    ['pause', whole(`[把将](.+?)[先给]*暂停[了掉]?`)],
    ['pause', whole('(?:停止|停掉|停一下)(.+)'), true],
    ['pause', whole(`[把将](.+?)[先给]*${暂停}了?`), true],
    ['pause', whole('(.+?)先?暂停(?:下载)?'), true],
    ['resume', whole('(?:继续|恢复)(?:一下)?(下载.*)')],
    ['resume', whole('(?:取消暂停|继续下(?!一|去))(.+)')],
    ['resume', whole('(?:继续|恢复)(?:一下)?(.+)'), true],
    ['resume', whole('[把将让]?(.+?)(?:继续|恢复)(?:下载?)?'), true],
    ['delete', whole('(?:删除掉?|删掉)(?:一下)?(.+)')],
    ['delete', whole(`[把将](.+?)给?${删除}了?`)],
    ['delete', whole('(?:移除|删了)(.+)'), true],
    ['delete', whole('(.+?)(?:删除|删掉)'), true],
  ],
  withoutFiles: /(?:但是?)?(?:保留文件|文件保留|文件留着|不要?删除?文件)$/u,
  withFiles: /(?:连同?|和|以及|及|包括)(?:它的|其)?文件(?:一起|一块儿?|也)?(?:都)?/u,
  everything: whole(`(?:下载)?(?:所有|全部|一切)的?(?:${任务}|东西)?(?:全部|全?都)?`, `(?:下载)?(?:全部|全?都)?`),
  wrapping: new RegExp(
    `^(?:下载|做种)?(?:我要的|我的)?(?:[那这][个部])?(?:电影|电视剧)?|(?:[那这][个部](?:电影|电视剧|片子|种子)?|${任务})$`,
    'gu',
  ),
  pronoun: whole('[它他她你我这那]', '(?:第[一二三123]|最后一)[个部]', '音乐', '播放', '视频'),
};

/** Words that negate, ask, except or describe. A name that holds one is taken only if a title has it too. */
const HEDGE =
  /\b(?:not|no|dont|never|except|but|unless|if|when|what|whats|whatever|every|any|those|these|ones|stuck|stalled|older|oldest|biggest|largest|torrents|downloads|anything|everything|all|that|which|than|over|after|until|or|later|tomorrow|tonight)\b|[别不没勿甭吗么呢谁啥哪]|是否|除了|以外|之外|如果|要是|超过|所有|全部|的话|以后|之后|明天|算了|取消|已经|卡住|那些|这些|最[大老旧早]|[想要]看|下一?个|^了|了$/u;

export const isHedged = (name: string): boolean => HEDGE.test(name);

/** Chinese transcripts have spaces in odd places; only those between Latin words mean something. */
const closeUp = (text: string): string => text.replace(/ (?=\p{Script=Han})|(?<=\p{Script=Han}) /gu, '');

/** A sentence in simplified characters, without its punctuation and filler. */
export function withoutFiller(text: string, language: Language): string {
  const { lead, tail } = language === 'zh' ? CHINESE : ENGLISH;
  return (language === 'zh' ? closeUp(bare(text)) : bare(text)).replace(lead, '').replace(tail, '');
}

function parseIn(language: Language, text: string): Sentence | undefined {
  const grammar = language === 'zh' ? CHINESE : ENGLISH;
  const said = withoutFiller(text, language);
  const request = grammar.polite.exec(said)?.[1];
  const sentence = request === undefined ? said : withoutFiller(request, language);
  const report = grammar.reports.find(([, pattern]) => pattern.test(sentence));
  if (report) return { language, intent: report[0] };
  const asks = request === undefined && /[?？]/.test(text);
  const withFiles = grammar.withFiles.test(sentence) && !grammar.withoutFiles.test(sentence);
  const deletion = sentence.replace(withFiles ? grammar.withFiles : grammar.withoutFiles, '');
  for (const [intent, pattern, everyday = false] of grammar.named) {
    const object = pattern.exec(intent === 'delete' ? deletion : sentence)?.[1];
    if (object === undefined) continue;
    if (intent !== 'ready' && asks) return undefined;
    if (grammar.everything.test(object)) {
      return intent === 'ready'
        ? { language, intent: 'downloading' }
        : { language, intent: 'everything', verb: intent };
    }
    // Before the verb, a hedge is about the verb: "别暂停", "为什么暂停".
    if (intent !== 'ready' && sentence.startsWith(object) && isHedged(object)) return undefined;
    const name = object.replace(grammar.wrapping, '');
    if (name === '' || grammar.pronoun.test(name)) return undefined;
    return { language, intent, name, everyday, withFiles: intent === 'delete' && withFiles };
  }
  return undefined;
}

/** Every pattern spans the whole sentence, so "don't delete it" and "did you pause it" match none. */
export const parseSentence = (text: string): Sentence | undefined =>
  parseIn('en', text) ?? (hasHan(text) ? parseIn('zh', text) : undefined);
