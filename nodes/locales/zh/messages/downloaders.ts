export const downloaders = {};
