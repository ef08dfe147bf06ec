/** A language's words in the names of releases. Tags that are used everywhere, such as CAM or FLAC, are not here. */
export interface ReleaseWords {
  /** The release has sound or subtitles in this language, so its speakers prefer it. */
  inLanguage?: RegExp;
  /** A cinema recording, a trailer or an extra. */
  unwatchable?: RegExp;
  discImage?: RegExp;
  lossless?: RegExp;
  /** Words of a title that releases write in different ways, so that a search leaves them out. */
  unsearched?: readonly string[];
}
