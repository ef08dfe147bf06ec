import { oneOf, type DescriptionPart } from '../../grammar.ts';

export const DESCRIPTION_RULES = {
  over: '[已经|已|都|也](超过|大于[等于]|高于|多于|超出|超|过|满|够|上了|达到|到|至少|不低于|不少于|不小于)[了]',
  under: '[还](小于[等于]|低于|少于|不到|不足|不满|不够|没到|没满|没过|未满|未到|不超过|没超过|至多)',
  orMore: '[及|或]以上|往上|多',
  orLess: '[及|或](以下|以内)|之内',
  ratio: '分享率|分享比|分享比率|上传比|上传率|做种率|比率|上传下载比|ratio',
  not: '[还|仍|仍然|一直|都](没[有]|未|尚未)',
  finished: '下[载](完成|完毕|完|好)|完成',
  seeded: '(做种|保种|挂种|挂|做|上传)[了|的][时间|时长|天数][已经]',
  added: '添加|加进来|加入|加',
  stuck: '(卡住|卡着|卡死|卡)[了][不动|没动]|停滞|[下|跑|走]不动|没[有](速度|动静|进度)',
  by: '按[照]|根据|依[照]',
};

export const period = {
  '今天[早上|上午|下午]|今日|今儿[个]|今早': { fromDay: 0 },
  '昨天|昨日|昨儿[个]': { fromDay: 1, toDay: 0 },
  '昨晚|昨天(晚上|夜里)|昨夜': { fromDay: 0.25 },
  '(这[一][个]|本)(周|星期|礼拜)[内|以来]|最近[几天]|这几天': { within: '7d' },
  '(这[一][个]|本)月': { within: '30d' },
  '([最]近|过去|这){duration}[内|以内|之内]|{duration}(内|以内|之内)': { within: '{duration}' },
};

const where = (conditions: NonNullable<DescriptionPart['where']>): DescriptionPart => ({ where: conditions });
const extreme = (sortBy: string, conditions = {}): DescriptionPart => ({ sortBy, isExtreme: true, where: conditions });

/** "Over five", or "five and more". */
const bound = (amount: string, side: string, suffix: string): string =>
  `(${side}${amount}[${suffix}]|[在]${amount}${suffix})`;
const atLeast = (amount: string): string => bound(amount, '<over>', '<orMore>');
const atMost = (amount: string): string => bound(amount, '<under>', '<orLess>');

const NOUNS_AND_GLUE: Record<string, DescriptionPart> = {
  [oneOf(`
    的, 了, 着, 它[们], 是, 有, 在, 还, 都, 也, 就, 已经, 已, 正, 仍然, 一直, 里[面|边|头], 中, 当中, 上[面], 站[点], 来自, 那边, 把, 给我, 我[们]
    (那|这)个, 些, 所有, 全部, 凡是, 只要是, 现在, 目前, 当前, 一共, 总共, 剩[下], 状态, 处于, 呢, 啊, 来着, 那种, 手[上|头|里], 咱[们], 你, 帮我, 一下, 到底, 都是, 那儿, 这边, 其中, <box>, 嗯, 呃`)]:
    {},
  '个|部|一个|东西|电影|片子|片|资源|下载|项目|种|[的](小|大)种子': { noun: 'one' },
  '(那|这)(些|几个|几部|批|一批|堆)|几个': { noun: 'many' },
  '种子|[下载]任务': { noun: 'one', isOwnNoun: true },
  '[而|并]且|并|又|同时|但[是]|却|和|跟|还有|以及': { joins: 'and' },
  '或[者|是]|的(和|跟|与|还有|以及)': { joins: 'or' },
  [oneOf(`
    哪[一](个|部)[是], 哪些, 哪几(个|部), 什么, 啥, 谁, 有[没有], 列[出[来]|[一]下|一列|个表], 显示, 排, 念, 报, 给我听[听], 找[出|找], 看看, 说说, 念念
    (念|报|说|读)([一]下|一遍|给我听[听]|来听听), 给我看[看], 排[一]下[序], 排[个]序, 排列, 排一排, 排行[榜], 排名`)]: {
    asks: 'which',
  },
  '<吗>': { asks: 'whether' },
  '[挂了|还有]多少[个|部]|[还有]几(个|部)|数量|总数|个数|数[一]数|数[一]下|统计[一下]': { asks: 'howMany' },
  '(那|这){number}[个|部]': { count: '{number}' },
  '[前]{number}(个|部|名)|前{number}': { limit: '{number}' },
};

const STATES: Record<string, DescriptionPart> = {
  '做种[中]|做着种|保种[中]|挂着|[正]在上传|上传中': where({ state: ['seeding'] }),
  '[正]在下[载]|下载中|下着': where({ state: ['downloading', 'metadata'] }),
  '[正]在(跑|运行)|活动中|活跃': where({ state: ['downloading', 'metadata', 'seeding'] }),
  '[被](暂停|停止|停掉|停着|停了|停下)': where({ state: ['paused'] }),
  '排队|排着队|等待[下载]|队列': where({ state: ['queued'] }),
  '出错|报错|错误|失败|出问题|异常': where({ state: ['error'] }),
  校验: where({ state: ['checking'] }),
  '(没[有]|不)[在]做种': where({ not: { state: ['seeding'] } }),
  '<stuck>': where({ stalled: true }),
  '<finished>|下[载]了': where({ complete: true }),
  '<not><finished>|下[载][到|了]一半': where({ complete: false }),
  '私有[站]|私密|私人|私种|pt[站]': where({ private: true }),
  '公开[站]|公共|公网|公有|非私有|bt': where({ private: false }),
  '未注册|[被](站点|网站)删[除]了': where({ unregistered: true }),
  '没[有](人做种|做种者)|死种|断种': where({ maxSeeders: 0 }),
  '{site}': where({ site: '{site}' }),
  '(不是|非){site}': where({ not: { site: '{site}' } }),
  '(标签|分类)[是|为]{label}|{label}(标签|分类)': where({ label: '{label}' }),
};

