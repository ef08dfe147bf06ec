export const downloaders = {
  downloader: '下载器',

  // A torrent's state
  state_metadata: '获取信息中',
  state_downloading: '下载中',
  state_queued: '排队中',
  state_paused: '已暂停',
  state_checking: '校验中',
  state_moving: '移动中',
  state_seeding: '做种中',
  state_error: '出错',

  // Settings
  unknownKind: '“{kind}”不是已知的下载器类型，请选择 {kinds} 之一。',
  badUrl: '下载器的网址无法使用，请写成 192.168.1.10:8080 的形式，登录信息请填在单独的栏位中。',
  certificateWithoutHttps: '已设置“信任的证书”，但网址以不加密的 http:// 开头，请改用 https://。',
  certificateHasKey: '“信任的证书”中含有私钥，它会随流程一起保存；请只粘贴证书。',
  badCertificate: '“信任的证书”已损坏，或者不是以“-----BEGIN CERTIFICATE-----”开头的 PEM 格式。',
  unreadableCertificateFile: '无法读取“信任的证书”文件，请填写它在 Node-RED 所在机器上的完整路径。',

  // Arguments
  badId: '种子的 ID 必须是 40 位十六进制数字。',
  notAMagnet: '这不是磁力链接。',
  badLabel: '标签中不能有逗号或换行。',
  relativeFolder: '目标文件夹必须是完整路径。',

  // What a client cannot do
  cannotDeleteFiles: '{client} 无法删除文件。请只移除种子、保留文件，再自行删除文件。',
  cannotMove: '{client} 无法移动文件。',
  cannotTellFreeSpace: '{client} 无法得知剩余空间，因此不能保证最低剩余空间。请清空它的“最低剩余空间”设置，改用配额。',
  noLabels: '{client} 不支持标签，请去掉标签再添加。',
  labelPluginOff: '{client} 需要先启用 Label 插件才能使用标签。',
  oneLabelOnly: '{client} 的每个种子只能有一个标签。',
  labelCharacters: '{client} 无法使用标签“{label}”：只允许英文字母、数字、点、连字符和下划线。',

  // Logins and replies
  wrongLogin: '{host} 上的 {client} 拒绝了用户名或密码。改正并重新部署之前不会再尝试。',
  missingLogin: '{host} 上的 {client} 需要用户名和密码，请填写后重新部署。',
  wrongPassword: '{host} 上的 {client} 拒绝了密码。改正并重新部署之前不会再尝试。',
  missingPassword: '{host} 上的 {client} 需要密码，请填写后重新部署。',
  v2Unsupported: '{client} 无法添加这个仅有 BitTorrent v2 格式的种子，请换用 v1 或混合格式的版本。',
  hybridUnsupported: '{client} 无法读取这个种子（{since} 之前的版本不支持混合格式）。请升级，或换用 v1 格式的版本。',
  banned: '登录失败次数过多，{host} 上的 {client} 已封禁本机地址；重启 {client} 可以解除封禁。',
  badReply: '{host} 的应答不完整，或者不是 {client} 的格式。',
  rejected: '{host} 上的 {client} 拒绝了请求（{reason}）。',
  redirected: '{host} 重定向到了别处（HTTP {status}），请把网址改为浏览器打开 {client} 后的最终地址。',
  wrongServer: '{host} 有应答，但不是 {client}（HTTP {status}），请检查网址、端口和下载器类型。',
  unreachableBehindProxy: '无法通过 {host} 上的代理连接 {client}（HTTP {status}）。',
  stillLoading: '它还在加载种子列表。',

  // qBittorrent
  malformedApiKey: 'API 密钥中含有空格或其他无效字符，请重新粘贴。',
  qbittorrentHostRefused:
    '{host} 上的 qBittorrent 不接受这个主机名或端口。如果端口经过映射（例如容器），请让两侧端口相同，或在 Web UI 选项中关闭“Host 头验证”。',
  wrongApiKey:
    '{host} 上的 qBittorrent 拒绝了 API 密钥。密钥需要 5.2 或更高版本；请改正，或清空后改用密码，然后重新部署。',
  unreadableTorrent: '{host} 上的 qBittorrent 拒绝了这个种子：无法读取种子文件或磁力链接。',

  // Transmission
  transmissionHostRefused: 'Transmission 不接受主机名 {host}；请把它加入 rpc-host-whitelist，或改用 IP 地址。',
  addressNotAllowed:
    '{host} 上的 Transmission 不允许本机地址访问；请把它加入 rpc-whitelist，若曾多次登录失败则请重启 Transmission。',

  // Deluge
  noDaemonChosen: '{host} 上的 Deluge 网页尚未连接守护进程，请在它的“连接管理器”中选择一个。',
  daemonUnreachable: '{host} 上的 Deluge 网页无法连接守护进程，请检查 deluged 是否在运行。',

  // rTorrent
  digestLogin: '{host} 要求 Digest 登录，但目前只支持 Basic。请把它改为 Basic，或改用 SCGI。',
  notLoadedByRtorrent: '{host} 上的 rTorrent 没有载入这个种子。可能是无法读取，或者它没有 Tracker 而 DHT 已禁用。',
  torrentTooLargeForRtorrent: 'rTorrent 不接受其他程序发来的超过 1.5 MB 的种子文件。请改用磁力链接添加。',
};
