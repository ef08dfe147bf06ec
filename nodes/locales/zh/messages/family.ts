export const family = {
  // The phrases that a family member hears. Each may use {title}, {choices} and {owner}.
  ask: '您是想要{title}吗？',
  askWhich: '找到了几个：{choices}。您要第几个？',
  started: '好的，这就去下载{title}，好了就告诉您。',
  ready: '{title}已经下载好了，在电视的“电影”里就能找到。',
  readyMusic: '{title}已经下载好了，在电视的“音乐”里就能找到。',
  have: '{title}已经有了，在电视的“电影”里就能找到。',
  haveMusic: '{title}已经有了，在电视的“音乐”里就能找到。',
  haveElsewhere: '{title}家里已经有了，我请{owner}告诉您在哪里看。',
  underWay: '{title}已经在下载了，好了就告诉您。',
  saved: '{title}正在存进您的网盘，到网盘里就能找到。',
  notFound: '没有找到，您换个说法再试试。',
  noGoodCopy: '还没有找到{title}的好版本，过些天再试试吧。',
  tooBig: '{title}太大了，下不了，换一个试试吧。',
  full: '您的空间满了，要我请{owner}清理一些旧的吗？',
  askedOwner: '好的，已经请{owner}帮忙腾地方了。',
  noRoom: '现在还放不下{title}，我已经告诉{owner}了。',
  confirm: '要现在下载吗？请说“好”或者“不要”。',
  dropped: '好的，那就不下了。想看别的再跟我说。',
  hint: '想看什么电影、听什么歌，告诉我名字就行。',
  noted: '好的。',
  welcome: '不客气。',
  trouble: '现在暂时办不了，我已经告诉{owner}了，请过一会儿再试。',

  // What fills those blanks
  unnamedTitle: '您要的',
  unnamedOwner: '家里人',
  numberedChoice: '{position}. {title}',

  // Never shown. It is read as a new request after a reply such as "the new one", and may use any language's lexicon.
  refinedRequest: '下载 {name} {kind, select, number {part {value}} year {{value}} other {{kind}}}',

  // For the owner
  askedFor: '{person}想要{title}。',
  needsOwner: '{person}的一个请求需要你处理。',
  quotaFull: '配额已满，请你帮忙腾出空间。',
  addedIfApproved: '批准删除最早几个的计划后，就会自动添加。',
  torrentFailed: '{name} 在 {downloader} 上出错，进度 {progress}。',
  torrentStalled: '{name} 在 {downloader} 上卡住了，进度 {progress}。',
  torrentHeld: '{name} 实际上放不下，已被搁置。',
  nextBestAdded: '已改下次优的版本：{name}。',
  noOtherRelease: '没有其他合适且放得下的版本。',
  otherTryPaused: '已经下好。另一个版本 {name} 已暂停，删除之前仍占用配额。',
  holdsProgram: '{name} 里是程序，没有可播放的内容，请不要打开。',
  notInLibrary: '{name} 已移动，但媒体库里没有它的文件。',
  moveFailed: '暂时没能放进媒体库，稍后会重试：',
  requestCount: '{n} 个家人请求',

  // In a rehearsal
  rehearsalPassedOn: '不是家人：消息从第二个输出口转出。',
  rehearsalRefused: '不在名单里：消息被拒绝并记入审计。',
};
