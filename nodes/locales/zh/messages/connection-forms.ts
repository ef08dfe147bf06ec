export const connectionForms = {
  // downloader
  downloaderKind: '客户端',
  downloaderPasswordHint:
    'Deluge 填网页密码，aria2 填 RPC 密钥；两者都不需要用户名。rTorrent 填其网页服务器的登录信息。',
  downloaderApiKeyHint: '适用于 qBittorrent 5.2 及以上，可代替登录。',
  downloaderCa: '信任的证书',
  downloaderCaHint: '用于使用私有证书的 HTTPS：填写该证书或其签发机构的证书，可以是 PEM 文本或文件路径。',
  downloaderPollEvery: '轮询间隔',
  downloaderMinFree: '最低剩余空间',
  downloaderMinFreeHint: '剩余空间低于此值时，不再添加或继续下载。',
  downloaderPaths: '路径映射',
  downloaderPathsHint: 'Node-RED 看到的下载器文件夹路径不同时（例如在 Docker 中）填写，这样就能直接检查文件本身。',
  downloaderRemote: '下载器中的路径',
  downloaderLocal: 'Node-RED 中的路径',

  // indexer
  indexerUrl: 'Torznab 地址',
  indexerGrace: '宽限时间',
  indexerGraceHint: '其他索引器已应答后，还等它多久。',

  // site
  siteKind: '站点程序',
  siteUrlHint: '站点的地址。M-Team 请填它的 API 地址。',
  siteApiKeyHint:
    'API 令牌，不是 passkey。NexusPHP 1.9 版起才能生成，需勾选查看用户详情的权限。很多 NexusPHP 站点没有 API。',
  siteTrackers: 'Tracker',
  siteTrackersHint: '仅当 Tracker 不在站点域名之下时填写。',

  // drive
  driveKind: '服务',
  driveApiKeyHint: 'quark-auto-save 的 API 令牌。OpenList 用账号登录更安全。',
  driveSearchIn: '搜索范围',
  driveSearchInHint: '用于 OpenList：此文件夹之外的内容不会显示。',
  driveFolders: '文件夹',
  driveFoldersHint: '每个人唯一可以存入的文件夹。',
  drivePerson: '人员',

  // mail
  mailHost: '服务器',
  mailPort: '端口',
  mailSecure: '直接使用 TLS',
  mailSecureHint: '465 端口总是如此；不勾选则使用 STARTTLS。',
  mailFrom: '发件人',
  mailFromHint: '留空则使用用户名。',
  mailClientName: '客户端名称',
  mailClientNameHint: '在 EHLO 里发送。留空则使用本机的名称。',
  mailPasswordHint: 'QQ 邮箱和 163 邮箱请填写授权码。',

  // model
  modelUrlHint: 'OpenAI 风格接口的基础地址。人们的提问和种子的名称都会发到这里。',
  modelContextTokens: '上下文',
  modelContextTokensHint: '以 token 计，不要超过服务器的设置。',
  modelTimeoutHint: '服务器最多可以多久没有应答。',
  modelRequestFields: '请求字段',
  modelRequestFieldsHint: '加到每个请求里的 JSON。GPT-5.6 需要 {example} 才能使用工具。',
  modelStream: '流式接收回复',
};
