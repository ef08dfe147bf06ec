export const homeAssistant = {
  // The hub's device, and the title of a notification
  title: 'Torrent Steward',

  // Entities
  pendingApprovals: 'Offene Freigaben',
  problem: 'Problem',
  event: 'Ereignis',
};
