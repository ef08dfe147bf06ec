export const rules = {
  // Labels of conditions, in the editor and in a plan's reasons
  category: 'category is',
  namePattern: 'name matches',
  stalled: 'stalled',
  unregistered: 'unregistered',
  minSeeders: 'seeders at least',
  maxSeeders: 'seeders at most',
  maxAge: 'added at most … ago',
  finishedWithin: 'finished at most … ago',

  // A rule in words. A label that has … gets its value there.
  condition: '{label} {value}',
  not: 'not ({text})',
  inBrackets: '({text})',
  betweenAlternatives: ' or ',

  // What is wrong with a rule. Each goes on from the key.
  needsGroups: 'must be a list of one or more objects of conditions',
  emptyGroup: 'must hold at least one condition',
  tooDeep: 'is nested too deeply: anyOf and not may lie at most {most} deep',
  tooMany: 'may hold at most {most} conditions',
  valueTooLarge: 'may hold at most {most} values of {longest} characters',
  cannotBeWatched: 'cannot be watched; use it in a torrent-list node',

  // What is wrong with the hub's seeding rules. Each goes on from the setting's name.
  badSeedRuleSite: 'needs one tracker host or domain in each row, such as tracker.example, and not "{site}"',
  emptySeedRule: 'needs a seed time or a ratio for {site}',
  seedRuleTwice: 'has two rows for {site}',
} as const;
