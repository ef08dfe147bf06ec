export const cleanup = {};
