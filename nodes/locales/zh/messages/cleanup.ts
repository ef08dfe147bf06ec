export const cleanup = {
  // A deletion. `what` is one of the next group.
  delete: '删除 {what}',
  deleted: '已删除 {what}',
  deletedNothing: '没有删除任何种子',
  noConditions: '选出这些种子的列表没有任何条件，会删除全部种子；请先添加条件。',
  interrupted: 'Node-RED 在删除期间停止，不会再次执行：',
  goneBeforeInterruption: '{total} 个种子中有 {n} 个已删除',

  // The torrents, and what becomes of their files
  withFiles: '{amount}及其文件',
  keepingFiles: '{amount}，保留文件',
  keepingSharedFiles: '{amount}，文件可能被其他种子使用，予以保留',
  keepingSomeSharedFiles: '{amount}及其中 {erased} 个的文件，另外 {kept} 个的文件可能被其他种子使用，予以保留',
  keepingFilesBecause: '{amount}，保留文件（{why}）',
  keepingSomeFilesBecause: '{amount}及其中 {erased} 个的文件，保留另外 {kept} 个的文件（{why}）',
  filesKept: '保留文件：{why}',

  // Warnings to the approver
  coversAll: '这涉及 {downloader} 的全部种子：{total} 个中的 {n} 个。',
  coversMost: '这涉及 {downloader} 的大部分种子：{total} 个中的 {n} 个。',
  failedTogether:
    '有 {together} 个种子同时出错，其中 {inPlan} 个在此计划内；磁盘掉线或站点故障也会这样，而且可以恢复。',
  seedTimeUnknown: '下载器无法告知其中 {n} 个种子是否还欠私有站点的做种时间，请先自行确认。',

  // The chat command. `wordsForWithFiles` is a list with commas.
  deleteUsage: '/delete <编号或名称> [连文件]：请求删除',
  wordsForWithFiles: '连文件',

  // Sonarr and Radarr
  skipInArrQueue: '仍在 Sonarr 或 Radarr 的队列中',
  queuesUnknown: '在得知 Sonarr 和 Radarr 还在等待哪些下载之前，不会删除任何文件。',
  mayBeQueued: 'Sonarr 或 Radarr 可能仍在等待其中某些种子。',

  // More warnings
  disownedTogether: '{site} 的 {total} 个种子中有 {n} 个同时被报告为未注册；站点维护时也会这样，而且可以恢复。',
  neverFinished: '其中 {n} 个私有种子从未下载完成，删除后站点可能记为 H&R。',

  // What a plan frees, and how its torrents were chosen
  frees: '清除后可释放 {size}。',
  freesDespiteLinks: '清除后可释放 {size}；另有 {linked} 因存在链接仍占用磁盘。',
  freesAtMost: '清除后最多释放 {size}：Node-RED 看不到这些文件，无法得知是否有硬链接。',
  leavesLibrary: '其中 {n} 个在家庭媒体库里，删除后电视上就没有了。',
  narrowed: '这些种子是其他节点从更长的列表中挑出的。批准时不会重新检查它们的挑选条件。',
  toHaveFree: '为了保持 {size} 可用空间',
};
