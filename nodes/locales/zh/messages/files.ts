export const files = {
  // Adding
  unfinishedFileInTheWay: '未添加：它会覆盖下载器的未完成目录里的同名文件。',
  wentIntoSubfolder: '{name} 已放入子文件夹 {subfolder}，以免覆盖其他文件。',
  leftInWaitingFolder: '{name} 没能移到它的文件夹，仍留在子文件夹 {subfolder} 里。',
  pausedForClash: '{name} 已暂停：未完成目录里有另一个种子的同名文件。',

  // Why files are kept when their torrent is deleted
  keptShared: '其他种子可能在使用',
  keptNotWritten: '那里有文件不是这个种子写入的',
  keptUnseen: '无法确认它们是这个种子写入的',
  keptMisplaced: '它被移动到了其他文件上',
  keptLinkedFolder: '它的文件夹是指向别处的链接',
  keptBackupFile: '下载器会连带删除以 ~ 结尾的文件',
  keptChanged: '请求之后文件发生了变化',

  // Moving
  movedOntoOtherFiles: '目标位置已有同名的其他文件，因此保持暂停；它自己的文件仍在原来的文件夹',
  moveFailed: '{name} 移动失败：{reason}。',

  // Another downloader gives no list
  cannotCheck: '另一个下载器可能正在使用这些文件，暂不删除或移动：{cause}',
  downloaderNotStarted: '下载器节点“{name}”没有启动。请修正它的设置，或将其禁用。',

  // The connection test
  cannotCheckLinks: '因此无法检查链接和重复挂载，可能被共用的文件都会保留。',
  clientCannotLook: '这个客户端自己也无法查看磁盘，因此添加种子时可能覆盖不属于任何种子的文件。',
  mountFolders: '解决办法：把这些文件夹挂载给 Node-RED；路径不同时请填写“路径映射”（paths）。',
  noFolderAtRow: 'Node-RED 找不到“路径映射”（paths）第 {row} 行的文件夹。',
  seesFolder: 'Node-RED 能看到它的下载文件夹。',
  seesFiles: 'Node-RED 能看到它们的文件。',
  cannotSeeFolder: 'Node-RED 看不到它的下载文件夹。',
  cannotSeeFiles: 'Node-RED 看不到 {n} 个种子的文件。',
};
