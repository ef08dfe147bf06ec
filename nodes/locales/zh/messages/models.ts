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
  setReasoningEffort: '请在模型节点的请求字段里设置 reasoning_effort；使用工具时，有些模型只接受 none。',
  requestRefused: '{host} 上的模型拒绝了请求（{why}）。',

  // Reading the reply
  tooLarge: '模型的回复太大了。',
  cutOff: '模型的回复中途断开了。',
  notACompletion: '收到的不是对话接口的回复；请检查模型的地址，它通常以 /v1 结尾。',
  failed: '模型出错：{reason}。',

  // Settings
  ownField: '不能设置 {field}',
  ollamaContextSmaller:
    'Ollama 运行此模型的上下文只有 {has} 个 token，超出的部分会被悄悄截掉。请用 OLLAMA_CONTEXT_LENGTH={wanted} 启动它，或调低这里的上下文。',
};