const BOUNDS: Record<string, DescriptionPart> = {
  [`<ratio>${atLeast('{number}')}`]: where({ minRatio: '{number}' }),
  [`<ratio>${atMost('{number}')}`]: where({ maxRatio: '{number}' }),
  '<ratio>在{number:low}(到|和){number}之间': where({ minRatio: '{low}', maxRatio: '{number}' }),
  [`[大小|体积|容量]${atLeast('{size}')}|比{size}[还]大`]: where({ minSize: '{size}' }),
  [`[大小|体积|容量]${atMost('{size}')}|比{size}[还]小`]: where({ maxSize: '{size}' }),
  [`<seeded>(${atLeast('{duration}')}|{duration})`]: where({ minSeedTime: '{duration}' }),
  [`<seeded>${atMost('{duration}')}`]: where({ not: { minSeedTime: '{duration}' } }),
  [`(<added>|下[载]|放)[了|的][时间](${atLeast('{duration}')}|{duration})|{duration}[多][以|之]前[就](<added>|下[载])`]:
    where({ minAge: '{duration}' }),
  [`(<added>|下[载])[了|的][时间]${atMost('{duration}')}`]: where({ maxAge: '{duration}' }),
  ['(超过|大于)[了]{duration}|{duration}(以上|[以|之]前的)']: { where: { minAge: '{duration}' }, isBareAge: true },
  [`<finished>[了]${atLeast('{duration}')}|{duration}[以|之]前[就]<finished>`]: where({
    complete: true,
    not: { finishedWithin: '{duration}' },
  }),
  [`<stuck>[了](${atLeast('{duration}')}|{duration})`]: where({ stalled: true, minIdle: '{duration}' }),
  '[新|刚|才]<added>|下[载]的': { added: true },
  '{period}': { period: '{period}' },
  '{period}的': { period: '{period}', isBareAge: true },
};

const DOWNLOADING = { state: ['downloading'] };

const ORDERS: Record<string, DescriptionPart> = {
  '[体积|个头]最大|最占(地方|地儿|空间|硬盘)|占[用](地方|空间|硬盘)最(多|大)': extreme('-sizeBytes'),
  '[体积|个头]最小': extreme('sizeBytes'),
  '最(老|旧|早)[<added>|下[载]]|(<added>|放)[得|的]最(早|久)': extreme('addedAt'),
  '最新[<added>|下[载]]|最(后|近|晚)<added>': extreme('-addedAt'),
  '最(后|新)[一个]<finished>': extreme('-completedAt'),
  '<ratio>最(高|好|大)': extreme('-ratio'),
  '<ratio>最(低|差|小)': extreme('ratio'),
  '[下[载][得|的]][速度]最快': extreme('-downloadRate', DOWNLOADING),
  '[下[载][得|的]][速度]最慢': extreme('downloadRate', DOWNLOADING),
  '上传[得|的][速度]最快': extreme('-uploadRate'),
  '<seeded>[得]最(久|长)': extreme('-seededSeconds'),
  '<by>(大小|体积|容量)': { sortBy: '-sizeBytes' },
  '<by><ratio>[高低]': { sortBy: '-ratio' },
  '<by>[<added>][的](时间|日期)[顺序|先后]': { sortBy: '-addedAt' },
  '<by>(名字|名称|字母)[顺序]': { sortBy: 'name' },
  '<by>[下载]速度[快慢]': { sortBy: '-downloadRate' },
  '<by>上传速度': { sortBy: '-uploadRate' },
  '<by>[下载|完成]进度': { sortBy: '-progress' },
  '<by>(做种|保种)(时间|时长|天数)[长短]': { sortBy: '-seededSeconds' },
  '(从|由)大到小': { sortBy: '-sizeBytes', direction: 'down' },
  '(从|由)小到大': { sortBy: 'sizeBytes', direction: 'up' },
  '(从|由)新到(旧|老)': { sortBy: '-addedAt', direction: 'down' },
  '(从|由)(旧|老|早)到(新|晚)': { sortBy: 'addedAt', direction: 'up' },
  '(从|由)(高到低|快到慢|长到短|多到少)|降序|[最](高|快|大|新|久|长)的[排|放|在]前[面]': { direction: 'down' },
  '(从|由)(低到高|慢到快|短到长|少到多)|升序|[最](低|慢|小|早|老|旧)的[排|放|在]前[面]': { direction: 'up' },
};

export const description = { ...NOUNS_AND_GLUE, ...STATES, ...BOUNDS, ...ORDERS };
