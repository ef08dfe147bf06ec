import { causeOf, Fault, Refusal } from '../../lib/fault.ts';
import { t, type Language, type Text } from '../../locales/text.ts';
import type { Redaction } from '../redaction/redaction.ts';
import type { Answer, Outcome } from './outcome.ts';

export const refused = (code: string, summary: Text): Outcome<never> => ({ status: 'refused', code, summary });

export const UNKNOWN_SENDER = refused('unknown_sender', t('core.unknownSender'));

export const LONGEST_MESSAGE = 10_000;
export const TOO_LONG = refused('too_long', t('core.messageTooLong', { most: LONGEST_MESSAGE }));

export const waitingFor = (action: Text): Text => t('approvals.waiting', { action });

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
