export const proxy = {
  username: '代理用户名',
  password: '代理密码',
  passwordHint: '仅在客户端前面的反向代理另有登录时填写。',
  asksForLogin: '{host} 要求的不是 {client} 的登录；请检查下载器类型，或填写“代理用户名”和“代理密码”。',
  refused: '{host} 上的代理拒绝了登录；请检查“代理用户名”和“代理密码”。',
  refusedByTransmission:
    '{host} 拒绝了代理的登录。如果填写无误，则是 Transmission 另有登录，而一个请求只能带一个：请把两者设为相同，或关闭 Transmission 的登录。',
  refusedByQbittorrent:
    '{host} 上代理后面的 qBittorrent 拒绝了请求。从 5.2 起，它会把代理的登录当作自己的：请把两者设为相同，或让代理去掉 Authorization 请求头。否则请检查它的 Host 头验证。',
  keyCannotPass: 'API 密钥无法通过 {host} 上代理的登录；请改填 qBittorrent 的用户名和密码。',
};
