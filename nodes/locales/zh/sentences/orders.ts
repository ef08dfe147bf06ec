import { among, everyday, meaning, oneOf, say, type Grammar } from '../../grammar.ts';

export const ORDER_LISTS = {
  while: { '{duration}': '{duration}', '[一]会[儿]|一阵[子]': '1h' },
  files: {
    [oneOf(`
      [连种[子]](连[同|带]|和|跟|以及|及|包括|带[上])[它的|它们的|其]<data>[一起|一块[儿]|一并|也][都][[给]<delete>]
      <data>(也|一起|一块[儿]|一并|都)[一起|一块[儿]|一并][都](<delete>|不要[了]|别留[了]|不留|不用留[了]|清了)`)]:
      true,
    [oneOf(`
      [但[是]|不过](保留<data>|留(着|下)<data>|<data>[先|要|给我|帮我](保留|留着|留下|别删|不删|不要删|别动|不动)|(不[要|用]|别)(删[除]|动)<data>)
      只删[除](任务|种[子])[就行][<data>留着|不删<data>]`)]: false,
  },
};

export const ORDER_RULES = {
  data: '[本地|下载的|硬盘上的](文件|档案|数据|资料)',
  for: '[个|上]{while:duration}[的时间|左右]',
  before: '除[了|开|去]{except}[以外|之外|外]|{except}(以外|之外)[的]|{except}(留着|别动)',
  after: '{except}(除外|不算|别动|不要动|不用动|不动|留着)|[但[是]]除了{except}[以外|之外]',
  /** Between the torrents and the verb. */
  just: '<all>|先|给[我|它|它们]|让它[们]|按个|帮我|暂时|也|就|可以|直接|麻烦[你]|请|赶紧|再',
  pause: '暂停(掉|下来|下载|做种)|暂停',
  stop: '停止(下载|做种)|停止|停掉|停下[来]|停一停|停|歇',
  resume: '(继续|恢复)[下[载]|做种|运行|跑]|取消暂停|解除暂停|接着(下[载]|跑|做种)',
  start: '[重新](启动|开起来|跑起来|开始[下[载]|做种]|开启)|重新(开|下)|开始做种',
  delete: '(删除|删|移除|清除|清理|清|删一删|清一清|干掉|去掉|扔)[掉|干净][了|喽]',
  turtle: '(乌龟|龟速|慢速|小乌龟|低速|蜗牛|海龟|限速)模式|龟速|[小]乌龟|(备用|备选|替代)(限速|速度[限制])[模式]',
  turtleWords: '把|给我|帮我|先|了|下|一下|吧|可以|<box>|个|的|赶紧|请',
  limitWords: oneOf(`
    <limit>, <box>, 把, 给我, 帮我, 先, 的, 了, 到, 在, 为, 成, 至, 个, 速度, 速率, 带宽, 网速, 以内, 以下, 之内, 总, 全局
    接下来, 持续, 保持, 吧, 一下, 左右, 然后, [就]这么, 每秒, 只, 跑, 给, 留, 能, 要, 也, 都, 暂时, 得`),
  limit: '限速|限制|限|控制|压|降[低]|调[整|低|高]|设[置|定]|改|最多|最高|最大|上限|封顶|(不要|别|不)超过',
  down: '下载|下行',
  up: '上传|上行',
  liftWords:
    '把|给我|帮我|先|的|了|都|全[部]|所有|速度|吧|掉|可以|一下|和|跟|(敞开|放开)[了]跑|让它|随便跑|那个|刚才|设|现在',
  caps: '限速|限制|上限',
  lift: '取消|解除|去掉|关掉|关闭|关|撤[掉]|撤销|放开|解开|清除|去|解',
  checkWords: oneOf(`
    把, 去, 给我, 帮我, 再, 一下, 下, 一遍, 一次, 的, 我, 所有, 都, 里[面], 上, 有没有, 有, 没[有], 啥, 什么, 新, 东西, 内容, 资源, 剧集, 种子
    更新, 手动, 立即, 马上, 现在, 赶紧, 重新, 看看, 吗, 了, 就, 来源, 那几个, 那些, 那边, 上新, 今天, 该, 你, 一轮, 一眼, 遍, 那个, 新一集, 应该, 出, 来, 货, 片, 剧, 个, 都有, 列表, 一趟`),
  cleanUp: '[自动](清理|清除|清|删除|删)[掉][了]',
  keepAfter: '(别|不要|不许|免得|以后别)[让它][被|给]<cleanUp>|(别|不要)让<cleanUp>',
  sorry: '<lead>|不对|等等|等一下|算了|(弄|搞|说|点|删|停)错了|错了|我(反悔|后悔|说错)了|糟了|坏了|不不',
  lastAct: oneOf(`
    (刚才|刚刚|方才)[的][那|这][一][个|步|条|下][操作|命令|指令|动作]
    (上|前|最后)[一](个|步|条|次)[的][操作|命令|指令|动作], (那|这)(个|步)[操作], 操作`),
};

