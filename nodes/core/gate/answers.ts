import { causeOf, Fault, Refusal } from '../../lib/fault.ts';
import { words } from '../../lib/words.ts';
import type { Language, Text } from '../../locales/text.ts';
import type { Redaction } from '../redaction/redaction.ts';
import type { Answer, Outcome } from './outcome.ts';

/** TRANSITION: `zh` goes, and `summary` is then no string. */
export const refused = (code: string, summary: Text | string, zh?: string): Outcome<never> => ({
  status: 'refused',
  code,
  summary: typeof summary === 'string' ? words(summary, zh ?? summary) : summary,
});

export const UNKNOWN_SENDER = refused(
  'unknown_sender',
  'This sender is not on the list of people, so nothing was done.',
  '这个发送者不在人员名单里，没有执行任何操作。',
);

export const LONGEST_MESSAGE = 10_000;
export const TOO_LONG = refused(
  'too_long',
  `That message is over ${LONGEST_MESSAGE} characters long.`,
  `消息超过了 ${LONGEST_MESSAGE} 个字符。`,
);

export const waitingFor = ({ en, zh }: Text): Text => words(`Waiting for approval: ${en}.`, `等待批准：${zh}。`);

export function outcomeOfError(error: unknown): Outcome<never> {
  const status = error instanceof Refusal ? 'refused' : 'failed';
  return { status, code: error instanceof Fault ? error.code : 'internal', summary: causeOf(error) };
}

/** Redacted, and in one language. */
export function toAnswer(outcome: Outcome, language: Language, redaction: Redaction): Answer {
  const { status, summary, code, data, planId, total, skipped = [] } = outcome;
  return {
    status,
    summary: redaction.render(summary, language),
    ...(data !== undefined && { data }),
    ...(code !== undefined && { code }),
    ...(planId !== undefined && { planId }),
    ...(total !== undefined && { total }),
    ...(skipped.length > 0 && {
      skipped: skipped.map(({ why, ...skip }) => ({ ...skip, reason: redaction.render(why, language) })),
    }),
  };
}
