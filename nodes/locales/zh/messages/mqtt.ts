export const mqtt = {
  // The connection. `at` is a host and port.
  loginRefused: 'MQTT 服务器拒绝了登录（{at}）。',
  wrongVersion: 'MQTT 服务器不支持此协议版本（{at}）。',
  untrustedCertificate: 'MQTT 服务器的证书不受信任（{at}，{code}）。',
  unreachable: '无法连接 MQTT 服务器（{at}，{code}）。',
  notSubscribed: 'MQTT 服务器不允许此账号订阅 {filter}，请检查其 ACL。',
  reconnected: 'MQTT 服务器已恢复连接。',

  // Requests that are refused
  tooManyRequests: '请求太多，这一条没有执行，请放慢速度。',
  retained: '保留消息形式的请求不会执行，请去掉 retain 标志再发布。',
  tooLarge: '请求超过了 {limit}。',
  notJson: '请求不是 JSON 对象。',
  notATopicLevel: '{key} 必须是 1 到 99 个字符的文字，不能包含斜杠、+、# 或控制字符。',
  unknownKey: '“{key}”不是此请求的字段（{known}）。',
  noSentence: 'text 必须是一句话。',
  idNeeded: '此请求需要 id，以免重复发送时执行两次。',
  idReused: '该 id 已用于另一个请求，没有执行任何操作。',
  stillLooking: '请稍等，我还在找。',
  notUnderstood: '抱歉，我没有听懂。',
  interrupted: '这个请求被中断了，结果未知；不会再次执行。',

  // What is wrong with a setting. Each goes on from its name.
  badUrl: '必须是 MQTT 服务器的地址，以 mqtt 或 mqtts 开头',
  loginInUrl: '不能包含登录信息，因为流程是明文保存的；请填写用户名和密码栏',
  badCa: '必须是 PEM 证书的文本',
  caNeedsTls: '在填写了 CA 时必须以 mqtts 开头',
  usernameNeeded: '在填写了密码时不能为空',
  badTopic: '必须是不含通配符和空层级的主题',
  badTopicLevel: '必须是主题的一个层级',
  unknownRole: '不是中枢里的角色',
};
