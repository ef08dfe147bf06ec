import { isMailAddress } from '../../connectors/mail.ts';
import { isBlank } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { withRowIds, type Names } from '../../lib/row-ids.ts';
import { listSetting, rowsSetting, textSetting } from '../../lib/settings.ts';
import { findLanguage, LANGUAGES } from '../../locales/languages.ts';
import { commaList, sentences, t, type Language, type Text } from '../../locales/text.ts';
import type { Person } from '../people.ts';

export interface PeopleSettings {
  /** Somebody whose row has a mistake keeps their name, for their records, but has no role and no address. */
  people: Person[];
  /** These get no rights, not even those that a door gives to unlisted senders. */
  shutOutIdentities: string[];
  /** Who is shut out, and why. */
  shutOutReasons: Text[];
  /** The ids of rows whose name cannot be trusted. Their records stay where they are. */
  unclearRowIds: string[];
}

interface Known {
  roles: readonly string[];
  quotas: readonly string[];
  language: Language;
  /** Takes a mistake that shuts nobody out. */
  warn: (problem: Text) => void;
}

type Row = Record<string, unknown> & { name: string; rowId: string };

export const unknownLanguage = (tag: unknown): Text =>
  t('core.unknownLanguage', { tag: plain(textSetting(tag) ?? '', 40), known: commaList(LANGUAGES) });

const fold = (name: string): string => name.normalize('NFKC').toLowerCase();

/** The name itself, or the only one that differs from it in letter case. */
function findName(typed: string, names: readonly string[]): string | undefined {
  const alike = new Set(names.filter((name) => fold(name) === fold(typed)));
  return alike.has(typed) ? typed : alike.size === 1 ? [...alike][0] : undefined;
}

function readIdentity(typed: string): string | undefined {
  const [, channel, id] = /^([^:：]+?)\s*[:：]\s*(.+)$/.exec(typed) ?? [];
  return channel === undefined ? undefined : `${channel}:${id}`;
}

const identitiesOf = (row: Row): string[] => [
  ...new Set(listSetting(row.identities).flatMap((typed) => readIdentity(typed) ?? [])),
];

function problemWithName(row: Row, rows: readonly Row[]): Text | undefined {
  const others = rows.filter((other) => other !== row);
  if (row.name === '') return t('core.rowWithoutName', { setting: 'people' });
  if (others.some(({ name }) => name === row.name)) return t('core.listedTwice', { value: plain(row.name) });
  return others.some(({ rowId }) => rowId === row.rowId) ? t('core.sameRowId', { setting: 'people' }) : undefined;
}

function readPerson(row: Row, known: Known): { person: Person } | { problem: Text } {
  const name = plain(row.name);
  const [typedRole, typedQuota] = [textSetting(row.role) ?? 'assistant', textSetting(row.quota)];
  const role = findName(typedRole, known.roles);
  if (role === undefined) return { problem: t('core.unknownRole', { name, role: plain(typedRole) }) };
  const quota = typedQuota && findName(typedQuota, known.quotas);
  if (typedQuota && !quota) return { problem: t('core.unknownQuota', { name, quota: plain(typedQuota) }) };
  const bad = listSetting(row.identities).find((typed) => readIdentity(typed) === undefined);
  if (bad !== undefined) return { problem: t('core.badIdentity', { name, identity: plain(bad) }) };
  let email = textSetting(row.email);
  if (email !== undefined && !isMailAddress(email)) {
    known.warn(t('core.badEmail', { name }));
    email = undefined;
  }
  const language = isBlank(row.language) ? known.language : findLanguage(row.language);
  if (!language) known.warn(unknownLanguage(row.language));
  return { person: { name: row.name, role, identities: identitiesOf(row), email, quota, language: language ?? 'en' } };
}

/** Reads the table of people. Guessing could give somebody the wrong rights, so a mistake shuts out whom it is about. */
export function readPeople(saved: unknown, known: Known): PeopleSettings & { names: Names } {
  const rows = withRowIds(rowsSetting(saved, 'people')).map((row) => ({ ...row, name: textSetting(row.name) ?? '' }));
  const people = new Map<string, Person>();
  const reasons = new Map<string, Text>();
  const shutOut = new Set<string>();
  const explain = (who: string, problem: Text): void =>
    void reasons.set(who, sentences(t('core.badHubSetting', { problem }), t('setup.shutOut', { who: plain(who) })));

  for (const [index, row] of rows.entries()) {
    const problem = problemWithName(row, rows);
    const read = problem ? { problem } : readPerson(row, known);
    if ('person' in read) {
      people.set(row.name, read.person);
      continue;
    }
    const { name } = row;
    explain(name || `#${index + 1}`, read.problem);
    for (const identity of identitiesOf(row)) shutOut.add(identity);
    if (name !== '')
      people.set(name, {
        name,
        role: '',
        identities: [],
        email: undefined,
        quota: undefined,
        language: known.language,
      });
  }
  for (const person of people.values()) {
    const shared = person.identities.filter(
      (each) => rows.filter((row) => identitiesOf(row).includes(each)).length > 1,
    );
    person.identities = person.identities.filter((identity) => !shared.includes(identity));
    for (const identity of shared) {
      shutOut.add(identity);
      explain(identity, t('core.listedTwice', { value: plain(identity) }));
    }
  }
  const unclear = rows.filter((row) => problemWithName(row, rows));
  return {
    people: [...people.values()],
    shutOutIdentities: [...shutOut],
    shutOutReasons: [...reasons.values()],
    unclearRowIds: unclear.map(({ rowId }) => rowId),
    names: new Map(rows.filter((row) => !unclear.includes(row)).map(({ rowId, name }) => [rowId, name])),
  };
}
