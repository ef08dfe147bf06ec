export const formChecks = {
  // Connection tests
  hubSound: '设置没有问题，共有 {owners} 位主人，状态文件夹可以写入。',
  downloaderConnected: '已连接：版本 {version}，共 {torrents} 个种子。',
  driveAnswers: '网盘有应答，登录信息正确。',
  indexerAnswers: '索引器有应答，返回了 {releases} 个最新资源。',
  mailConnected: '已连接到 {at}；没有发送邮件。',
  modelAnswers: '模型 {model} 有应答。',
  siteAnswers: '站点有应答：已上传 {uploaded}，已下载 {downloaded}。',

  // Previews
  schemaValid: '参数格式有效，共 {n} 个参数。',
  filtersTake: '{all} 个条目中有 {taken} 个符合筛选条件。',
  chooseDownloader: '选择一个填了地址的下载器后，这里会显示符合条件的种子。',
  urlChanged: '下载器尚未按这个地址部署。预览会把已保存的密码发到该地址。',
  notDeployed: '下载器尚未按当前设置部署，所以没有考虑回收站、卡住的记录、添加者和你的其他程序。',
  limitSends: '按数量上限只发出 {n} 个，共 {size}。',
  whereMatches: '{all} 个中有 {n} 个符合，共 {size}',
};
