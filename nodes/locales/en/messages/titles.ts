export const titles = {
  name: '{name}',
  nameWithYear: '{name} ({year})',
  series: '{name} ({year, select, none {} other {{year} }}TV series)',
  season: '{name} season {season}',

  // For saying aloud. A number that is not to be said is `none`.
  spoken:
    '{name}{season, select, none {} other { season {season}}}{episode, select, none {} other { episode {episode}}}{year, select, none {} other { from {year}}}',
  unnamed: 'a download with no name yet',
} as const;
