export const models = {
  // Reaching the server
  timedOut: '{host} 上的模型超时：{silence}内没有应答。',
  unreachable: '无法连接 {host} 上的模型（{code}）。',
  connectionLost: '模型的回复中途断开了（{code}）。',

  // An HTTP error. `why` is the status, and what the server said of it
  keyRefused: '{host} 上的模型拒绝了 API 密钥（{why}）。',
  busy: '{host} 上的模型正忙或已超出限额（{why}）。',
  serverFailed: '{host} 上的模型出错了（{why}）。',
  notFound: '{host} 上的模型不存在，请检查地址和模型名称（{why}）。',
  requestRefused: '{host} 上的模型拒绝了请求（{why}）。',

  // Reading the reply
  tooLarge: '模型的回复太大了。',
  cutOff: '模型的回复中途断开了。',
  notACompletion: '收到的不是对话接口的回复；请检查模型的地址，它通常以 /v1 结尾。',
  failed: '模型出错：{reason}。',
};
