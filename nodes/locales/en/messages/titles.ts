export const titles = {
  name: '{name}',
  nameWithYear: '{name} ({year})',

  // For saying aloud. A number that is not to be said is `none`.
  spoken:
    '{name}{season, select, none {} other { season {season}}}{episode, select, none {} other { episode {episode}}}{year, select, none {} other { from {year}}}',
  unnamed: 'a download with no name yet',
} as const;
