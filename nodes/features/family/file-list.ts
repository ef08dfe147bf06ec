import * as Type from '@sinclair/typebox';
import { readTorrentContent } from '../../connectors/torrent-files/torrent-content.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { t, type Text } from '../../locales/text.ts';
import { torrentAdd } from '../adding/add.ts';
import { argsOf } from '../adding/content.ts';
import type { AddParts } from '../adding/parts.ts';
import { withContent } from '../adding/with-content.ts';

export interface NamedFile {
  /** Its path in the torrent. */
  name: string;
  sizeBytes: number;
}

/** Why a torrent is not worth having. */
export interface Flaw {
  kind: 'program' | 'unplayable';
  /** For the owner. */
  detail: Text;
}

const VIDEO = /\.(?:mkv|mp4|m4v|avi|mov|wmv|ts|m2ts|mpe?g|rmvb|webm|flv|iso|vob)$/i;
const AUDIO = /\.(?:flac|ape|wav|m4a|mp3|ogg|opus|wv|dsf|aac)$/i;
const PROGRAM =
  /\.(?:exe|scr|lnk|bat|cmd|msi|apk|dmg|pkg|vb[se]|jse?|wsf|hta|jar|ps1|pif|cpl|dll|reg|sh|zipx|arj)[. ]*$/i;
/** A Blu-ray's menus are Java. */
const DISC_MENU = /(?:^|\/)BDMV\/(?:BACKUP\/)?JAR\/[^/]+\.jar$/i;
const ARCHIVE = /\.(?:rar|[r-z]\d\d|\d{3}|zip|7z|tar|gz|ace|cab)$/i;
const SAMPLE = /(?:^|\/)samples?\/|(?:^|\/)!?sample(?:[-_.][^/]*)?\.\w+$|[-_. ]sample\.\w+$/i;
/** What comes with a film. `.com` is here since a site's name is far more common than a DOS program. */
const EXTRA = /\.(?:nfo|txt|url|html?|com|pdf|docx?|jpe?g|png|gif|srt|ass|ssa|sub|idx|sup|sfv|md5|par2|cue|log|m3u)$/i;

export const isExtra = (name: string): boolean => EXTRA.test(name);

export const isOnlySound = (files: readonly NamedFile[]): boolean =>
  files.some(({ name }) => AUDIO.test(name)) && !files.some(({ name }) => VIDEO.test(name));

/** A file of a kind that is not known counts as playable. */
export function flawIn(torrentName: string, files: readonly NamedFile[]): Flaw | undefined {
  const name = plain(torrentName);
  const bytesOf = (test: (path: string) => boolean): number =>
    files.reduce((sum, file) => sum + (test(file.name) ? file.sizeBytes : 0), 0);
  const playableBytes = bytesOf((path) => ![PROGRAM, ARCHIVE, SAMPLE, EXTRA].some((kind) => kind.test(path)));
  const archiveBytes = bytesOf((path) => ARCHIVE.test(path));
  if (files.some((file) => PROGRAM.test(file.name) && !DISC_MENU.test(file.name)))
    return {
      kind: 'program',
      detail: t(playableBytes > 0 ? 'family.holdsProgramToo' : 'family.holdsProgram', { name }),
    };
  if (archiveBytes > playableBytes) return { kind: 'unplayable', detail: t('family.holdsArchives', { name }) };
  return playableBytes > 0 || files.length === 0
    ? undefined
    : { kind: 'unplayable', detail: t('family.holdsNothing', { name }) };
}

/** The add that follows uses the same .torrent, so a tracker counts one download. A magnet gives `null`. */
export const releaseFiles = defineReadTool({
  name: 'release_files',
  description: 'Lists the files of a release, before it is added.',
  effect: 'read',
  internal: { needs: torrentAdd },
  schema: Arguments({ release: Type.String({ minLength: 1, maxLength: 100 }) }),
  run: ({ release }, _context, parts: Pick<AddParts, 'releases' | 'contents' | 'addEvents'>) =>
    withContent<NamedFile[] | null>(parts, argsOf(parts.releases.get(release)), 'check', async ({ source }) => {
      const listed = 'file' in source ? readTorrentContent(source.file).files.filter(({ isPad }) => !isPad) : null;
      const data = listed?.map(({ segments, sizeBytes }) => ({ name: segments.join('/'), sizeBytes })) ?? null;
      return { status: 'done', summary: t('family.filesListed', { n: data?.length ?? 0 }), data };
    }),
});
