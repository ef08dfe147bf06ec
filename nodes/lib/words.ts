// TRANSITION
import type { Text } from '../locales/text.ts';

export const words = (en: string, zh: string): Text => ({ en, zh });

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;
