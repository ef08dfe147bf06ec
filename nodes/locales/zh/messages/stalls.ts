export const stalls = {};
