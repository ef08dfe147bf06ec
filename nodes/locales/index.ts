// The languages, each under its code.
export { de } from './de/index.ts';
export { en } from './en/index.ts';
export { zh } from './zh/index.ts';
