export const homeAssistant = {} as const;
