export const alexa = {
  // What an Echo says
  welcome: 'What would you like to know about your downloads?',
  help: 'You can ask what is downloading, whether a film is ready, or how much space is left. You can also say pause, resume or delete, and a title. What would you like?',
  reprompt: 'You can ask what is downloading, or say help.',
  notUnderstood: 'Sorry, I did not understand that. What would you like?',
  tooSlow:
    'That is taking too long. If you asked me to change something, it may still happen. Please check in a minute.',
  goodbye: 'Goodbye.',

  // Why a request was refused
  notARequest: 'A request was not in the form that Alexa sends.',
  otherSkill: 'A request was for another skill. Check the skill ID.',
  badTimestamp: "A request was over 150 s off. Check this machine's clock.",
  unsigned: 'A request had no signature.',
  badSignature: 'Signature not verified: {cause}',
  needsRawBody: 'Tick "Do not parse request body" on the http in node.',

  // The form
  formOutputResponse: 'HTTP response',
  formSkillId: 'Skill ID',
  formSkillIdHint: "From the Endpoint page of Amazon's console. Requests for other skills are refused.",
  badSkillId: 'must be the ID from Amazon, which starts with amzn1.',
} as const;
