export const mail = {
  // The mail server
  loginRefused: '{host} 拒绝了邮箱登录；QQ 邮箱和 163 邮箱需要用授权码作为密码。',
  failed: '通过 {host}:{port} 发送邮件失败（{detail}）。',
};