/** The verb after the torrents, as in 把X暂停. */
const marked = (verb: string, more = ''): string => `[<before>](把|将){torrents}<just>*(${verb})${more}`;
/** Without 把, a closing 了 is an order only after such a word as 都: X暂停了 tells what has happened. */
const stressed = (verb: string, more = ''): string =>
  `[<before>]{torrents}(<just><just>*(${verb})了|(${verb})了吧)${more}`;
/** X先暂停 */
const topic = (verb: string, more = ''): string => `[<before>]{torrents}<just>*(${verb})${more}`;
const PAUSE_MORE = '[一下|下][<for>][吧][<after>]';
const FILES_AND_REST = '[一下][吧][{files}][<after>]';
const WATCHED = '[我][已经](看完|看过|不要|不想要|用不着|没用)了';
const limitOf = (...rates: string[]): string => among('limitWords', ...rates, '[<for>]');
const DOWN = '<down><limitWords>*{rate:down}';
const UP = '<up><limitWords>*{rate:up}';
const liftOf = (...ways: string[]): string[] => [
  among('liftWords', '<lift>', '<caps>', ...ways),
  among(
    'liftWords',
    '(不用|不要|别|不)[再]限[速]了|不限速|(改|设|调)(成|为|回)(不限[速]|无限制)|[恢复]全速|放开跑',
    ...ways,
  ),
];

