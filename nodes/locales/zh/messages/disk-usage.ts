export const diskUsage = {
  whereHardlinked: '有硬链接',
  noSuchTorrent: '没有这个种子。',
  filesUnknown: '还不知道 {name} 包含哪些文件。',
  hasFiles: '{name} 有 {n} 个文件（{size}）。',
  shown: '本页列出其中 {n} 个。',
};
