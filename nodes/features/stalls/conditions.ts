import { lookedUpFlag, type Condition } from '../../core/features/condition.ts';
import { t } from '../../locales/text.ts';

export const CONDITIONS: Record<string, Condition> = {
  stalled: lookedUpFlag(
    'stalled',
    { label: t('rules.stalled') },
    'Whether it should be downloading but has got no new data for a long time.',
  ),
};
