export const mail = {
  // The mail server
  loginRefused: '{host} 拒绝了邮箱登录；QQ 邮箱和 163 邮箱需要用授权码作为密码。',
  failed: '通过 {host}:{port} 发送邮件失败（{detail}）。',
  nameRefused: '{host} 拒绝了来自 {name} 的问候（{detail}）。请把“客户端名称”设为它接受的主机名。',
  badClientName: '必须是主机名，例如 nas.example.org',
  loginNeeded: '{host} 要求登录后才能发信，请填写用户名和密码。',
  portIsPlain:
    '{host}:{port} 不是直接使用 TLS 的端口。请取消勾选“直接使用 TLS”（此时会使用 STARTTLS），或改用 465 端口。',
  portIsSilent: '{host}:{port} 接受了连接，但没有任何应答。如果该端口直接使用 TLS，请勾选“直接使用 TLS”。',
  noStartTls: '{host}:{port} 不支持加密，因此没有发送密码。请试试 465 或 587 端口。',

  // The test mail
  testTo: '测试邮件的收件地址',
  testSend: '发送测试邮件',
  testNeedsAddress: '请填写一个用来接收测试邮件的邮箱地址。',
  testSubject: '种子管家：测试邮件',
  testText: '你可以收到种子管家发出的邮件。',
  testSent: '{at} 已接收发给 {to} 的测试邮件。如果没有收到，请查看垃圾邮件文件夹。',
};
