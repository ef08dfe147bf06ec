import { among, everyday, oneOf, say, type Grammar } from '../../grammar.ts';

/** Each `…Words` rule holds what may stand around that question's key words. */
export const QUESTION_RULES = {
  anyQuestion: oneOf(`
    我[们], 咱[们], 你, 它, 的, 了, 是, 有, 在, 还, 都, 也, 就, 才, 能, 会, 到, 得, 吗, 么, 呢, 啊, 呀, 吧, 啦, 来着, 嗯, 呃, 里, 上
    (这|那)(个|些|部|边), 现在, 目前, 当前, 这会[儿], 眼下, 今天, 已经, 到底, 究竟, 大概, 大约, 差不多, 估计, 一共, 总共, 总, 整体, 总体
    所有, 全[部], 多少, 几, 怎么样, 怎样, 咋样, 如何, 什么, 啥, 情况, <things>, <box>, 东西, 给我, 帮我, 一下
    和, 跟, 又, 再, 给, 把, 被, 从, 对, 着, 过, 来, 去, 可以, 要, 想, 知道, 请问, 这[么|样], 那[么|儿], 儿, 个, 哎, 呗, 哈, 嘛, 喔, 欸, 是不是, 有没有, 片子, 电影, 剧
    估摸[着], 水平, 的话, 算, 一块[儿], 因为, 刚才, 那条, 让, 大致, 大体, 左右, 应该, 可能, 其实, 就是, 然后, 最近, 一直, 家里, 这里, 听[听], 告诉, 问, 瞧, 瞅, 具体, 此刻, 当下, 至今, 为止
    (看|查|说|报|念|讲|算|估)[[一]下|一眼], 看看, 查查, 说说, 算算`),
  done: '下[载](好|完成|完)',
  room: '(硬盘|硬碟|磁盘|磁碟|存储)[空间|容量]|空间|容量|配额',
  disk: '<room>|盘|储存[空间]|地方',
  feeds: '[rss]订阅[源]|rss[源]|feed[s]',
  speedWords:
    '<anyQuestion>|下|上传|上行|下行|跑|走|传|到|达|各|分别|和|跟|实时|快<吗>|快不快|多快|每秒|一秒|兆|k|m|正',
  timeWords: '<anyQuestion>|<done>|下|好|完[成]|结束|看|可以|等|要|需要|剩[下|余]|差|手头|队列|预计|搞定|时间|再',
  ratioWords: oneOf(`
    <anyQuestion>, 平均, 全局, 综合, 加起来, 达到, 攒到, 挂了这么久, 做到, 跑到, 涨到, 高<吗>, 高不高, 多高, 还行, 够不够, (到|过|超过){number}, 没[有]`),
  whyWords: oneOf(`
    <anyQuestion>, <notMoving>, 一直, 一点[儿], 一个, 半天, 好久, 这么[久], 那么, 老[是], 总是, 又, 突然, 奇怪, 下, 没, 不, 原因, 回事, 儿, 那[儿|里]
    百分之{number}, {number}, {duration}, 一整天, 开始, 完全, 根本, 进度[条], <why>`),
  notMoving: oneOf(`
    <stuck>, 卡在, (不|没[有])[在](动[弹]|走|跑|下[载]|开始|涨|动静|反应), 下不(了|完|下来|去), 停[住|着|下]了, 停着, 慢, 一动不动
    趴窝, 速度[也|都]没[有], 速度[是|为](零|0), 排队, 出错, 报错`),
  approvalWords: oneOf(`
    <anyQuestion>, 有没有, 没[有], 要, 需要, 等[着|待], 待, 未, 项目, 条, 通过, 处理, 批准, 确认, 点头, 审[批|核], 同意, 一声, 排着, 队, 堆, 积压, 挂, 哪些, 哪个, 个, 事[情|项|儿], 操作, 请求, 申请, 计划, 删除, 列表, 列, 着, 来, 去, 正`),
  fullWords: oneOf(`
    <anyQuestion>, <disk>, 照, 按[照], 这么, 这样, 速度, 趋势, 进度, 下, 下去, 是不是, 快[要], 要, 满, 够, 用, 可以, 剩[下|余], 预计, 预测, 再, 过, 被, 撑`),
  siteWords: oneOf(`
    <anyQuestion>, <siteFigure>, 站[点], 网站, 账(号|户), 帐(号|户), 号, 攒, 存, 个, t[b], g[b], 还行, 够, 高, 和, 跟, 各, 面, 下载量, 下, 量, 多, 剩, pt`),
  siteFigure: '<ratio>|魔力[值]|积分|上传[量]|下载量|传|数据|统计|账(号|户)|帐(号|户)|邦邦|bonus',
  feedWords: oneOf(`
    <anyQuestion>, <feeds>, <skipped>, <fetched>, 没[有], 不, 被, 把, 给, 掉, 过, 自动, 原因, 回事, 新, 最新, 一集, 那集, 条, 项, 刚才, 最近, 不是, 订, 规则, 明明, 等, 半天, 好久, 条件, 哪[条|个], 来`),
  skipped: '跳过|略过|漏[掉|下]|过滤[掉]|忽略|筛掉|错过|排除|刷掉',
  fetched: '抓[取|到]|下[载]|收[到]|匹配[到|上]|添加|加|拉|推送',
  why: '凭什么|为什么|为啥|为何|怎么[会]|咋|干嘛|(什么|啥)(原因|情况|问题|毛病)|(怎么|咋)(回事|了|搞的)|哪[儿|里]出[了](问题|毛病)|凭啥|因为(什么|啥)|哪(条|个)规则',
};

