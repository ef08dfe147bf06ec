export const customTools = {} as const;
