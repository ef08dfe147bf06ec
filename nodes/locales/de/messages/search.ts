export const search = {
  indexer: 'Indexer',
  found: '{n} {n, plural, one {Release} other {Releases}} gefunden.',
  foundShowing: '{n} {n, plural, one {Release} other {Releases}} gefunden, {shown} angezeigt.',
  tooSlow: 'Er war langsamer als die anderen und wurde ausgelassen.',
};
