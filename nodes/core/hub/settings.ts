import { Fault } from '../../lib/fault.ts';
import { isBlank } from '../../lib/json.ts';
import { isAbsolute, tidyPath } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { namesOf, type NamedTable, type Names } from '../../lib/row-ids.ts';
import { durationSetting, listSetting, rowsSetting, sizeSetting, textSetting } from '../../lib/settings.ts';
import { MINUTE } from '../../lib/units.ts';
import { findLanguage } from '../../locales/languages.ts';
import { t, type Language, type Text } from '../../locales/text.ts';
import { BUILT_IN_ROLES, type CustomRole } from '../roles.ts';
import { readPeople, unknownLanguage, type PeopleSettings } from './people-settings.ts';
import { readProtection, type Protection } from './protection.ts';

export interface Quota {
  name: string;
  /** Normalised by `tidyPath`, and as the downloader sees it. */
  folder: string | undefined;
  maxItemBytes: number;
  maxTotalBytes: number;
}

export const DEFAULT_MAX_ITEM_BYTES = 20e9;
const DEFAULT_MAX_TOTAL_BYTES = 30e9;

export interface HubSettings extends PeopleSettings, Protection {
  name: string;
  roles: CustomRole[];
  quotas: Quota[];
  names: Record<NamedTable, Names>;
  approvalTtlMs: number;
  /** How long a deletion stays in the bin. Zero erases at once. */
  keepDeletedMs: number;
  language: Language;
  /** Mistakes that do not stop the hub. */
  warnings: Fault[];
}

const mistake = (problem: Text): Fault => new Fault('bad_setting', t('core.badHubSetting', { problem }));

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

/** Reads a hub's saved properties. A mistake stops the hub, unless it is in one person's row. */
export function readHubSettings(saved: Record<string, unknown>): HubSettings {
  const language = isBlank(saved.language) ? 'en' : findLanguage(saved.language);
  if (!language) throw mistake(unknownLanguage(saved.language));
  const roles = rowsOf(saved.roles, 'roles').map(({ name, tools }) => ({ name, tools: listSetting(tools) }));
  const quotas = rowsOf(saved.quotas, 'quotas').map(readQuota);
  const warnings: Fault[] = [];
  const { names, ...people } = readPeople(saved.people, {
    roles: [...BUILT_IN_ROLES, ...roles.map(({ name }) => name)],
    quotas: quotas.map(({ name }) => name),
    language,
    warn: (problem) => warnings.push(mistake(problem)),
  });
  return {
    name: textSetting(saved.name) ?? 'default',
    ...people,
    roles,
    quotas,
    names: { people: names, quotas: readNames(saved.quotas, 'quotas') },
    language,
    warnings,
    approvalTtlMs: durationSetting(saved.approvalTtl, 'approvalTtl', { leastMs: 1 }) ?? 5 * MINUTE,
    ...readProtection(saved),
    keepDeletedMs: durationSetting(saved.keepDeleted, 'keepDeleted') ?? 0,
  };
}
