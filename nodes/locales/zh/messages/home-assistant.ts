export const homeAssistant = {
  // The hub's device, and the title of a notification
  title: '种子管家',

  // Entities
  pendingApprovals: '待批准',
  problem: '问题',
  event: '事件',
};
