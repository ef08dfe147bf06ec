import type { Context } from '../../core/gate/tool.ts';
import type { Quota } from '../../core/hub/settings.ts';
import { isOwner } from '../../core/people.ts';
import { isFlowOrOwner } from '../../core/roles.ts';
import { Refusal } from '../../lib/fault.ts';
import { isAbsolute, isUnsafePath, isWithin, tidyPath } from '../../lib/paths.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Quotas } from '../quotas/quotas.ts';

export interface AddTarget {
  quota: Quota | undefined;
  /** Without one, the downloader's default. */
  folder: string | undefined;
}

const badFolder = (why: Text): Refusal => new Refusal('bad_folder', why);

/**
 * Which quota and folder apply. Only an owner may swap their quota, and a folder inside a quota's counts against it.
 */
export function destinationOf(
  quotas: Quotas,
  asked: { quota?: string | undefined; folder?: string | undefined },
  context: Context,
): AddTarget {
  const { person, ownOnly } = context.principal;
  const name = isOwner(person) ? (asked.quota ?? person?.quota) : (person?.quota ?? asked.quota);
  if (ownOnly && person?.quota === undefined) {
    throw new Refusal('no_quota', t('adding.noQuota'));
  }
  const named = name === undefined ? undefined : quotas.named(name);
  if (asked.folder === undefined) return { quota: named, folder: named?.folder };
  if (isUnsafePath(asked.folder)) {
    throw badFolder(t('adding.unsafeFolder'));
  }
  const given = tidyPath(asked.folder);
  const folder = !isAbsolute(given) && named?.folder !== undefined ? tidyPath(`${named.folder}/${given}`) : given;
  if (!isAbsolute(folder)) throw badFolder(t('adding.relativeFolder'));
  const covering = quotas.covering(folder);
  if (named?.folder !== undefined && !isWithin(folder, named.folder)) {
    throw badFolder(t('adding.folderOutsideQuota'));
  }
  if (named && covering && covering.folder !== named.folder) throw badFolder(t('adding.folderOfOtherQuota'));
  const choosesFreely = !ownOnly && (context.trusted || isFlowOrOwner(context.principal));
  if (!covering && !choosesFreely) {
    throw badFolder(t('adding.folderNotAllowed'));
  }
  return { quota: named ?? covering, folder };
}
