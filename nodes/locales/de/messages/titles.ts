export const titles = {
  name: '{name}',
  nameWithYear: '{name} ({year})',
  series: '{name} (Serie{year, select, none {} other { von {year}}})',
  season: '{name} Staffel {season}',

  // For saying aloud. A number that is not to be said is `none`.
  spoken:
    '{name}{season, select, none {} other { Staffel {season}}}{episode, select, none {} other { Folge {episode}}}{year, select, none {} other { von {year}}}',
  unnamed: 'Download ohne Namen',
};
