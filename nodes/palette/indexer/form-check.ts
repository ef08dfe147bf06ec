import { systemClock } from '../../lib/clock.ts';
import { count, words } from '../../lib/words.ts';
import { plain } from '../../lib/plain.ts';
import { verbatim } from '../../locales/text.ts';
import type { Release } from '../../connectors/release.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { openIndexer } from './runtime.ts';

/** A search, since many indexers give their capabilities without checking the key. */
export const checkForm: FormCheck = async (draft) => {
  const found: Release[] = [];
  await openIndexer(draft, 'indexer', systemClock).search({ text: '', categories: [], most: 3 }, found, draft.signal);
  return {
    summary: words(
      `The indexer answers, with ${count(found.length, 'recent release')}.`,
      `索引器有应答，返回了 ${found.length} 个最新资源。`,
    ),
    rows: found.map(({ title }) => ({ name: plain(title), note: verbatim('') })),
  };
};
