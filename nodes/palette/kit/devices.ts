import type { Hub } from '../../hub.ts';
import { plain } from '../../lib/plain.ts';
import { badSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { RunningNode } from './define.ts';

/** Gives the node's unlisted devices its role, if it has one. */
export function grantRoleToDevices(running: RunningNode, { roles }: Hub): void {
  const role = textSetting(running.config.role);
  if (role !== undefined && !roles.has(role))
    throw badSetting('role', t('nodes.unknownRole', { role: plain(role, 40) }));
  const grant = { role: role ?? 'assistant', extraTools: [], admits: () => role !== undefined };
  running.onClose(roles.grant(running.node.id, grant));
}
