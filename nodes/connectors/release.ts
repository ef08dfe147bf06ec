/** Something that could be downloaded. Unknown is `null`. Sizes here are hints until the torrent itself is read. */
export interface Release {
  title: string;
  /** A magnet or an http(s) link. It is a secret, since it may hold a passkey: only flows see it. */
  link: string | null;
  /** 40 lower-case hex digits. */
  infohash: string | null;
  sizeBytes: number | null;
  publishedAt: string | null;
  seeders: number | null;
  freeleech: boolean | null;
  /** The name of the feed or indexer. */
  source: string | null;
  categories?: string[];
  /** The seed time that the tracker asks for. */
  minSeedSeconds?: number | null;
  /** The ratio that the tracker asks for. */
  minRatio?: number | null;
  leechers?: number | null;
  /** An ISO time. */
  freeleechUntil?: string | null;
  /** Such as `tt0111161`. */
  imdbId?: string | null;
  /** This and the next two hold only what the feed states, until `completeRelease` adds what the name says. */
  season?: number | null;
  /** Without a season, they are counted from the start of the series. A pack lists them only if its name does. */
  episodes?: number[];
  /** Such as `1080p`. */
  resolution?: string | null;
  /** As the feed writes it, often in HTML. Like the link it may hold a passkey: only flows see it, and it is never stored. */
  description?: string | null;
}

export const UNKNOWN_RELEASE: Readonly<Release> = {
  title: '',
  link: null,
  infohash: null,
  sizeBytes: null,
  publishedAt: null,
  seeders: null,
  freeleech: null,
  source: null,
};
