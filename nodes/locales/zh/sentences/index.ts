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
    /[别不没勿甭未非吗么呢谁啥哪]|是否|除了|以外|之外|如果|要是|超过|所有|全部|的话|以后|之后|明天|算了|取消|已经|卡住|那些|这些|最[大老旧早]|[想要]看|下一?个|^了|了$/u,
};
