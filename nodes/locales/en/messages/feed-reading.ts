export const feedReading = {} as const;
