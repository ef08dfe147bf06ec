/** The labels that the demo adds to the examples', and its lines, by their English. */
export const lines: Record<string, string> = {
  // Nodes
  finished: '已完成',
  'idle and unfinished': '闲置且未完成',
  'Mum says yes': '妈妈说好',

  // The terminal
  'Node-RED is at {address}': 'Node-RED 的地址是 {address}',
  '{intro} Try these tabs:': '{intro}可以试试这些标签页：',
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
