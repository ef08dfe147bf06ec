export const downloaders = {} as const;
