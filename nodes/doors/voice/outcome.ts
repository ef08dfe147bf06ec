import type { Status } from '../../core/gate/outcome.ts';
import { t, type Text } from '../../locales/text.ts';

/** What a speaker says when its request has been settled, minutes after it was made. */
export function sayOutcome(status: Status): Text {
  if (status === 'done') return t('voice.planDone');
  if (status === 'denied') return t('voice.planDenied');
  if (status === 'expired') return t('voice.planExpired');
  return t('voice.planFailed');
}
