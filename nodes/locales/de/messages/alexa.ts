export const alexa = {
  // What an Echo says
  welcome: 'Was möchtest du über deine Downloads wissen?',
  help: 'Du kannst fragen, was gerade lädt, ob ein Film fertig ist oder wie viel Platz noch frei ist. Du kannst auch pausiere, starte wieder oder lösche sagen, dazu einen Titel. Was möchtest du?',
  reprompt: 'Du kannst fragen, was gerade lädt, oder Hilfe sagen.',
  notUnderstood: 'Das habe ich leider nicht verstanden. Was möchtest du?',
  tooSlow:
    'Das dauert zu lange. Falls ich etwas ändern sollte, passiert es vielleicht noch. Bitte frag in einer Minute nach.',
  goodbye: 'Tschüss.',

  // Why a request was refused
  notARequest: 'Eine Anfrage hatte nicht die Form, die Alexa sendet.',
  otherSkill: 'Eine Anfrage galt einem anderen Skill. Prüfe die Skill-ID.',
  badTimestamp: 'Die Zeit einer Anfrage wich um über 150 s ab. Prüfe die Uhr dieses Rechners.',
  unsigned: 'Eine Anfrage hatte keine Signatur.',
  badSignature: 'Signatur nicht bestätigt: {cause}',
  needsRawBody: 'Setze im http-in-Node den Haken bei „Do not parse request body“.',

  // The form
  formOutputResponse: 'HTTP-Antwort',
  formSkillId: 'Skill-ID',
  formSkillIdHint: 'Von der Seite „Endpoint“ in Amazons Konsole. Anfragen für andere Skills werden abgewiesen.',
  badSkillId: 'muss die ID von Amazon sein, die mit amzn1. beginnt',
};
