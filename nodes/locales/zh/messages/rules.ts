export const rules = {
  // Labels of conditions, in the editor and in a plan's reasons
  category: '分类是',
  namePattern: '名称匹配',
  stalled: '已停滞',
  unregistered: '站点已删种',
  minSeeders: '做种人数至少',
  maxSeeders: '做种人数至多',
  maxAge: '添加至今至多',
  finishedWithin: '完成至今至多',

  // A rule in words. A label that has … gets its value there.
  condition: '{label} {value}',
  not: '不满足（{text}）',
  inBrackets: '（{text}）',
  betweenAlternatives: ' 或 ',

  // What is wrong with a rule. Each goes on from the key.
  needsGroups: '必须是列表，包含至少一个由条件组成的对象',
  emptyGroup: '必须至少包含一个条件',
  tooDeep: '嵌套过深：anyOf 和 not 最多嵌套 {most} 层',
  tooMany: '最多包含 {most} 个条件',
  valueTooLarge: '最多包含 {most} 个值，每个不超过 {longest} 个字符',
  cannotBeWatched: '不能用于监视；请在 torrent-list 节点中使用',

  // What is wrong with the hub's seeding rules. Each goes on from the setting's name.
  badSeedRuleSite: '每行需要一个 Tracker 主机名或域名，例如 tracker.example，而不是“{site}”',
  emptySeedRule: '需要为 {site} 填写做种时间或分享率',
  seedRuleTwice: '中 {site} 出现了两次',
};
