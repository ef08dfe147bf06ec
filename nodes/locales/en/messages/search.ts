export const search = {
  indexer: 'indexer',
  found: 'Found {n} {n, plural, one {release} other {releases}}.',
  foundShowing: 'Found {n} {n, plural, one {release} other {releases}}, showing {shown}.',
  tooSlow: 'It was slower than the others, and was left out.',
} as const;
