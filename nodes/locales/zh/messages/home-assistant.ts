export const homeAssistant = {};
