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
