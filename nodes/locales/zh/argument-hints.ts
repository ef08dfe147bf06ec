export const argumentHints = {
  // Of many tools
  "A downloader's name. Left out, all of them.": '下载器的名称。留空表示全部。',
  'Torrent ids, as torrent_list gives them.': '种子的 ID，可从 torrent_list 得到。',
  'Outside flows: 50 if left out, and 500 at most.': '在流程之外调用时：留空为 50，最多 500。',
  '50 if left out.': '留空为 50。',
  '20 if left out.': '留空为 20。',
  'A duration, such as 2h. The earlier state then comes back, unless somebody has changed it.':
    '时长，例如 2h。到时恢复原来的状态，除非期间有人改动过。',

  // Lists
  'Only these ids, each whole or its first 6 digits or more.': '只列出这些 ID。可以写完整，也可以只写开头的至少 6 位。',
  'A field, smallest first; with a leading minus, largest first. Left out, addedAt.':
    '按此字段从小到大排列；前面带减号则从大到小。留空为 addedAt（添加时间）。',
  "A quota's name. Left out, all of them.": '配额的名称。留空表示全部。',
  "A torrent's id, as torrent_list gives it.": '一个种子的 ID，可从 torrent_list 得到。',

  // Controls
  "A full path inside the torrent's own quota's folder; for flows and owners, any full path.":
    '该种子所属配额的文件夹内的完整路径；流程和主人可以用任何完整路径。',
  'Labels to add. On Deluge, one that replaces the present one.': '要添加的标签。Deluge 只能有一个，会取代现有的标签。',
  'Labels to take off.': '要移除的标签。',
  "qBittorrent's category or Deluge's label; empty for none. It can move the files.":
    'qBittorrent 的分类或 Deluge 的标签；空文本表示不设分类。修改它可能会移动文件。',
  'To either end, or by one place.': '移到队首（top）或队尾（bottom），或者上移（up）、下移（down）一位。',
  'The download limit a second, such as 2 MB. 0 is none.': '每秒的下载上限，例如 2 MB。0 表示不限速。',
  'The upload limit a second, such as 2 MB. 0 is none.': '每秒的上传上限，例如 2 MB。0 表示不限速。',
  "The client's alternative limits, which apply in place of these.": '下载器的备用限速，开启后取代上面的限速。',

  // Adding
  'A magnet, or an http(s) link to a .torrent.': '磁力链接，或 .torrent 文件的 http(s) 链接。',
  'A .torrent in base64, in place of a link.': 'base64 编码的 .torrent 文件，用来代替链接。',
  'The size that a feed or indexer claims. Only a hint.': '订阅或索引器声称的大小，仅供参考。',
  "A release's id from a search, in place of a link.": '搜索结果里某个资源的 ID，用来代替链接。',
  "A downloader's name. Left out, the first.": '下载器的名称。留空则用第一个。',
  "A quota's name. A person's own quota comes first.": '配额的名称。本人有配额时，优先用本人的。',
  "A folder inside the quota's; for flows and owners, any full path.":
    '配额文件夹内的文件夹；流程和主人可以用任何完整路径。',
  "qBittorrent's category or Deluge's label.": 'qBittorrent 的分类或 Deluge 的标签。',
  'The seed time that the tracker asks for.': '站点要求的做种时间。',

  // Deleting and restoring
  'Also delete the downloaded files. False if left out.': '同时删除已下载的文件。留空为否。',
  'Skip the bin, so that it cannot be undone. False if left out.': '不进回收站，因此无法撤销。留空为否。',
  'Ids as orphan_list gives them.': '孤立文件的 ID，可从 orphan_list 得到。',
  'Ids, as bin_list gives them.': '条目的 ID，可从 bin_list 得到。',
  'Only these, as bin_list gives them. Left out, everything.': '只清除这些 ID，可从 bin_list 得到。留空表示全部。',

  // Feeds, search, sites and drives
  "A feed's name.": '订阅的名称。',
  'Text that the title contains.': '标题包含的文字。',
  'Words of the title. Empty gives the latest releases.': '标题里的词。空文本会给出最新的资源。',
  'Left out, every category.': '留空表示所有类别。',
  "An indexer's name. Left out, all of them.": '索引器的名称。留空表示全部。',
  "A name from site_list, or a tracker's domain; adds the daily samples. Left out, all of them.":
    'site_list 里的名称，或 Tracker 的域名；填写后还会给出每天的记录。留空表示全部。',
  "A drive's name. Left out, all of them.": '网盘的名称。留空表示全部。',
  'An id from drive_search or drive_browse.': '从 drive_search 或 drive_browse 得到的 ID。',
  'Only for a flow with no sender: whose folder.': '存到谁的文件夹。只用于没有发送者的流程。',

  // Audit, plans and mail
  'Words that must all occur in the record.': '记录里必须全部出现的词。',
  "An identity, a person's name, or flow.": '身份、人员的名字，或 flow（流程）。',
  'A status, such as refused.': '状态，例如 refused（不允许）。',
  '{ids: [torrent ids]}, and for a deletion also deleteFiles.': '{ids: [种子的 ID]}；删除时还可以加 deleteFiles。',
  'One email address.': '一个邮箱地址。',
  'Up to about 2,500 characters.': '最多约 2500 个字符。',
};
