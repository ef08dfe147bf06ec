import { count, words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import { KEEP_REASONS, type KeepReason } from '../../files/erasing.ts';

/** The reason of each torrent whose files stay. A plan of release 0.1.0 gives none, and knew only `shared`. */
export type Kept = readonly (KeepReason | undefined)[];

export function keptNote(reason: KeepReason): Text {
  const { en, zh } = KEEP_REASONS[reason];
  return words(`files kept: ${en}`, `保留文件：${zh}`);
}

/** " and their files", or what is kept and why. */
export function filesPart(total: number, kept: Kept, deleteFiles: boolean): Text {
  const their = total === 1 ? 'its' : 'their';
  const [n, erased] = [kept.length, total - kept.length];
  if (!deleteFiles) return words(`, keeping ${their} files`, '，保留文件');
  if (n === 0) return words(` and ${their} files`, '及其文件');
  const reasons = [...new Set(kept.map((reason) => reason ?? 'shared'))];
  if (reasons.every((reason) => reason === 'shared')) {
    return erased === 0
      ? words(`, keeping ${their} files, which another torrent may use`, '，文件可能被其他种子使用，予以保留')
      : words(
          ` and the files of ${erased}, keeping the files of ${count(n, 'torrent')} that another may use`,
          `及其中 ${erased} 个的文件，另外 ${n} 个的文件可能被其他种子使用，予以保留`,
        );
  }
  const why = reasons.map((reason) => KEEP_REASONS[reason]);
  const [en, zh] = [why.map((each) => each.en).join('; '), why.map((each) => each.zh).join('；')];
  return erased === 0
    ? words(`, keeping ${their} files (${en})`, `，保留文件（${zh}）`)
    : words(
        ` and the files of ${erased}, keeping the files of ${count(n, 'torrent')} (${en})`,
        `及其中 ${erased} 个的文件，保留另外 ${n} 个的文件（${zh}）`,
      );
}
