/** The demo's labels and lines, by their English. */
export const CHINESE: Record<string, string> = {
  // People
  Owner: '主人',
  Mum: '妈妈',

  // Tabs
  'Clean up with approval': '批准后清理',
  'Pause what is stuck': '暂停卡住的下载',
  'Commands and tools': '命令和工具',
  'Feed to download within a quota': '在配额内订阅下载',
  'Stall to mail': '停滞时发邮件',
  'Family assistant': '家庭助手',

  // Nodes
  'How this works': '使用说明',
  'Clean up': '清理',
  'seeded enough': '做种已足够',
  finished: '已完成',
  deleted: '已删除',
  'not deleted': '未删除',
  pending: '等待批准',
  'Undo all': '全部恢复',
  restored: '已恢复',
  'Pause now': '立即暂停',
  'old and unfinished': '很久仍未完成',
  'idle and unfinished': '闲置且未完成',
  'tell the owner': '通知主人',
  'to the owner': '发给主人',
  'the reply': '回复',
  Totals: '统计',
  'the totals': '统计结果',
  'Poll now': '立即读取',
  'my feed': '我的订阅',
  added: '已添加',
  'not added': '未添加',
  'mail the owner': '给主人发邮件',
  'Mum says': '妈妈说',
  'Mum says yes': '妈妈说好',
  'to a person': '发给某人',
  'answer the sender': '回复发送者',

  // The terminal
  'Node-RED is at {address}': 'Node-RED 的地址是 {address}',
  'Try these tabs:': '可以试试这些标签页：',
  'MQTT: an embedded broker at {mqtt} has the topics steward/#.': 'MQTT：内置服务器 {mqtt} 上有 steward/# 主题。',
  "This run's flows are in {folder}. Ctrl-C stops everything.": '本次运行的流程保存在 {folder}，按 Ctrl-C 全部停止。',
  'Mail to the owner:': '给主人的邮件：',
  'Nothing changes on your downloader until you click.': '在你点击之前，下载器上不会有任何改动。',
  'Commands and tools: click "/torrents" to list what it has.': '命令和工具：点击“/torrents”列出其中的种子。',
  'Clean up with approval: click "Clean up" to see what has a ratio of 5 and 90 days of seeding. Approving pauses those, and erases them with their files if this still runs in 7 days. "Undo all" brings them back.':
    '批准后清理：点击“清理”，查看分享率达到 5 且做种满 90 天的种子。批准后它们会被暂停；如果 7 天后本程序仍在运行，会连同文件一起清除。点击“全部恢复”即可恢复。',
  'A real {kind} has generated torrents: two finished, one downloading and one stuck.':
    '一个真实的 {kind} 里有几个生成的种子：两个已完成，一个正在下载，一个卡住了。',
  'Clean up with approval: click the button left of "Clean up", then Approve in the sidebar. "Undo all" brings them back.':
    '批准后清理：点击“清理”左侧的按钮，然后在侧边栏点击“批准”。点击“全部恢复”即可恢复。',
  'Pause what is stuck: click "Pause now".': '暂停卡住的下载：点击“立即暂停”。',
  'Feed to download within a quota: click "Poll now". One release is too big, and one stalls: its mail shows here.':
    '在配额内订阅下载：点击“立即读取”。一个资源太大，一个会停滞，它的邮件会显示在这里。',
  'Family assistant: click "Mum says", then "Mum says yes".': '家庭助手：先点“妈妈说”，再点“妈妈说好”。',
};
