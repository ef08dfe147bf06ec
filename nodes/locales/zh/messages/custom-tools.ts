export const customTools = {
  // A run, and how it ended
  run: '运行工具 {name}',
  ran: '已运行 {name}。',
  failed: '{name} 失败（{reason}）。',
  badResult: '{name} 已运行，但结果不是 {most} 个字符以内的 JSON。',
  changed: '没有执行：提出请求之后，该工具已被修改。',
  busy: '没有执行：该工具已有 {most} 个调用在运行。',

  // A run that was cut short. Each `problem` is one of the messages below, and goes on from the name.
  readCutShort: '{name} {problem}。',
  writeCutShort: '{name} {problem}，执行结果未知。',
  timedOut: '在 {timeout}内没有回应',
  tooMuchOutput: '输出过多，已被终止',
  interrupted: '因部署或关机而中断',

  // A program's arguments as the node sets them. Each goes on from `arguments:`, and `place` is such as `{file}`.
  placeNotAlone: '{place} 必须单独占一行',
  placeUnknown: '{place} 不是 schema 中的属性',
  placeOptional: '{place} 必须是必填项，或带有默认值',

  // A value that a program is not given
  emptyList: '{key} 不能是空列表。',
  notAScalar: '{key} 必须是文本、数字或布尔值。',
  likeAnOption: '{key} 不能像命令行选项那样以 -、+ 或 @ 开头。',
  holdsNul: '{key} 不能包含 NUL 字符。',
};
