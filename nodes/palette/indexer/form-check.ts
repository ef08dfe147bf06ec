import type { Release } from '../../connectors/release.ts';
import { systemClock } from '../../lib/clock.ts';
import { plain } from '../../lib/plain.ts';
import { t, verbatim } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { openIndexer } from './runtime.ts';

/** A search, since many indexers give their capabilities without checking the key. */
export const checkForm: FormCheck = async (unsaved) => {
  const found: Release[] = [];
  await openIndexer(unsaved, 'indexer', systemClock).search(
    { text: '', categories: [], most: 3 },
    found,
    unsaved.signal,
  );
  return {
    summary: t('formChecks.indexerAnswers', { releases: found.length }),
    rows: found.map(({ title }) => ({ name: plain(title), note: verbatim('') })),
  };
};
