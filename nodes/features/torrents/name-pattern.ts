import { compilePattern } from '../../connectors/feeds/pattern.ts';
import { badCondition } from '../../core/features/condition.ts';
import { causeOf, Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import { namePatternCondition } from './conditions.ts';

/** Brackets are not among these, since names are full of them. */
const ONLY_IN_EXPRESSIONS = /[$*+?\\^|]/;

function compile(text: string, key: string) {
  const lacksSlashes = !/(^|[,，、\n])\s*\//.test(text) && ONLY_IN_EXPRESSIONS.test(text);
  try {
    return compilePattern(lacksSlashes ? `/${text}/` : text, key);
  } catch (error) {
    throw new Refusal('bad_where', causeOf(error));
  }
}

/** Written like a feed's filter. An expression may also come without its slashes. */
export const NAME_PATTERN = namePatternCondition((text, key) => {
  const pattern = compile(text, key);
  if (!pattern) throw badCondition(key, t('core.conditionNeedsText'));
  return ({ name }) => pattern(name) !== null;
});
