export const controls = {
  // Pausing and resuming
  pause: '暂停 {amount}',
  paused: '已暂停 {n} 个种子',
  resume: '继续 {amount}',
  resumed: '已继续 {n} 个种子',
  pauseUsage: '/pause <编号或名称>：暂停',
  resumeUsage: '/resume <编号或名称>：继续',
  pauseAll: '全部暂停',
  resumeAll: '全部继续',
  onlyDownloaderArgument: 'args 只能包含下载器的名称。',

  // Moving
  move: '把 {amount}移动到 {folder}',
  moved: '已移动 {n} 个种子',
  movedAndMoving: '已移动 {n} 个种子，另有 {moving} 个正在移动',
  badFolder: '文件夹必须是完整路径，且不能包含“..”或控制字符。',

  // Why a torrent was not moved
  unfinished: '尚未完成，或正在校验',
  outsideOwnQuota: '只有流程或主人才能把它移出所属配额的文件夹',
  sharedFiles: '其他种子可能在使用它的文件',
  foreignFiles: '那里有文件不是这个种子写入的',
  targetTaken: '目标位置已有同名文件',
  folderInsideTorrent: '目标文件夹位于该种子内部',
  folderUnreadable: '无法读取目标文件夹，不知道里面有什么',
};
