export const voice = {
  // Lists and amounts
  betweenNames: '、',
  andLast: '{names}、{last}',
  andMore: '{names}，还有另外{n}个',
  downloads: '{n}个下载',
  sizeAloud: '{n} {unit}',

  // Why a call came to nothing
  notAllSeen: '有一部分下载暂时查不到。',
  unreachable: '现在连不上下载器。',
  loginRefused: '下载器拒绝了我的登录。',
  noDownloader: '还没有设置下载器。',
  protected: '这个受保护，不能删除。',
  owesSeedTime: '这个做种时间还不够，不能删除。',
  tooManyPlans: '等待批准的请求太多了。',
  gone: '这个下载已经不在了。',
  noRoom: '空间不够了。',
  notAllowed: '抱歉，这里没有这个权限。',
  outcomeUnknown: '我不确定有没有成功。',
  failed: '刚才没有成功，请过一会儿再试。',
  speakerMayNot: '这个音箱没有{verb}下载的权限。',
  personMayNot: '你没有{verb}下载的权限，请找管理员。',

  // The verbs of those two refusals
  verbPause: '暂停',
  verbResume: '继续',
  verbDelete: '删除',

  // Finding the torrent that is meant
  notFound: '没有找到叫这个名字的下载。',
  notFoundForFamily: '现在的下载里没有这个。如果之前已经下好，它就在你的片库里。',
  tooManyMatches: '有{n}个下载符合，是哪一个？请把名字说全一些。',
  doYouMean: '你是说{title}吗？',
  whichOne: '找到{n}个：{choices}。是哪一个？',
  choice: '{position, plural, =1 {第一个} =2 {第二个} other {第三个}}，{title}',
  addedLast: '最近添加的{title}',
  addedEarlier: '更早添加的{title}',
  notAllFound: '这几个里有的没找到，所以什么都没动。',
  sayItsName: '是哪一个？请说名字。',
  noneLikeThat: '没有符合的下载。',
  foundFew: '找到{n}个：{titles}。',
  foundMany: '找到{n}个，比如{titles}。',
  leavingOut: '不包括{titles}。',
  didNothing: '好的，什么都没动。',

  // What is downloading
  titleAtPercent: '{title}已完成{percent}%',
  nothingDownloading: '现在没有在下载的东西。',
  downloading: '正在下载：{titles}。',
  waiting: '另有{n}个没下完的在等待。',

  // Whether one is ready
  ready: '{title}已经下好了。',
  notReadyForFamily: '{title}还没下好，请再等一等。',
  notReady: '{title}还没下好，已完成{percent}%。',
  isPaused: '现在是暂停的。',
  hasError: '它出错停下了。',
  timeLeft: '大约还要 {duration}。',

  // What is stuck
  nothingStuck: '没有卡住的下载。',
  stuck: '有{n}个下载卡住了：{titles}。',
  nothingMoving: '不过现在所有下载都没有速度。',

  // Space
  spaceFull: '你的空间已经满了。',
  spaceNearlyFull: '你的空间快满了。',
  spaceLeft: '还有空间。',
  spaceUnknown: '我查不到还剩多少空间。',
  free: '还剩 {size}。',
  freeOn: '{downloader} 还剩 {size}。',
  quotaLeft: '配额“{quota}”还剩 {size}。',

  // Pausing and resuming
  everything: '这些下载',
  paused: '已暂停{what}。',
  resumed: '已继续{what}。',
  alreadyPaused: '{what}本来就是暂停的。',
  alreadyRunning: '{what}本来就没有暂停。',
  nothingToPause: '没有可以暂停的下载。',
  nothingToResume: '没有可以继续的下载。',
  othersUnchanged: '还有一些没有成功。',

  // Deleting, and how the plan for it ended
  askedToDelete: '已请管理员批准删除{what}{withFiles, select, true {及其文件} other {，文件保留}}。批准之前不会删除。',
  willNotDeleteAll: '我不会一次删除全部，请说出一个名字。',
  planDone: '管理员批准了，已经办好。',
  planDenied: '请求被拒绝了，没有执行。',
  planExpired: '没有人及时批准，没有执行。',
  planFailed: '管理员批准了，但没有全部成功。',
};
