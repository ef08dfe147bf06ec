export const approvals = {
  // The prompt that an approver reads
  warning: 'Achtung: {warning}',
  item: '{number}. {name}: {facts}',
  itemFacts: '{size}, Ratio {ratio}',
  sizeUnknown: 'Größe unbekannt',
  ratioUnknown: 'unbekannt',
  leftOut: 'Ausgelassen: {list}.',
  andMore: '{list} {total, plural, other {und {more} weitere}}',
  askedBy: 'Angefragt von {asker}; gilt noch {left}.',
  howToApprove: 'Zum Freigeben sende /confirm {code}',
  howToApproveOrSayYes: 'Zum Freigeben sende „ja“ oder /confirm {code}',
  howToDeny: 'Zum Ablehnen sende /abort {code}',
  restored:
    'Diese Anfrage stammt aus einer zurückgespielten Sicherung und wurde vielleicht schon beantwortet oder ausgeführt. Ihre früheren Codes und Links gelten nicht mehr.',

  // Who asked
  askerFlow: 'einem Flow',
  askerDevice: 'dem Gerät {name}',
  askerAgentFor: 'einem KI-Agenten für {name}',
  askerAgent: 'dem KI-Agenten {name}',

  // A plan that cannot be made
  tooManyPlans: 'Es warten schon zu viele Pläne; gib zuerst einige frei oder lehne sie ab.',
  tooLongToShow: 'Wer freigibt, muss alles davon sehen. Es darf daher höchstens {most} Zeichen lang sein.',
  holdsSecret: 'Es wurde nichts getan: Darin steht ein Passwort, ein Schlüssel oder ein Token.',

  // An answer that is refused
  notPending: 'Dieser Plan wartet nicht mehr: Er wurde schon beantwortet oder ist abgelaufen.',
  notAnApprover: 'Freigeben kann nur eine eingetragene Person, aus ihrem eigenen Chat.',
  nothingWaiting: 'Nichts wartet auf deine Antwort.',
  codeNeeded: 'Es wurde nichts getan. Zum Freigeben sende /confirm mit dem Code aus der Anfrage, zum Ablehnen /abort.',
  wrongCode: 'Dieser Code ist falsch, schon benutzt oder abgelaufen, daher wurde nichts getan.',
  tooManyTries: 'Das war der fünfte falsche Code, deiner gilt daher nicht mehr. Mit /pending bekommst du einen neuen.',

  // A plan's state. `action` is what it would do.
  denied: 'Abgelehnt, daher wurde nichts getan: {action}.',
  waiting: 'Wartet auf Freigabe: {action}.',
  expired: 'Ohne Freigabe abgelaufen, daher wurde nichts getan: {action}.',
  running: 'Freigegeben und in Arbeit: {action}.',
  unknownPlan: 'Einen solchen Plan von dir gibt es nicht.',

  // plan_draft, audit_list and the confirm node
  draftNotAllowed: 'Für einen Entwurf braucht es das Recht, Torrents aufzulisten.',
  onlyADraft: 'Nur ein Entwurf; es wurde nichts geändert.',
  auditFound: '{n} {n, plural, one {Protokolleintrag} other {Protokolleinträge}} gefunden.',
  questionApproved: 'Freigegeben: {question}.',
  askingNodeGone: 'Es wurde nichts getan: Der Node, der gefragt hat, läuft nicht.',

  // mail_send
  sendMail: 'Eine E-Mail an {to} senden',
  mailSent: 'E-Mail an {to} gesendet.',
  noMailServer: 'Es wurde nichts gesendet: Der Hub hat keinen Mailserver.',
  badMailAddress: 'mail_send: to muss eine einzelne E-Mail-Adresse sein.',

  // Why items were chosen, leaving some out, and replacing a plan. `wordsForExcept` is a list with commas.
  chosenBy: 'Ausgewählt nach: {reason}',
  allChosenBy: '{n, plural, one {Ausgewählt} other {Alle ausgewählt}} nach: {reason}',
  howToLeaveOut: 'Um einzelne zu behalten, nenne ihre Nummern: /confirm {code} außer 2',
  wordsForExcept: 'außer, ausser, ohne, aber nicht, bis auf',
  skipLeftOut: 'bei der Freigabe ausgelassen',
  badNumbers:
    'Es wurde noch nichts getan. Nenne nach „außer“ Nummern von 1 bis {most} wie in der Anfrage, etwa: außer 1 2',
  allLeftOut: 'Es wurde nichts getan: Damit wäre alles ausgelassen. Zum Ablehnen sende /abort.',
  cannotLeaveOut: 'Es wurde noch nichts getan: Diese Anfrage lässt sich nur als Ganzes freigeben.',
  replaced: 'Durch eine neuere Anfrage ersetzt, daher wurde nichts getan: {action}.',
};
