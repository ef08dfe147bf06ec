import type { Context } from '../../core/gate/tool.ts';
import type { Quota } from '../../core/hub/settings.ts';
import { isOwner } from '../../core/people.ts';
import { isFlowOrOwner } from '../../core/roles.ts';
import { Refusal } from '../../lib/fault.ts';
import { isAbsolute, isTricky, isWithin, tidyPath } from '../../lib/paths.ts';
import type { Quotas } from '../quotas/quotas.ts';

export interface Destination {
  quota: Quota | undefined;
  /** Without one, the downloader's default. */
  folder: string | undefined;
}

const badFolder = (en: string, zh: string): Refusal => new Refusal('bad_folder', en, zh);

/** Which quota and folder apply. A person's quota cannot be swapped for another, and a quota's folder brings its quota. */
export function destinationOf(
  quotas: Quotas,
  asked: { quota?: string | undefined; folder?: string | undefined },
  context: Context,
): Destination {
  const { person, ownOnly } = context.principal;
  const name = isOwner(person) ? (asked.quota ?? person?.quota) : (person?.quota ?? asked.quota);
  if (ownOnly && person?.quota === undefined) {
    throw new Refusal(
      'no_quota',
      'Nothing can be added until the owner gives this person a quota.',
      '主人还没有给此人分配配额，暂时不能添加。',
    );
  }
  const named = name === undefined ? undefined : quotas.named(name);
  if (asked.folder === undefined) return { quota: named, folder: named?.folder };
  if (isTricky(asked.folder)) {
    throw badFolder('A folder may not hold ".." or control characters.', '文件夹不能包含“..”或控制字符。');
  }
  const given = tidyPath(asked.folder);
  const folder = !isAbsolute(given) && named?.folder !== undefined ? tidyPath(`${named.folder}/${given}`) : given;
  if (!isAbsolute(folder))
    throw badFolder(
      'A folder must be a full path, unless it is inside a quota.',
      '文件夹必须是完整路径，除非它位于某个配额之内。',
    );
  const covering = quotas.covering(folder);
  if (named?.folder !== undefined && !isWithin(folder, named.folder)) {
    throw badFolder("That folder is outside the quota's folder.", '该文件夹不在配额的文件夹之内。');
  }
  if (named && covering && covering.folder !== named.folder)
    throw badFolder('That folder belongs to another quota.', '该文件夹属于另一个配额。');
  const choosesFreely = !ownOnly && (context.trusted || isFlowOrOwner(context.principal));
  if (!covering && !choosesFreely) {
    throw badFolder(
      'Only a flow or an owner may choose a folder outside a quota.',
      '只有流程或主人才能选择配额之外的文件夹。',
    );
  }
  return { quota: named ?? covering, folder };
}
