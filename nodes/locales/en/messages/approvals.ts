export const approvals = {
  // The prompt that an approver reads
  warning: 'Warning: {warning}',
  item: '{number}. {name}: {facts}',
  itemFacts: '{size}, ratio {ratio}',
  sizeUnknown: 'size unknown',
  ratioUnknown: 'unknown',
  leftOut: 'Left out: {list}.',
  andMore: '{list} {total, plural, other {and {more} more}}',
  askedBy: 'Asked by {asker}; expires in {left}.',
  howToApprove: 'To approve, send /confirm {code}',
  howToApproveOrSayYes: 'To approve, send "yes" or /confirm {code}',
  howToDeny: 'To deny, send /abort {code}',
  restored:
    'This request came back with a restored backup, so it may have been answered or carried out before. Its earlier codes and links no longer work.',

  // Who asked
  askerFlow: 'a flow',
  askerDevice: 'the device {name}',
  askerAgentFor: 'an AI agent for {name}',
  askerAgent: 'the AI agent {name}',

  // A plan that cannot be made
  tooManyPlans: 'Too many plans are already waiting; approve or deny some first.',
  tooLongToShow: 'An approver must see all of this, so it can be at most {most} characters.',
  holdsSecret: 'Nothing was done: this holds a password, key or token.',

  // An answer that is refused
  notPending: 'That plan is no longer waiting: it was already answered, or it expired.',
  notAnApprover: 'Only a listed person can approve, from their own chat.',
  nothingWaiting: 'Nothing is waiting for you to answer.',
  codeNeeded: 'Nothing was done. To approve, send /confirm with the code from the request; to deny, send /abort.',
  wrongCode: 'That code is wrong, already used or expired, so nothing was done.',
  tooManyTries: 'That was the fifth wrong code, so your code no longer works. Send /pending for a new one.',

  // A plan's state. `action` is what it would do.
  denied: 'Denied, so nothing was done: {action}.',
  waiting: 'Waiting for approval: {action}.',
  expired: 'Expired without approval, so nothing was done: {action}.',
  running: 'Approved and running: {action}.',
  unknownPlan: 'There is no such plan of yours.',

  // plan_draft, audit_list and the confirm node
  draftNotAllowed: 'A draft takes the right to list torrents.',
  onlyADraft: 'Only a draft; nothing was changed.',
  auditFound: 'Found {n} {n, plural, one {audit record} other {audit records}}.',
  questionApproved: 'Approved: {question}.',
  askingNodeGone: 'Nothing was done: the node that asked is not running.',

  // mail_send
  sendMail: 'Send an email to {to}',
  mailSent: 'Sent an email to {to}.',
  noMailServer: 'Nothing was sent: the hub has no mail server.',
  badMailAddress: 'mail_send: to must be one email address.',

  // Why items were chosen, leaving some out, and replacing a plan. `wordsForExcept` is a list with commas.
  chosenBy: 'Chosen by: {reason}',
  allChosenBy: '{n, plural, one {Chosen} other {All chosen}} by: {reason}',
  howToLeaveOut: 'To spare some, add their numbers: /confirm {code} except 2',
  wordsForExcept: 'except for, except, but not, without',
  skipLeftOut: 'left out by the approver',
  badNumbers:
    'Nothing was done yet. After "except", give numbers from 1 to {most} as in the request, such as: except 1 2',
  allLeftOut: 'Nothing was done: that leaves out everything. To deny it, send /abort.',
  cannotLeaveOut: 'Nothing was done yet: this request can only be approved as a whole.',
  replaced: 'Replaced by a newer request, so nothing was done: {action}.',
} as const;
