import { keywordsOf, withLines, type Command } from '../../core/features/command.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { CallTool } from '../../core/gate/tool.ts';
import { foldForSearch } from '../../lib/fold.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize, formatTime } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import { MOST_IN_A_PLAN } from '../cleanup/arguments.ts';
import { binEmpty, binList, restoreArgsFor, torrentRestore } from './tools.ts';
import type { ShownItem } from './wording.ts';

const MOST_LINES = 20;

function lineFor({ id, name, sizeBytes, restorableUntil, needsApproval }: ShownItem): Text {
  const until = t(needsApproval ? 'bin.awaitsApproval' : 'bin.until', {
    time: formatTime(Date.parse(restorableUntil)),
  });
  const size = sizeBytes === null ? t('approvals.sizeUnknown') : formatSize(sizeBytes);
  return t('bin.line', { id: id.slice(0, 8), name: plain(name, 80), size, until });
}

/** Every page of the bin, or the refusal. */
export async function readBin(call: CallTool): Promise<ShownItem[] | Outcome> {
  const items: ShownItem[] = [];
  for (;;) {
    const page = await call(binList, { offset: items.length, limit: MOST_IN_A_PLAN });
    if (page.status !== 'done') return page;
    items.push(...(page.data ?? []));
    if (items.length >= (page.total ?? 0) || page.data?.length === 0) return items;
  }
}

/** By the start of an id, the whole name, or a part of it. */
function itemsNamed(items: readonly ShownItem[], text: string): ShownItem[] {
  const wanted = foldForSearch(text).trim();
  const tests = [
    ({ id }: ShownItem) => wanted.length >= 8 && id.startsWith(wanted),
    ({ name }: ShownItem) => foldForSearch(name).trim() === wanted,
    ({ name }: ShownItem) => wanted !== '' && foldForSearch(name).includes(wanted),
  ];
  return tests.map((test) => items.filter(test)).find((found) => found.length > 0) ?? [];
}

export const undoCommand: Command = {
  name: 'undo',
  tool: torrentRestore,
  usage: t('bin.undoUsage'),
  async run({ rest, call }) {
    const items = await readBin(call);
    if (!Array.isArray(items)) return items;
    if (items.length === 0) return refused('not_found', t('bin.isEmpty'));
    const chosen = rest === '' ? items.filter(({ planId }) => planId === items[0]?.planId) : itemsNamed(items, rest);
    const args = restoreArgsFor(chosen);
    if (args.ids.length === 0) return refused('not_found', t('bin.noSuchItem'));
    if (rest !== '' && args.ids.length > 1)
      return withLines(refused('ambiguous', t('bin.severalMatch')), chosen.slice(0, MOST_LINES).map(lineFor));
    return call(torrentRestore, args);
  },
};

export const binCommand: Command = {
  name: 'bin',
  tool: binList,
  usage: t('bin.binUsage'),
  async run({ rest, call }) {
    if (keywordsOf(t('bin.wordsForEmpty')).includes(rest.toLowerCase())) return call(binEmpty, {});
    if (rest !== '') return refused('bad_selection', t('bin.unknownWord'));
    const outcome = await call(binList, { limit: MOST_LINES });
    return withLines(outcome, (outcome.data ?? []).map(lineFor));
  },
};
