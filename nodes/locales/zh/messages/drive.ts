export const drive = {
  // Searching and browsing
  drive: '网盘',
  found: '在网盘里找到 {n} 项。',
  foundNothing: '网盘里没有找到。',
  noDriveForYou: '没有为你设置网盘文件夹。',
  notAFolder: '这是文件，不是文件夹。',
  unknownItem: '这个编号不存在或已失效，请重新搜索。',

  // Saving. A size that is not known is `none`.
  saveAction: '把 {title}{size, select, none {} other { ({size})}} 存入 {person} 在 {drive} 的文件夹',
  saved: '已把 {title} 存入网盘。',
  copying: '正在把 {title} 复制到网盘。',
  alreadyThere: '文件夹里已有 {title}，未作改动。',
  saveUncertain: '不确定是否已保存：',
  copyFailed: '在网盘 {drive} 上为 {person} 复制 {title} 失败或一直没有结束，请查看它的任务列表。',

  // Why a save is refused
  noFolder: '网盘 {drive} 没有为此人设置文件夹。',
  ownFolderOnly: '只能存入你自己的文件夹。',
  holdsPersonalFolder: '这个文件夹包含某人的专属文件夹，请选择它里面的内容。',
  singleSharedFile: '不能单独转存分享里的一个文件，请转存它所在的文件夹。',
  tooBig: '它太大了，或文件夹多到无法统计；单个最多 {limit}。',
  folderChanged: '请求之后文件夹变了，没有保存。',

  // What is wrong with a setting. Each goes on from its name.
  notAFullPath: '必须是 /quark/Films 这样的完整路径，不能含有“..”',
  unknownPerson: '里的“{name}”不在中枢的名单里',
  personTwice: '里“{name}”出现了两次',
  foldersOverlap: '里“{name}”的文件夹是整个网盘，或与别人的文件夹互相包含',
};
