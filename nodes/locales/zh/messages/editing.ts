export const editing = {
  // What an empty input shows.
  example: '例如 {value}',
  ifBlank: '留空：{value}',

  // Lists
  choose: '请选择…',
  notChosen: '{setting}：请选择一项。',
  unknown_roles: '{setting}：中枢没有角色“{value}”。',
  unknown_quotas: '{setting}：中枢没有配额“{value}”。',
  unknown_tools: '{setting}：中枢没有工具“{value}”。',
  unknown_grants: '{setting}：中枢没有工具“{value}”。',
  unknown_rights: '{setting}：中枢没有名为“{value}”的角色或工具。',
  notInList: '{setting}：列表里没有“{value}”。',
  didYouMean: '是不是“{value}”？',
  addToList: '添加…',
  role_owner: '主人',
  role_operator: '操作员',
  role_assistant: '助理',
  role_family: '家人',

  // Sorting
  ascending: '{field}，升序',
  descending: '{field}，降序',
  sort_name: '名称',
  sort_state: '状态',
  sort_site: '站点',
  sort_progress: '进度',
  sort_sizeBytes: '大小',
  sort_remainingBytes: '剩余大小',
  sort_ratio: '分享率',
  sort_downloadRate: '下载速度',
  sort_uploadRate: '上传速度',
  sort_etaSeconds: '剩余时间',
  sort_seededSeconds: '做种时长',
  sort_addedAt: '添加时间',
  sort_completedAt: '完成时间',
  sort_lastActiveAt: '最近活动时间',

  // Values that are read, but perhaps not as they were meant.
  sizeWithoutUnit:
    '{setting}：“{value}”有歧义，目前按 {value} 字节处理。请带上单位：{value} MB、{value} GB 或 {value} B。',
  sizeWithThreeDecimals: '{setting}：“{value}”有歧义，目前按 {fraction} 处理。请写成 {fraction} 或 {thousands}。',

  // Conditions and patterns
  usedTwice: '{at}：“{condition}”用了两次；在必须全部满足的一组条件里，它只能用一次。',
  unpairedBracket: '“{pattern}”里有不成对的圆括号；要匹配括号本身，请写成 \\( 或 \\)',

  // The arguments of a tool
  editJson: '用 JSON 编辑',
  editFields: '用表单编辑',
  noArguments: '这个工具没有参数。',
  neededArgument: '必填：在这里填写，或由消息提供。',
  unknownArgument: '{tool} 没有参数“{key}”，请清空它。',
  mustBe_string: '必须是文本',
  mustBe_number: '必须是数字',
  mustBe_integer: '必须是整数',
  mustBe_boolean: '必须是 true 或 false',
  mustBe_array: '必须是列表',
  mustBe_object: '必须是 JSON 对象',
  tooSmall: '不能小于 {least}',
  tooLarge: '不能大于 {most}',

  // The MCP client's settings
  mcpSnippet: '客户端配置',
  mcpSnippetHint: '令牌只在刚生成时显示在这里。请先部署，再让客户端连接。',
  copy: '复制',
  copyOf: '复制：{what}',
};
