import { fetchFeed } from '../../connectors/feeds/fetch.ts';
import { compileFilter } from '../../connectors/feeds/filter.ts';
import { plain } from '../../lib/plain.ts';
import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { readSource } from './source.ts';

const MOST_ROWS = 100;

/** Reads the live feed through the form's filters. Nothing is marked as seen. */
export const checkForm: FormCheck = async (unsaved) => {
  const { name, ...source } = readSource(unsaved);
  const filter = await compileFilter(unsaved.config);
  const now = Date.now();
  const reply = await fetchFeed({ ...source, source: name, signal: unsaved.signal, now });
  const rows = (reply.unchanged ? [] : reply.items).map(({ release }) => {
    const { take, why } = filter(release, now);
    return { name: plain(release.title), note: why, taken: take };
  });
  const taken = rows.filter((row) => row.taken).length;
  return {
    summary: t('formChecks.filtersTake', { taken, all: rows.length }),
    rows: rows.slice(0, MOST_ROWS),
  };
};
