export const orphans = {
  // Finding them
  amount: '{n} 个孤立文件（{size}）',
  none: '没有孤立文件。',
  found: '找到 {amount}。',
  shown: '本页列出其中 {n} 个。',
  recent: '有 {n} 个文件太新，未列出。',
  uncertain: '有 {n} 项无法读取或可能正被种子使用，未列出。',

  // Why a scan refuses
  noFolders: '还没有指定在哪里查找孤立文件。请在下载器节点上填写“孤立文件目录”（orphanFolders）。',
  cannotTell: '无法判断哪些文件是孤立文件：{cause}',
  notStarted: '下载器节点“{name}”没有启动。请修正它的设置，或删除它。',
  disabled: '下载器节点“{name}”已禁用，它的种子可能在使用这些文件。请启用或删除它。',
  stillLoading: '{name} 可能还在加载种子。请过几分钟再试。',
  noFileList: '{name} 没有给出 {torrent} 的文件列表。',
  folderNotFound:
    'Node-RED 无法读取 {name} 的第 {line} 个孤立文件目录。请挂载它；如果它在这里的路径不同，请填写“路径映射”（paths）。',
  mappingMissing:
    '孤立文件目录里有文件像是 {name} 上种子的文件，但 Node-RED 看不到那些种子的目录。请在该下载器上填写“路径映射”（paths）。',
  torrentsNotFound:
    'Node-RED 在 {name} 的第 {line} 个孤立文件目录里找不到 {n} 个种子的文件。请检查磁盘是否已挂载，以及“路径映射”（paths）。',
  nearlyAll:
    '{name} 的第 {line} 个孤立文件目录共有 {total} 个文件，其中 {n} 个不属于任何种子，像是目录填错了或种子列表丢了。请检查该目录和“路径映射”（paths），或排除不是下载内容的文件。',
  overCap:
    '{name} 上有 {n} 个孤立文件，超过了一个计划最多可删除的 {cap} 个。请先核对，再少选一些或调高“孤立文件上限”（orphanCap）。',

  // The plan
  nothingSelected: '没有选中任何文件。',
  delete: '删除 {amount}',
  reason: '没有种子使用它',
  hasOtherLinks: '它还有其他硬链接',
  inKeptFolder: '有 {n} 个文件位于配额目录或家庭媒体库中，那里存放着家人要保留的下载内容。',
  willBeBinned: '这些文件会在回收站里保留 {time}，到期后彻底删除；添加种子需要空间时会提前删除。届时可释放 {freed}。',
  willBeErased: '这些文件会立即彻底删除，可释放 {freed}。',

  // Its outcome
  binned: '已把 {amount}移入回收站。{time}内可用 /undo 恢复。',
  erased: '已彻底删除 {amount}。',
  deletedNothing: '没有删除任何文件。',
  skipped: '已跳过：{list}。',
  interrupted: '删除过程中 Node-RED 停止了，当时 {total} 个文件中已移除 {n} 个。',
  areInBin: '它们在回收站里。',

  // Why a file is skipped
  skipNotOrphan: '它现在不在孤立文件之列',
  skipInUse: '可能有种子需要它',
  skipChanged: '它发生了变化',
  skipGone: '它已经不在了',
  skipPlaceTaken: '它原来的位置已有或将有别的文件',
  skipLinkedFolder: '它的路径上有一个文件夹是符号链接',
  skipReadOnly: '它所在的磁盘对 Node-RED 是只读挂载的',
  skipNotPermitted: 'Node-RED 没有写入它所在文件夹的权限',
  skipCannotSee: 'Node-RED 看不到它所在的磁盘',
  skipDiskError: '磁盘返回了 {code}',
  skipNotReached: '还没轮到它，Node-RED 就停止了',

  // The downloader node
  folders: '孤立文件目录',
  foldersHint: '每行一个，按下载器看到的路径填写。其中没有种子使用的文件就是孤立文件。',
  grace: '孤立文件宽限期',
  graceHint: '文件在那里保持不变达到这个时长后，才会算作孤立文件。',
  exclusions: '不算孤立文件',
  exclusionsHint: '每行一个名称或路径，* 代表任意文字。隐藏文件和 NAS 自己的文件始终不会被处理。',
  cap: '孤立文件上限',
  capHint: '要删除的文件多于这个数量时，计划会被拒绝。',
  notWholeDisk: '必须是下载目录，不能是磁盘的根目录',
  capTooHigh: '不能大于 {most}',
};
