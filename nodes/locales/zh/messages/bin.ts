export const bin = {
  // In a deletion's prompt and outcome
  willKeepThenErase: '{time}内可以撤销。之后文件会被清除；如果新的下载需要空间，会从最早的开始提前清除。',
  willKeepThenRemove: '{time}内可以撤销。',
  undoUntil: '{time} 之前可以用 /undo 撤销。',

  // What is in the bin
  isEmpty: '回收站是空的。',
  amount: '{n} 项（{size}）',
  holds: '回收站中有 {amount}。',
  line: '{id} {name}：{size}，{until}',
  until: '保留到 {time}',
  awaitsApproval: '{time} 到期，批准后清除',
  skipNotInBin: '不在回收站中',
  skipNotStopped: '已不再处于暂停状态',
  sensorName: '回收站大小',

  // Restoring
  restore: '从回收站恢复 {amount}',
  restored: '已恢复 {amount}',
  restoredNothing: '没有恢复任何内容',
  stillPaused: '仍处于暂停状态：{list}。',
  restoredByAdd: '{title} 在回收站中，现已恢复。',
  leftByResume: '下载器重新运行了这 {n} 个种子，已将其移出回收站：{names}。',
  leftByChange: '这 {n} 个种子被移动、修改或加上了保护标签，已移出回收站并保持暂停：{names}。',

  // Erasing
  erase: '从回收站永久清除 {amount}',
  erased: '已从回收站清除 {amount}',
  erasedNothing: '没有清除任何内容',
  entryOnly: '保留文件',
  binnedUnasked: '其中 {n} 项由常设规则放入回收站，尚未经人批准。',
  onlyOldest: '这是最早的 {n} 项；其余的需要再次请求。',
  keptFiles: '{name} 的文件已保留：{why}。',
  erasedForRoom: '新的下载需要空间。',
  overdue: '回收站未能按时清除，稍后会重试：{list}。',
  interrupted: 'Node-RED 在清空回收站期间停止：{total} 项中有 {n} 项已清除',

  // Chat commands. `wordsForEmpty` is a list with commas.
  undoUsage: '/undo [编号或名称]：从回收站恢复上一次删除的内容，或其中一项',
  binUsage: '/bin [清空]：查看还能恢复的内容；或请求清空',
  wordsForEmpty: '清空',
  noSuchItem: '回收站中没有匹配的内容。',
  severalMatch: '回收站中有多项匹配；请提供编号。',
  unknownWord: '发送 /bin 查看回收站，或发送 /bin 清空 来清除。',

  // The free-space target
  enoughFree: '可用空间为 {free}（含回收站中的 {binned}），无需删除。',
  reachesTarget: '可用空间为 {free}（含回收站中的 {binned}）。清除 {amount}可释放 {freed}。',
  fallsShort: '距离 {target} 仍差 {lacking}。',
  spaceUnknown: '{downloader} 未提供可用空间，因此没有选择任何种子。',

  // Edit forms
  formKeepDeleted: '删除后保留',
  formKeepDeletedHint: '在这段时间内可以撤销删除。留空或填 0 表示立即清除。',
  formSeedRules: '做种规则',
  formSeedRulesHint: '站点要求满足什么条件才能删种。做种时间和分享率满足其一即可。',
  formSite: '站点',
  formSeedTime: '做种时间',
  formRatio: '或分享率',
  formUntilFree: '直到可用空间达到',
  formUntilFreeHint: '按排序依次选取种子，直到删除它们后有这么多可用空间，例如 200 GB。',
  formApprovalTtlHint: '留空则使用中枢的时限。夜间生成的计划可以填 12h 左右。',
  formReplace: '新计划取代仍在等待的计划',
};
