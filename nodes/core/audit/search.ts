import { plain } from '../../lib/plain.ts';
import type { Language } from '../../locales/text.ts';
import type { Audit, AuditEntry } from './audit.ts';

interface AuditFilter {
  text?: string;
  who?: string;
  tool?: string;
  outcome?: string;
}

const MOST_NAMES_SHOWN = 5;

/** A record holds a name as `plain` shows it, with `(Grp)` for `[Grp]`, and its arguments as they were given. */
const spellingsOf = (term: string): string[] => [term, plain(term, Infinity)];

/** Each entry comes with a few of its names, those that match first. With a `language`, unwritten entries lead. */
export async function* searchAudit(
  audit: Audit,
  { text = '', who, tool, outcome }: AuditFilter,
  language?: Language,
): AsyncGenerator<AuditEntry> {
  const terms = text.toLowerCase().split(/\s+/).filter(Boolean).map(spellingsOf);
  const matches = (values: unknown[]): boolean => {
    const whole = terms.length > 0 ? JSON.stringify(values).toLowerCase() : '';
    return terms.every((spellings) => spellings.some((each) => whole.includes(JSON.stringify(each).slice(1, -1))));
  };
  const fits = (entry: AuditEntry): boolean =>
    (who === undefined || entry.who === who || entry.person === who) &&
    (tool ?? entry.tool) === entry.tool &&
    (outcome ?? entry.outcome) === entry.outcome;
  for (const source of audit.unwrittenSources) if (language) yield* (await source(text, language)).filter(fits);
  for await (const entry of audit.entries()) {
    if (!fits(entry) || !matches(Object.values(entry))) continue;
    const names = entry.names && [...new Set([...entry.names.filter((name) => matches([name])), ...entry.names])];
    yield { ...entry, ...(names && { names: names.slice(0, MOST_NAMES_SHOWN) }) };
  }
}
