export const core = {
  unknownLanguage: '中枢设置：节点包没有“{tag}”这种语言，请从 {known} 中选择。',
  badRows: '状态日志的“{table}”表里有 {n} 条记录无法读取。这些记录不会被使用，但仍保留在文件里。',
};
