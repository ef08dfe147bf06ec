import type { Grammar } from '../../grammar.ts';
import { amounts, numbers, UNIT_LISTS } from './amounts.ts';
import { COMMON_RULES } from './common.ts';
import { description, DESCRIPTION_RULES, period } from './descriptions.ts';
import { agreements, ORDER_LISTS, ORDER_RULES, ORDERS, replyLeads } from './orders.ts';
import { QUESTION_RULES, QUESTIONS } from './questions.ts';

export const sentences: Grammar = {
  intents: { ...QUESTIONS, ...ORDERS },
  rules: { ...COMMON_RULES, ...DESCRIPTION_RULES, ...QUESTION_RULES, ...ORDER_RULES },
  lists: { ...UNIT_LISTS, ...ORDER_LISTS, description, period },
  numbers,
  amounts,
  replyLeads,
  agreements,
  hedge:
    /\b(?:not|no|dont|never|except|but|unless|if|when|once|what|whats|whatever|every|any|those|these|ones|stuck|stalled|older|oldest|biggest|largest|torrents|downloads|anything|everything|all|that|which|than|over|after|until|or|later|tomorrow|tonight)\b/u,
};
