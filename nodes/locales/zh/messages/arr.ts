export const arr = {
  server: 'Sonarr 或 Radarr 节点',
  badKey: '必须是服务器“设置 → 通用”页面里的 API 密钥',
  lookupFailed: '“{name}”未能查询片名：{cause}',

  unread: '无法确定“{name}”的队列：{cause}',
  notStarted: '无法确定“{name}”的队列，因为它的节点没有启动。',
  webPage: '{host} 返回的是网页；请检查地址，并确认 API 前面没有登录页。',
  wrongKind: '这台服务器是 {found}，但节点里选的是 {expected}。',
  justStarted: '服务器刚刚启动，还没有查询它的下载客户端；请过一两分钟再试。',
  clientLost: '服务器连不上某个下载客户端，或者没有下载客户端；详见它的“系统 → 状态”页面。',
  unsteady: '队列的各页一直在变化，或者数量对不上。',

  add: '添加 Sonarr 或 Radarr',
  kind: '服务器',
  urlHint: '与浏览器里的地址相同；如果设置了 URL Base，请一并带上。',
  apiKeyHint: '在服务器的“设置 → 通用”页面里。',
  answers: '{app} {version} 已应答。{n, plural, =0 {它的队列是空的。} other {它的队列里有 {n} 个下载，清理时会跳过。}}',
};
