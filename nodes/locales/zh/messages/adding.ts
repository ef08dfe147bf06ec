export const adding = {
  // What the messages below call a torrent, as `title`
  titleAsListed: '{name} ',
  titleFromHost: '来自 {host} 的种子',
  titleWithoutSize: '{name}（大小暂时未知）',
  titleWithSize: '{name}（{size}）',

  // Adding
  add: '把 {title}添加到 {downloader}',
  addInQuota: '把 {title}添加到 {downloader}（配额“{quota}”）',
  added: '已添加 {title}。',
  addedPaused: '已添加 {title}，处于暂停状态。',
  wentIntoSubfolder: '它被放入子文件夹 {subfolder}，以免覆盖其他文件。',
  notAppeared: '{title}已发给 {downloader}，但还没有出现。',
  notAdded: '{title}未添加。',
  duplicate: '{downloader} 里已经有 {title}。',
  repeatFromFeed: '订阅之前已经带来过 {title}。',
  badSource: '没有可添加的内容：请提供一个资源、磁力链接、http(s) 链接或 .torrent 文件。',
  unknownRelease: '这个资源编号不存在或已失效，请重新搜索。',

  // Checking whether it would fit
  fits: '放得下 {title}。',
  doesNotFit: '{title}放不下。',

  // The quota and the folder
  noQuota: '主人还没有给此人分配配额，暂时不能添加。',
  unsafeFolder: '文件夹不能包含“..”或控制字符。',
  relativeFolder: '文件夹必须是完整路径，除非它位于某个配额之内。',
  folderOutsideQuota: '该文件夹不在配额的文件夹之内。',
  folderOfOtherQuota: '该文件夹属于另一个配额。',
  folderNotAllowed: '只有流程或主人才能选择配额之外的文件夹。',
};
