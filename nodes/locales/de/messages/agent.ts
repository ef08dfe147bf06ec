export const agent = {
  // For the model: the English name of the language that this file is in.
  languageInEnglish: 'German',

  // A message or a call that is refused
  fromAnAgent: 'Ein Agent nimmt von einem Agenten keine Aufträge an, daher wurde nichts getan.',
  blankMessage: 'Es gibt keinen Text zu beantworten.',
  busy: 'Der Agent ist noch mit deinen früheren Nachrichten beschäftigt; sende diese später noch einmal.',
  argumentsNotJson: 'Die Argumente müssen ein einzelnes JSON-Objekt sein.',
  notAsked: 'Eine Änderung kann erst vorgeschlagen werden, wenn die Person wieder fragt.',

  // A turn that ends without a whole answer
  cutShort: '(Die Antwort wurde abgeschnitten.)',
  modelSilent: 'Das Modell hat eine leere Antwort gegeben.',
  stoppedByDeploy: 'Der Agent wurde durch einen Deploy gestoppt; frag noch einmal.',
  timeLimit: 'Der Agent wurde nach {time} gestoppt.',
  stepLimit: 'Der Agent wurde nach {steps} {steps, plural, one {Schritt} other {Schritten}} ohne Antwort gestoppt.',
  sizeLimit: 'Das passt nicht in den Kontext des Modells; frag nach weniger oder erhöhe den Kontext im model-Node.',
  couldNotHelp: 'Der Agent konnte {name} nicht helfen: {cause}',

  // Memory and history
  saveNote: 'Eine Notiz im Gedächtnis des Agenten speichern',
  noteSaved: 'Im Gedächtnis gespeichert: {note}',
  blankNote: 'memory_save: text ist leer.',
  notRunning: 'Es wurde nichts gespeichert: Der Agent läuft nicht.',
  memoryFull: 'Es wurde nichts gespeichert: Das Gedächtnis des Agenten ist voll, der Besitzer muss memory.md kürzen.',
  unreadableFile: '{name} lässt sich nicht lesen ({code}).',
  records: 'Gedächtnis oder Verlauf eines Agenten',
  foldersNotMoved:
    'Gedächtnis und Verlauf eines Agenten zu einer umbenannten Person ließen sich nicht verschieben ({code}). Mach „agents“ im Datenordner beschreibbar und starte die Flows neu.',

  // What is wrong with a skill. Each goes on from the skill's name.
  skillMissing: 'ist weder eine Markdown-Datei im Ordner skills des Hubs noch der absolute Pfad zu einer',
  skillTooLong: 'ist länger als {most} Zeichen',
};
