import { whole } from '../grammar.ts';
import { anyOf, YEAR, type ReplyWords } from '../reply-words.ts';
import { lexicon } from './lexicon.ts';
import { requestWords } from './requests.ts';

const CANCEL = '取消|算了';
const POLITE = '(?:[,。! ]*(?:[谢謝]{2}[你您]?|麻[烦煩][你您]?了))?';

export const replies: ReplyWords = {
  exact: {
    yes: whole(`(?:[好是对對]的?|可以|确认|確認|同意)[啊呀吧]?${POLITE}`),
    no: whole(`(?:不[要用是对行]?了?|${CANCEL})吧?${POLITE}`),
  },
  strict: {
    yes: whole('(?:[对是好嗯行][的啊呀]?|可以|没错|就是它)+'),
    no: whole(`(?:都?不[是对要用]?了?|${CANCEL})+`),
    all: whole('(?:[两三]个|全)?都[要是]?|全部|所有'),
    last: whole('最后[一那]?[个部]?'),
    number: whole('(?:[是要选]?第)?([一二三123])[个部号]?'),
  },
  lenient: {
    yes: /[没不]错|没问题|确[认定]|同意|可以|麻烦你?|(?<![你您])好|[是对行要嗯恩]/,
    no: anyOf('都?不[是对要用行好]|不下|不看|(?<![没不])错了|没有', CANCEL, '不(?!错)'),
    thanks: /谢谢|多谢|谢了|感谢|辛苦/,
    padding: /下载|电影|[的了吧啊呀哈哦噢呃额哎诶啦呗嘞就这那个部它我你您请下看想选来给帮版年都说问他]/,
    impliedYes: /^(?:就|下载?吧)/,
    last: /最后一?|后[面一]/,
    newest: lexicon.newest,
    oldest: lexicon.oldest,
    year: YEAR,
    number: /第 ?([一二两三儿]|\d)|^([一二两三]|\d)[ 号]*$|(头一|前[面一])/,
    aroundNumber: /[我就要选吧啊嗯]/,
    // Taking out 第二 leaves its measure word behind.
    notThat: /不[个部]*要|^[个部]*不[个部]*是[个部]* ?[个部]*$/,
  },
  hints: {
    ...requestWords,
    aroundName: /^(?:我?是?说的?是|是)|(?:的?那[个部]|的)$/,
    leadingYes: /^(?:[对是好]|没错)/,
    hesitation: /^(?:[嗯哦啊] ?)+/,
    question:
      /[吗么呢]$|[了好完]没有?[啊呀]?$|(?<!不)(?:是不是|对不对|好不好|行不行|要不要)|能不能|可不可以|(?:好看|[行好是对])不$|什么|怎么|多[少久长大]|[谁哪啥]/,
    negation: /不[是对要]/,
    gratitude: /谢/,
  },
  // Recognisers write 儿 for 二.
  numerals: { 一: 1, 二: 2, 两: 2, 儿: 2, 三: 3, 头一: 1, 前面: 1, 前一: 1 },
};
