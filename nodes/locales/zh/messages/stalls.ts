export const stalls = {
  // Events
  stalled:
    '{downloader} 上的下载卡住了，已有 {time}{lacksMetadata, select, true {没有取得元数据} other {没有收到新数据}}：{torrents}。',
  recovered: '{downloader} 上的下载已恢复：{torrents}。',
  standstill: '故障：{downloader} 上的传输全部停止，请检查它的网络或 VPN。正在等待：{torrents}。',
  unreachable: '故障：无法连接 {downloader}。',
  outageOver: '{downloader} 的故障已结束。',

  // The list of stalls
  noneStalled: '没有卡住的种子。',
  listed: '卡住了：{torrents}。',
  inOutage: '{downloader} 出了故障：传输全部停止。',

  // Home Assistant
  sensorName: '卡住',
};
