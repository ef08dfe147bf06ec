export const torrents = {};
