export const drive = {} as const;
