// The words around a title. Any of them may also be part of one ("Get Out", 我不是药神), so none is ever cut from a
// sentence: they only cost nothing when a title leaves them over.

/** `cue` asks for something, `veto` calls it off, and `break` parts a title from other talk. */
export type Sense = 'cue' | 'veto' | 'break' | 'filler';

const chinese = (text: string): string[] => text.trim().split(/\s+/);
const english = (text: string): string[] => text.split(',').map((phrase) => phrase.trim());
const pairs = (firsts: string, seconds: string): string[] =>
  chinese(firsts).flatMap((first) => chinese(seconds).map((second) => first + second));

export const LEXICON: Record<Sense, string[]> = {
  filler: [
    ...chinese(`我 你 您 他 她 它 咱 俺 们 的 了 吧 吗 嘛 呢 啊 呀 哈 哦 噢 喔 嗯 呃 额 哎 唉 诶 欸 喂 啦 呗 哇 咯 哟 嘞 么
      个 部 那 这 就 是 把 给 帮 请 再 也 还 都 有 能 去 叫 说 好 行 对 和 跟 想 片 歌 版 一 点 先 快 可 啥 嘿`),
    ...english(`i, im, id, ill, me, my, we, wed, us, our, you, your, he, she, they, them, it, its, is, was, are, be, the, a, an,
      to, of, and, or, on, in, at, up, that, thats, this, there, some, do, does, if, so, just, now, again, too, also, um, umm, uh,
      uhh, er, erm, hmm, oh, ah, well, ok, okay, yeah, yes, no, hi, hey, hello, dear, love, like, really, maybe, can, could, would,
      will, have, has, got, 1, old, new, right, then, all, think, out, what, whats`),
  ],
  break: [
    ...chinese(`那个 这个 那部 这部 一部 一个 一下 一下子 一遍 一首 那首 就是 然后 还有 什么 叫做 名字 名叫 叫什么 来着 好像 应该 电影 影片
      片子 大片 老片 老电影 动画片 动画 卡通片 纪录片 电视 电视上 音乐 歌曲 专辑 的歌 唱的 演的 主演的 拍的 导演的 谢谢 谢了 多谢 感谢 辛苦
      辛苦了 麻烦 拜托 你好 您好 请问 可以 能不能 可不可以 好吗 好不好 行吗 行不行 好的 不是 不对 今天 今晚 明天 晚上 下午 周末 现在 等会 待会
      一会 一会儿 最近 上次 以前 听说 据说 好看 好听 挺好看 很好看 不错 特别 喜欢 有空 赶紧 顺便 我们 咱们 他们 孩子 孩子们 小孩 宝宝 孙子 孙女
      外孙 外孙女 儿子 女儿 闺女 老伴 老伴儿 老头子 你爸 你妈 爸爸 妈妈 爷爷 奶奶 姥姥 姥爷 外公 外婆 邻居 朋友 高清 高清版 国语 国语版 中文 中文版
      字幕 普通话 无损 完整版 版本 下来 出来 过来 一起 年的 年版 那版 助手 管家 在哪 哪里 哪儿 怎么 能否 没有 好久 很久 一直 特别想 突然 反正 估计 大概`),
    ...english(`sometime, soon, asap, anywhere, somewhere, lovely, nice, great, instead, already, next, thing, thanks, thank you, cheers, for, with, by, from, starring, about, because, called, named, movie, movies,
      film, films, cartoon, album, song, songs, music, record, version, tonight, today, tomorrow, later, weekend, evening, tv, telly,
      television, kids, children, grandkids, grandchildren, grandson, granddaughter, son, daughter, wife, husband, dad, mum, mom,
      grandma, grandpa, you know, i mean, i think, the 1, that 1, when, sorry, actually, wondering, mind, possible, very much,
      so much, good morning, good evening, hd, subtitles, sweetheart, darling, honey`),
  ],
  cue: [
    ...chinese(
      `下 看 找 要 搜 放 听 来 弄 下载 下再 夏载 搜索 播放 有没有 有没 有吗 有么 有木有 帮我 给我 替我 帮忙 重温 我要 想要 缓存`,
    ),
    ...pairs('想 要 我想 我要 想再', '看 听 下 找 看看 听听 瞧瞧'),
    ...pairs('下 找 搜 放 来 弄 整 搞 看 听 点', '个 一个 部 一部 一下 首 一首'),
    ...chinese('看看 找找 搜搜 听听 瞧瞧 瞅瞅 找下 搜下 看下 来点 放点 下点'),
    ...english(`download, down load, downloading, get, getting, find, finding, fetch, grab, watch, watching, see, play, put, put on,
      want, wants, wanted, wanna, need, add, search, look for, looking for, look up, listen, hear, show me, give me, bring, queue,
      fancy, id like, wed like, would like, id love, would love, do you have, have you got, do we have, have we got, is there,
      can i have, can we have, could i have, could we have, how about, what about, want to see, any chance, please, pls`),
  ],
  veto: [
    ...chinese(
      '删 删掉 删除 删了 取消 暂停 停止 不想看 不想要 不要下 不用下 不要了 不用了 不看了 不下了 别下 别找 别给我 不用找 不喜欢',
    ),
    ...english('delete, remove, erase, cancel, pause, stop, dont download, dont get, dont want, do not, get rid'),
  ],
};

/** Cues that ask for anything at all. After one of these, only a whole title is taken for one. */
export const VAGUE_CUES = [
  ...chinese('帮我 给我 替我 帮忙 要 我要 想要 来'),
  ...english('need, see, want, put, please, add, bring'),
];

/** Says nothing about wanting a title, though it holds a word that would: 看了, 下雨, "see you". */
export const NOT_CUES = [
  ...chinese(
    '看了 看过 看完 看见 看到 看病 难看 下雨 下雪 下班 下楼 楼下 下棋 下次 下周 回来 起来 来了 不要 要是 放心 放学 放假 听见 听到',
  ),
  ...english('see you, get up, get home, get back, get well'),
];

/** Matched against the units of a sentence, with spaces only around words and numbers. */
export const NEWEST =
  /最新[的版]?|新[版出拍]的?|(?<![重更])新的|翻拍的?|\b(?:the )?(?:new(?:er)? (?:1|version)|newest|latest|(?:most )?recent|remake)\b|\bthe new(?:er)?\b/;
export const OLDEST =
  /最[早老旧][的版]?|[老旧原]版的?|[老旧早]一点的?|[老旧]的|\b(?:the )?(?:old(?:er)? (?:1|version)|oldest|original|earlier)\b|\bthe old(?:er)?\b/;
export const PART =
  /第 ?([一二两三四五六七八九十]|\d+) ?[部集季]|\b(?:part|number|chapter|volume) (\d+)\b|\bthe (first|second|third|fourth|fifth)\b(?: 1\b)?|(续集|\bsequel\b)/;
export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
export const MUSIC = /歌|专辑|音乐|唱|听(?!说)|\b(?:album|songs?|music|listen|record)\b/;
