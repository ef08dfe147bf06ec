import fs from 'node:fs';
import type { NodeAPI } from 'node-red';
import { unwritable } from '../../core/journal/journal.ts';
import { assertNotLockedElsewhere } from '../../core/journal/lock.ts';
import { isOwner } from '../../core/people.ts';
import { Fault } from '../../lib/fault.ts';
import { isBlank } from '../../lib/json.ts';
import { upwards } from '../../lib/paths.ts';
import { textSetting } from '../../lib/settings.ts';
import { sentences, t } from '../../locales/text.ts';
import { builtNode } from '../kit/define.ts';
import { deployedNodes } from '../kit/deployed-nodes.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { hubNameTaken, readHub } from './settings.ts';
import { unreachedOwners } from './unreached-owners.ts';

/** By the deployed flows, since a hub with a mistake in it has no open channels. */
function chatChannelsOf(RED: NodeAPI, hubId: string): string[] {
  return deployedNodes(RED, 'chat').flatMap((saved) => {
    const { channel, senders } = builtNode(RED, saved.id)?.config ?? saved;
    const isWired = (saved.wires as string[][] | undefined)?.[0]?.length;
    return saved.hub === hubId && isWired && senders !== 'devices' ? (textSetting(channel) ?? 'chat') : [];
  });
}

export const checkForm: FormCheck = async ({ RED, id, config, credentials }) => {
  const { settings, folder, webhook } = readHub(RED, config, credentials);
  const mistakes = [...settings.shutOutReasons, ...settings.warnings.map(({ text }) => text)];
  if (mistakes.length > 0) throw new Fault('bad_setting', sentences(...mistakes));
  const isNameTaken = deployedNodes(RED, 'hub').some(
    (other) => other.id !== id && (textSetting(other.name) ?? 'default').toLowerCase() === settings.name.toLowerCase(),
  );
  if (isNameTaken) throw new Fault('bad_setting', hubNameTaken(settings.name));
  const existing = [...upwards(folder)].find((each) => fs.existsSync(each)) ?? folder;
  await fs.promises.access(existing, fs.constants.W_OK).catch((error: unknown) => Promise.reject(unwritable(error)));
  assertNotLockedElsewhere(folder);
  const channels = chatChannelsOf(RED, id);
  const unreached = unreachedOwners(settings.people, {
    // The editor's list of config nodes has this value for "none".
    hasMail: !isBlank(config.mail) && config.mail !== '_ADD_',
    hasWebhook: webhook !== undefined,
    serves: (channel) => channels.includes(channel),
  });
  if (unreached.length > 0) throw new Fault('bad_setting', sentences(...unreached));
  return { summary: t('formChecks.hubSound', { owners: settings.people.filter(isOwner).length }) };
};
