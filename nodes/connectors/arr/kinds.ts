/** How the two servers differ in reading. */
export const KINDS = {
  sonarr: { appName: 'Sonarr', includeUnknown: 'includeUnknownSeriesItems' },
  radarr: { appName: 'Radarr', includeUnknown: 'includeUnknownMovieItems' },
} as const;

export type ArrKind = keyof typeof KINDS;
