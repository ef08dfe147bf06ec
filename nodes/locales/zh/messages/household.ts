export const household = {
  // Pages of a list
  previous: '上一页',
  next: '下一页',
  onlyPage: '共 {n} 项',
  pageOf: '第 {from}–{to} 项，共 {total} 项',
  pageOfMore: '第 {from}–{to} 项，后面还有',
  lastPage: '第 {from}–{to} 项，共 {to} 项，已到末尾',

  // The bin
  bin: '回收站',
  restore: '恢复',
  restoreNamed: '恢复 {name}',
  erasedAt: '最迟 {time} {withFiles, select, true {连同文件清除} other {移除，文件保留}}',
  erasedIfApproved: '主人批准后才会清除',

  // Free space
  freeUnknown: '剩余空间未知，{forecast}',

  // Alerts
  unsentAlerts: '{n} 条提醒未送达主人',
  dismiss: '清除这 {n} 条提醒',
};
