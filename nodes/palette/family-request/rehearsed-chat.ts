import { refused } from '../../core/gate/answers.ts';
import { askedBy } from '../../core/plans/approvers.ts';
import { converse, type ChatParts } from '../../doors/chat/conversation.ts';
import { openDialogues } from '../../doors/voice/voice.ts';
import type { RehearsedChat } from '../../features/family/rehearsal.ts';
import type { Hub } from '../../hub.ts';
import { t } from '../../locales/text.ts';

const NO_PLANS = refused('rehearsed', t('family.rehearsalNoPlans'));

/** Makes the chat door for one rehearsal. It has open questions of its own, audits nothing and answers no plan. */
export const rehearsedChat = (hub: Hub, node: string) => (): RehearsedChat => {
  const { gate, plans, features } = hub;
  const dialogues = openDialogues(hub.clock);
  const approvals: ChatParts['approvals'] = {
    confirm: async () => NO_PLANS,
    abort: () => NO_PLANS,
    reply: async (_door, sender) => (plans.pending().some((plan) => askedBy(plan, sender)) ? NO_PLANS : undefined),
    remind: () => 0,
  };
  return ({ sender, text, run, answerFirst }) => {
    const rehearsing: ChatParts['gate'] = {
      run,
      tools: (caller) => gate.tools(caller),
      answer: (caller, outcome) => gate.answer(caller, outcome),
      recordRefusal: (_call, outcome) => outcome,
    };
    const parts = { ...hub, gate: rehearsing, approvals, dialogues, features: { ...features, answerFirst } };
    return converse(parts, { door: 'chat', node, sender, text, passesOn: true });
  };
};
