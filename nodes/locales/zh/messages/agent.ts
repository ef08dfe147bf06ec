export const agent = {
  // For the model: the English name of the language that this file is in.
  languageInEnglish: 'Simplified Chinese',

  // A message or a call that is refused
  fromAnAgent: '助手不接受来自助手的消息，没有执行任何操作。',
  blankMessage: '没有可以回答的文字。',
  busy: '助手还在处理你之前的消息，请稍后再发这一条。',
  argumentsNotJson: '参数必须是一个 JSON 对象。',
  notAsked: '在对方再次提出要求之前，不能再提议改动。',

  // A turn that ends without a whole answer
  cutShort: '（回答被截断了。）',
  modelSilent: '模型没有给出任何回答。',
  stoppedByDeploy: '助手因部署而停止，请再问一次。',
  timeLimit: '助手运行{time}后仍未完成，已停止。',
  stepLimit: '助手执行了 {steps} 步仍没有给出回答，已停止。',
  sizeLimit: '内容超出了模型的上下文长度；请缩小范围，或在模型节点里调大上下文。',
  couldNotHelp: '助手没能帮上{name}：{cause}',

  // Memory and history
  saveNote: '把一条笔记存入助手的记忆',
  noteSaved: '已存入记忆：{note}',
  blankNote: 'memory_save：text 是空的。',
  notRunning: '没有保存：助手未在运行。',
  memoryFull: '没有保存：助手的记忆已满，需要主人精简 memory.md。',
  unreadableFile: '无法读取 {name}（{code}）。',
  records: '助手的记忆或对话记录',
  foldersNotMoved:
    '无法移动助手关于已改名人员的记忆和对话记录（{code}）。请确保状态文件夹里的 agents 可以写入，然后重启流程。',

  // What is wrong with a skill. Each goes on from the skill's name.
  skillMissing: '不是中枢 skills 文件夹里的 Markdown 文件，也不是这类文件的完整路径',
  skillTooLong: '超过了 {most} 个字符',
};
