import type { Grammar } from '../../grammar.ts';
import { words } from '../spelling.ts';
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
  hedge: words(
    'nichts?|nix|kein(?:e[mnrs]?)?|nie|niemals|nein|außer|ohne|aber|oder|wenn|falls|sobald|ob|dass|erst|vielleicht',
    'was|welche[mnrs]?|wann|warum|wieso|soll(?:te)?|darf|muss|kann|ich|alle[mns]?|jede[mnrs]?|diese[mnrs]?',
    'später|nachher|morgen|heute|um|bis|nach|über|als|hängenden?|ältesten?|größten?',
  ),
};
