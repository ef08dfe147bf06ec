import { isMailAddress } from '../../connectors/mail.ts';
import { Fault } from '../../lib/fault.ts';
import { isBlank } from '../../lib/json.ts';
import { isAbsolute, tidyPath } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { namesOf, type NamedTable, type Names } from '../../lib/row-ids.ts';
import { durationSetting, listSetting, rowsSetting, sizeSetting, textSetting } from '../../lib/settings.ts';
import { DAY, MINUTE } from '../../lib/units.ts';
import { findLanguage, LANGUAGES } from '../../locales/languages.ts';
import { commaList, t, type Language, type Text } from '../../locales/text.ts';
import type { Person } from '../people.ts';
import { BUILT_IN_ROLES, type CustomRole } from '../roles.ts';
import { readSeedRules, type SeedRule } from './seed-rules.ts';

export interface Quota {
  name: string;
  /** Normalised by `tidyPath`, and as the downloader sees it. */
  folder: string | undefined;
  maxItemBytes: number;
  maxTotalBytes: number;
}

export const DEFAULT_MAX_ITEM_BYTES = 20e9;
const DEFAULT_MAX_TOTAL_BYTES = 30e9;

export interface HubSettings {
  name: string;
  people: Person[];
  roles: CustomRole[];
  quotas: Quota[];
  names: Record<NamedTable, Names>;
  approvalTtlMs: number;
  protectLabels: string[];
  privateSeedMs: number;
  seedRules: SeedRule[];
  /** How long a deletion stays in the bin. Zero erases at once. */
  keepDeletedMs: number;
  language: Language;
  /** Mistakes that do not stop the hub. */
  warnings: Fault[];
}

const mistake = (problem: Text): Fault => new Fault('bad_setting', t('core.badHubSetting', { problem }));

const unknownLanguage = (tag: unknown): Fault =>
  mistake(t('core.unknownLanguage', { tag: plain(textSetting(tag) ?? '', 40), known: commaList(LANGUAGES) }));

function rowsOf(value: unknown, setting: string): (Record<string, unknown> & { name: string })[] {
  const named = rowsSetting(value, setting).map((row) => ({ ...row, name: textSetting(row.name) ?? '' }));
  if (named.some(({ name }) => name === '')) throw mistake(t('core.rowWithoutName', { setting }));
  refuseRepeats(named.map(({ name }) => name));
  return named;
}

function refuseRepeats(values: readonly string[]): void {
  const twice = values.find((value, index) => values.indexOf(value) !== index);
  if (twice !== undefined) throw mistake(t('core.listedTwice', { value: plain(twice) }));
}

function readNames(value: unknown, setting: string): Names {
  const rows = rowsOf(value, setting);
  const names = namesOf(rows);
  if (names.size === rows.length) return names;
  throw mistake(t('core.sameRowId', { setting }));
}

function readQuota(row: Record<string, unknown> & { name: string }): Quota {
  const given = textSetting(row.folder);
  const folder = given === undefined ? undefined : tidyPath(given);
  if (folder !== undefined && !isAbsolute(folder)) {
    throw mistake(t('core.quotaFolderNotFull', { quota: plain(row.name) }));
  }
  return {
    name: row.name,
    folder,
    maxItemBytes: sizeSetting(row.maxItem, 'maxItem') ?? DEFAULT_MAX_ITEM_BYTES,
    maxTotalBytes: sizeSetting(row.maxTotal, 'maxTotal') ?? DEFAULT_MAX_TOTAL_BYTES,
  };
}

function readPerson(
  row: Record<string, unknown> & { name: string },
  rest: Pick<HubSettings, 'roles' | 'quotas' | 'language' | 'warnings'>,
): Person {
  const name = plain(row.name);
  const role = textSetting(row.role) ?? 'assistant';
  if (!BUILT_IN_ROLES.includes(role) && !rest.roles.some((each) => each.name === role)) {
    throw mistake(t('core.unknownRole', { name, role: plain(role) }));
  }
  const quota = textSetting(row.quota);
  if (quota !== undefined && !rest.quotas.some((each) => each.name === quota)) {
    throw mistake(t('core.unknownQuota', { name, quota: plain(quota) }));
  }
  let email = textSetting(row.email);
  if (email !== undefined && !isMailAddress(email)) {
    rest.warnings.push(mistake(t('core.badEmail', { name })));
    email = undefined;
  }
  const language = isBlank(row.language) ? rest.language : findLanguage(row.language);
  if (!language) rest.warnings.push(unknownLanguage(row.language));
  const identities = listSetting(row.identities).map((identity) => {
    const [, channel, id] = /^([^:：]+?)\s*[:：]\s*(.+)$/.exec(identity) ?? [];
    if (channel !== undefined) return `${channel}:${id}`;
    throw mistake(t('core.badIdentity', { name, identity: plain(identity) }));
  });
  return {
    name: row.name,
    role,
    identities: [...new Set(identities)],
    email,
    quota,
    language: language ?? 'en',
  };
}

/** Reads a hub's saved properties. A mistake stops the hub, since guessing could give somebody the wrong rights. */
export function readHubSettings(saved: Record<string, unknown>): HubSettings {
  const language = isBlank(saved.language) ? 'en' : findLanguage(saved.language);
  if (!language) throw unknownLanguage(saved.language);
  const roles = rowsOf(saved.roles, 'roles').map(({ name, tools }) => ({ name, tools: listSetting(tools) }));
  const quotas = rowsOf(saved.quotas, 'quotas').map(readQuota);
  const warnings: Fault[] = [];
  const people = rowsOf(saved.people, 'people').map((row) => readPerson(row, { roles, quotas, language, warnings }));
  refuseRepeats(people.flatMap(({ identities }) => identities));
  return {
    name: textSetting(saved.name) ?? 'default',
    people,
    roles,
    quotas,
    names: { people: readNames(saved.people, 'people'), quotas: readNames(saved.quotas, 'quotas') },
    language,
    warnings,
    approvalTtlMs: durationSetting(saved.approvalTtl, 'approvalTtl', { leastMs: 1 }) ?? 5 * MINUTE,
    protectLabels: listSetting(saved.protectLabels).map((label) => label.toLowerCase()),
    privateSeedMs: durationSetting(saved.privateSeedTime, 'privateSeedTime') ?? 3 * DAY,
    seedRules: readSeedRules(saved.seedRules),
    keepDeletedMs: durationSetting(saved.keepDeleted, 'keepDeleted') ?? 0,
  };
}
