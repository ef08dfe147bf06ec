import { compilePattern } from '../../connectors/feeds/pattern.ts';
import { badCondition } from '../../core/features/condition.ts';
import { causeOf, Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import { namePatternCondition } from './conditions.ts';

function compile(text: string, key: string) {
  try {
    return compilePattern(text, key);
  } catch (error) {
    throw new Refusal('bad_where', causeOf(error));
  }
}

/** Written like a feed's filter. */
export const NAME_PATTERN = namePatternCondition((text, key) => {
  const pattern = compile(text, key);
  if (!pattern) throw badCondition(key, t('core.conditionNeedsText'));
  return ({ name }) => pattern(name) !== null;
});
