export const homeAssistant = {
  // The hub's device, and the title of a notification
  title: 'Torrent Steward',

  // Entities
  pendingApprovals: 'Pending approvals',
  problem: 'Problem',
  event: 'Event',
} as const;