const SPEED =
  '速度|网速|速率|带宽|快不快|多快|快<吗>|(一|每)秒[钟][能][走|跑|下|有|到](几|多少)|跑[到](几|多少)(兆|k|m)';
const HOW_LONG = '多久|多(长|少)时间|(几|多少)[个](分钟|小时)|剩余时间|时间还剩|多大会[儿]|eta';
const WHEN = '(什么|啥)时候|几点[钟]|何时|几时|多会[儿]|哪天';
const maybeTitle = '[{torrents}]';

export const QUESTIONS: Grammar['intents'] = {
  downloading: [
    say(
      '[你|我][现在][都|还](正在|在)下[载][的是|的有|着|些](什么|啥|哪些)[东西|电影][呢]',
      '[还|都][有](什么|啥|哪些)[东西|电影|任务|种子][还](正在|在)下[载][呢]',
      '[还]有[没有](东西|任务)[还](正在|在)下[载][<吗>]',
      '下载(进度|情况|状态|列表)[怎么样|如何][了]',
      '下[载]([得|的]怎么样|到哪[里|儿])了',
      '[我[要]的|那个][电影|片子]<done><吗>',
      '[我[要]的](电影|片子)好<吗>',
    ),
  ],
  stuck: [
    say(
      '(有没有|是不是有|有)[什么|啥|哪些|哪个][东西|[的]<things>]<stuck>[了][的][<things>][<吗>|呢]',
      '(什么|哪些|哪个)[东西|<things>]<stuck>[了]',
      '[下载](是不是|有没有)<stuck>[了]',
      '[下载]<stuck><吗>',
    ),
  ],
  space: [
    say(
      '[我][还](剩[下]|剩余|有)多(少|大)[的][剩余|可用]<room>[可以用|可用][呢]',
      '[我的]<room>[还](剩[下]|剩余|有)多(少|大)[空间][呢]',
      '(剩余|可用)<room>[[还]有|是][多少]',
      '[我的]<room>([还]够[用]<吗>|[还]够不够[用]|满<吗>)',
      '还有(<room><吗>|没有<room>)',
    ),
  ],
  ready: [
    say(
      '{torrents}[已经]<done><吗>',
      '{torrents}(有没有|是不是|什么时候[能]|还要多久[才][能])<done>[了]',
      '{torrents}下[载](到哪[里|儿]|(得|的)怎么样|[了]多少)了',
    ),
    everyday(
      '{torrents}(准备好|好|完成|能看|可以看)<吗>',
      '{torrents}还在下[载]<吗>',
      '{torrents}[的][下载]进度[是|到][多少|怎么样|如何|哪[儿]][了]',
      '{torrents}还差多少[<done>]',
    ),
  ],
  timeLeft: [
    everyday(
      among('timeWords', HOW_LONG, maybeTitle),
      among('timeWords', WHEN, '<done>|好|完[成]|结束|能看', maybeTitle),
    ),
  ],
  speed: [everyday(among('speedWords', SPEED, maybeTitle))],
  size: [everyday('{torrents}[有](多大|几个g|多少[个]g)', '{torrents}占[了]多(少|大)(空间|地方)')],
  ratio: [everyday(among('ratioWords', '<ratio>', '{torrents}'))],
  list: [everyday('{torrents}')],
  countByState: [
    say(
      '(各[个|种]|每[个|种])状态[的][<things>][各|分别|都][有](多少[个]|几个)',
      '按状态(统计|数)[一下][<things>]',
      '(下载|做种|暂停)[的|中][和|跟](下载|做种|暂停)[的|中](各|分别)[有](多少[个]|几个)',
    ),
  ],
  whyNotMoving: [everyday(among('whyWords', '<why>', '<notMoving>', maybeTitle))],
  approvals: [
    say(
      among(
        'approvalWords',
        '有没有|什么|啥|哪些|哪个|几个|多少|待|等[着]|<吗>',
        '批准|审批|审核|批|确认|点头|同意|拍板|签字|过目|核准|审',
      ),
    ),
  ],
  diskFull: [
    say(
      among('fullWords', `${WHEN}|${HOW_LONG}`, '(存|放|装)不下'),
      among(
        'fullWords',
        `${WHEN}|${HOW_LONG}|(几|多少)天|预测|眼看|快要`,
        '[塞|装|占|写|下|存|爆]满|用(完|光|尽)|爆[掉]|见底|耗尽|不够[用]|(存|放|装)不下|撑|顶|够|用',
        '<disk>',
      ),
    ),
  ],
  siteFigures: [
    say(
      among('siteWords', '{site}', '<siteFigure>'),
      among('siteWords', '站[点]', '<siteFigure>'),
      among('siteWords', '魔力[值]|上传量'),
      '[我][在]{site}[那边|站][上][的][情况|混得](怎么样|咋样|如何)[了]',
    ),
  ],
  overallRatio: [say(among('ratioWords', '<ratio>'))],
  feedSkipped: [
    say(
      among('feedWords', '<why>', '<feeds>', '<skipped>|(没[有]|不)[给我|帮我|被][自动]<fetched>', '[{title}]'),
      among('feedWords', '什么|啥|哪些', '<feeds>', '<skipped>'),
    ),
    everyday(among('feedWords', '<why>', '<skipped>|(没[有]|不)[给我|帮我|被][自动]<fetched>', '{title}')),
  ],
  limits: [
    say(
      '<turtle>[现在][还](开着|开|关着|关)<吗>',
      '[是不是|有没有][在|开着]<turtle>[<吗>]呢|是不是[在|开着]<turtle>',
      '([有]限速<吗>|有没有限速|限速[是]多少)',
    ),
  ],
};
