export const feedReading = {};
