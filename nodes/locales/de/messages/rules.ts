export const rules = {
  // Labels of conditions, in the editor and in a plan's reasons
  category: 'Kategorie ist',
  namePattern: 'Name passt zu',
  stalled: 'hängt',
  unregistered: 'vom Tracker entfernt',
  minSeeders: 'Seeder mindestens',
  maxSeeders: 'Seeder höchstens',
  maxAge: 'Alter höchstens',
  finishedWithin: 'fertig seit höchstens',

  // A rule in words. A label that has … gets its value there.
  condition: '{label} {value}',
  not: 'nicht ({text})',
  inBrackets: '({text})',
  betweenAlternatives: ' oder ',

  // What is wrong with a rule. Each goes on from the key.
  needsGroups: 'muss eine Liste aus mindestens einem Objekt mit Bedingungen sein',
  emptyGroup: 'muss mindestens eine Bedingung enthalten',
  tooDeep: 'ist zu tief verschachtelt: anyOf und not dürfen höchstens {most} Ebenen tief liegen',
  tooMany: 'darf höchstens {most} Bedingungen enthalten',
  valueTooLarge: 'darf höchstens {most} Werte mit je {longest} Zeichen enthalten',
  cannotBeWatched: 'lässt sich nicht überwachen; verwende es in einem torrent-list-Node',

  // What is wrong with the hub's seeding rules. Each goes on from the setting's name.
  badSeedRuleSite: 'braucht in jeder Zeile einen Tracker-Host oder eine Domain wie tracker.example, nicht „{site}“',
  emptySeedRule: 'braucht für {site} eine Seed-Zeit oder eine Ratio',
  seedRuleTwice: 'hat zwei Zeilen für {site}',
};
