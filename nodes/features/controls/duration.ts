import * as Type from '@sinclair/typebox';
import { Refusal } from '../../lib/fault.ts';
import { DAY, parseDuration, SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';

export const FOR_ARGUMENT = Type.Optional(
  Type.String({
    maxLength: 60,
    description: 'A duration, such as 2h. The earlier state then comes back, unless somebody has changed it.',
  }),
);

/** `undefined` for good. */
export function durationOf(text: string | undefined): number | undefined {
  if (!text?.trim()) return undefined;
  const ms = parseDuration(text, 'for');
  if (ms >= SECOND && ms <= 365 * DAY) return ms;
  throw new Refusal('bad_duration', t('controls.badDuration'));
}
