import { foldName } from '../../lib/paths.ts';

/** Hidden names, what a NAS or a desktop keeps in a share, the clients' own files, and qbit_manage's bin. */
const HOUSEKEEPING =
  /^[.@]|^(#recycle|#snapshot|\$recycle\.bin|lost\+found|system volume information|network trash folder|temporary items|(eh)?thumbs\.db|desktop\.ini|orphaned_data)$|\.(aria2|parts|torrent|fastresume|resume)$/i;

/** Whether a file or folder of this name is never an orphan, and nothing in it either. */
export const isHousekeeping = (name: string): boolean => HOUSEKEEPING.test(name);

/** `*` is any text, slashes too, and `?` is one character. The time is at most the product of the two lengths. */
function matches(pattern: readonly string[], text: readonly string[]): boolean {
  let [at, star, resumeAt] = [0, -1, 0];
  for (let position = 0; position < text.length;) {
    if (pattern[at] === '*') [star, resumeAt, at] = [at, position, at + 1];
    else if (pattern[at] === '?' || pattern[at] === text[position]) [at, position] = [at + 1, position + 1];
    else if (star < 0) return false;
    else [at, resumeAt, position] = [star + 1, resumeAt + 1, resumeAt + 1];
  }
  return pattern.slice(at).every((character) => character === '*');
}

/** Every way in which a line may be meant, since it is safer to exclude too much. */
function readingsOf(line: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([^{}]*)\}(.*)$/.exec(line) ?? [];
  const expanded = choices?.split(',').map((choice) => `${before}${choice.trim()}${after}`);
  return [line, ...(expanded ?? line.split(/[,，、;；]/))]
    .flatMap((each) => [each, each.replace(/^\s*-\s+/, '')])
    .map((each) => each.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .map((each) => each.replaceAll('\\', '/').replace(/^(\.?\/|\*\*\/)+|(\/\*\*|\/)+$/g, ''))
    .flatMap((each) => [each, each.replace(/\[[^\]]+\]/g, '?'), each.replaceAll('/**/', '/')])
    .flatMap((each) => (/^\.\w+$/.test(each) ? `*${each}` : each))
    .filter(Boolean);
}

/** A pattern excludes a path if it matches one or more whole segments of it, in any letter case. */
export function compileExclusions(lines: readonly string[]): (path: string) => boolean {
  const patterns = Array.from(new Set(lines.flatMap(readingsOf)), (each) => Array.from(foldName(`*/${each}/*`)));
  return (path) => {
    const text = patterns.length > 0 ? Array.from(foldName(`/${path}/`)) : [];
    return patterns.some((pattern) => matches(pattern, text));
  };
}
