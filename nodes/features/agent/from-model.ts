// What a model writes, as a person may read it.
import type { Redaction } from '../../core/redaction/redaction.ts';
import { screenModelText } from '../../core/redaction/screen.ts';
import { ScreenedStream } from '../../core/redaction/stream.ts';

export const LONGEST_ANSWER = 16_000;

/** Some servers leave a model's thinking at the start of its text. */
const THINKING = /^\s*<think>.*?(<\/think>|$)/s;

export const screenReply = (text: string, redaction: Redaction): string =>
  screenModelText(text.replace(THINKING, '').slice(0, 2 * LONGEST_ANSWER), redaction);

export const replyStream = (redaction: Redaction): ScreenedStream =>
  new ScreenedStream((text) => screenReply(text, redaction), LONGEST_ANSWER);
