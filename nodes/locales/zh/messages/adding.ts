export const adding = {};