export const ORDERS: Grammar['intents'] = {
  pause: [
    say(
      '[<before>][先](暂停[一下|下|掉]|停止下载){torrents}[<for>][<after>]',
      marked('<pause>', `[了]${PAUSE_MORE}`),
      '[先]暂停<for>',
      '[先]停止下载[<for>]',
    ),
    meaning({ only: { state: ['seeding'] } }, '[先](停止|暂停)做种{torrents}[<for>]'),
    everyday(
      '[<before>][先](停止|停掉|停一下|停了){torrents}[<for>][<after>]',
      marked('<stop>', `[了]${PAUSE_MORE}`),
      topic('<pause>|<stop>', PAUSE_MORE),
      stressed('<pause>|<stop>', '[吧][<after>]'),
    ),
  ],
  resume: [
    say('[<before>][先](继续|恢复)[一下]下载[{torrents}][<after>]', '(取消暂停|解除暂停){torrents}'),
    everyday(
      '[<before>][先](继续[下|做种]|恢复|接着下[载]|[重新]启动|重新开始)[一下][呗|吧]{torrents}[的暂停][<after>]',
      '取消{torrents}的暂停',
      '[把]{torrents}的暂停<just>*(取消|解除)[掉][了]',
      `[<before>][把|将|让]{torrents}<just>*(<resume>|<start>)[一下|起来][吧][<after>]`,
      marked('<resume>|<start>', '了[吧][<after>]'),
      stressed('<resume>|<start>', '[吧][<after>]'),
    ),
  ],
  delete: [
    say(
      '[<before>][先](删除[掉]|删掉)[一下]{torrents}[{files}][<after>]',
      `[<before>](把|将){torrents}[从<box>[里|中]]<just>*[{files}]<just>*<delete>${FILES_AND_REST}`,
    ),
    everyday(
      '[<before>][先](移除[掉]|删了|清掉|清除|清理[掉|一下]|(清|删)一下|删){torrents}[{files}][<after>]',
      `[<before>]{torrents}[${WATCHED}]<just>*[{files}]<just>*(删除|删掉|移除|清除|清理|清掉)[掉]${FILES_AND_REST}`,
      '[<before>][把]{torrents}<just>*删(种[子]|任务){files}',
      `[<before>]{torrents}((${WATCHED}|<just>|{files})<just>*[{files}]<just>*<delete>|<delete>(吧|得了|一下|{files}))${FILES_AND_REST}`,
    ),
  ],
  turtle: [
    meaning(
      { turtle: true },
      among(
        'turtleWords',
        '打开|开启|开[起来|上|着|开]|启用|启动|进入|切[换][到|成]|换(到|成)|调(到|成)|用|来',
        '<turtle>',
        '[<for>]',
      ),
      '<turtle><for>',
    ),
    meaning(
      { turtle: false },
      among('turtleWords', '关闭|关[掉|上]|退出|取消[掉]|停用|停止|停掉|解除|结束', '<turtle>', '[<for>]'),
    ),
  ],
  limit: [
    say(limitOf(DOWN), limitOf(UP), limitOf(DOWN, UP), limitOf('(限速|速度|网速)<limitWords>*{rate:down}')),
    say(limitOf('(<down>[和|跟]<up>|<up>[和|跟]<down>|上下行)[速度](都|各)<limitWords>*{rate:both}')),
    meaning({ down: '0' }, ...liftOf('<down>', '[<for>]')),
    meaning({ up: '0' }, ...liftOf('<up>', '[<for>]')),
    meaning({ both: '0' }, ...liftOf('[<down>[和|跟]<up>|<up>[和|跟]<down>]', '[<for>]')),
  ],
  checkFeeds: [
    say(
      among(
        'checkWords',
        '刷新|重新整理|重整|检查|更新|刷|拉[取]|查|看[看]|同步|抓[取]|扫[描]|跑|过|瞅瞅|检查检查',
        '<feeds>',
      ),
    ),
  ],
  keep: [
    say(
      '[把](这|那)[一](个|部)[<things>]<just>*[要|得](留着|留下[来]|保留[下来]|保护起来)[<keepAfter>]',
      '(保留|留着|留下|保护)(这|那)[一](个|部)[<things>]',
    ),
    everyday(
      '[永久|一直](保留|留着|留下|保护[一下]){torrents}[<keepAfter>]',
      '[把]{torrents}[我]<just>*[要|得|想][永久|一直|永远|长期](留着|留下[来]|留住|保留[下来|着]|保护[起来]|保存|留好|锁定|锁起来)[吧|啊|了|的][<keepAfter>|保护起来]',
      '[把|给]{torrents}<just>*(标[记]|设[置]|加|打)(成|为|上|个|入|到|进)(永久保留|保留|保护|不清理|受保护|白名单)[名单|标签|标记|状态][<keepAfter>]',
      '[自动]清理[的时候|时](跳过|别动|别碰|放过){torrents}',
    ),
  ],
  undo: [
    say(
      '<sorry>*(撤销|撤回|复原|还原|回退)[一下][<lastAct>|[刚才的]删除]',
      '<sorry>*[把]<lastAct>[不算]<just>*(撤销|撤回[来|去]|撤|复原|还原|取消|(改|退|撤|还原)回(去|来))[掉][了]',
      '<sorry>*(取消<lastAct>|<just>*(改|退|撤|还原)回(去|来)|(恢复|改回|回到|退回)[到|成](原样|(刚才|原来|之前)[的](样子|状态|那样)|上一步))',
    ),
  ],
};

export const replyLeads = { pause: '暂停', resume: '继续', delete: '删除|删掉', keep: '保留' };

const agreeing = (verb: string): string =>
  `[对|是|好|嗯|行|可以][的]([把][它们|这些]<just>*(${verb})[它们|这些|全部][了]|确定|确认|没问题|执行|就这样)`;

export const agreements = {
  pause: agreeing('<pause>|<stop>'),
  resume: agreeing('<resume>|<start>'),
  delete: agreeing('<delete>'),
  undo: agreeing('恢复|撤销|还原'),
};
