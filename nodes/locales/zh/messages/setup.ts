export const setup = {
  // Two hubs
  sharedClient:
    '中枢“{hub}”{isCertain, select, true {也} other {可能也}}在使用下载器“{downloader}”所连的客户端。两个中枢的保护标签和做种时间在那里同时生效，但人员、配额和回收站各自独立。建议只用一个中枢。',
  hubNameTaken:
    '“{name}”已被另一个中枢使用，两者只能运行一个。请让所有节点选用同一个中枢，并在“配置节点”里删除另一个，或者给它改名。',
  downloaderNameTaken:
    '此中枢已有名为“{name}”的下载器。请让所有节点选用同一个，并在“配置节点”里删除另一个，或者给它改名。',

  // People
  shutOut: '改正之前，{who} 无法使用。',
  ownerHasNoNode:
    '提醒无法送达 {owner}：没有已部署且输出已连线的 chat 节点使用渠道 {channels}。请添加一个，或者填写邮箱并设置邮件服务器。在此之前，提醒会留在“家庭概况”页。',
  ownerHasNoAddress:
    '提醒无法送达 {owner}：需要填写聊天身份，或者填写邮箱并设置邮件服务器。在此之前，提醒会留在“家庭概况”页。',

  // What family hear while no owner can be reached
  haveElsewhereUntold: '{title}家里已经有了，请问问{owner}在哪里看。',
  askedOwnerUntold: '我联系不上{owner}，请您自己说一声，让人帮忙腾地方。',
  noRoomUntold: '现在还放不下{title}，请您告诉{owner}一声。',
  troubleUntold: '现在暂时办不了，请您告诉{owner}一声，或者过一会儿再试。',
  askedToDeleteUntold:
    '删除{what}{withFiles, select, true {及其文件} other {（文件保留）}}需要在 Node-RED 里批准。我联系不上管理员，请您转告一声。',

  // Connection tests
  brokerConnected: '已连接到 MQTT 服务器 {at}；没有发布任何消息。',
};
