export const torrents = {} as const;
