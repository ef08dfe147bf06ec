import os from 'node:os';
import path from 'node:path';
import type { NodeAPI } from 'node-red';
import { readHubSettings } from '../../core/hub/settings.ts';
import { segmentFor } from '../../core/journal/files.ts';
import { plain } from '../../lib/plain.ts';
import { hostOf } from '../../lib/scrub.ts';
import { badSetting, textSetting } from '../../lib/settings.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Credentials } from '../kit/define.ts';

function urlSetting(value: unknown, setting: string): string | undefined {
  const url = textSetting(value);
  if (url === undefined || (/^https?:\/\//i.test(url) && hostOf(url))) return url;
  throw badSetting(setting, t('nodes.notHttpUrl'));
}

/** Two hubs of one name would share a state folder. */
export const hubNameTaken = (name: string): Text => t('setup.hubNameTaken', { name: plain(name, 60) });

export function readHub(RED: NodeAPI, config: Record<string, unknown>, credentials: Credentials) {
  const settings = readHubSettings(config);
  const userDir = RED.settings.userDir ?? path.join(os.homedir(), '.node-red');
  return {
    settings,
    folder: path.join(userDir, 'steward', segmentFor(settings.name)),
    webhook: urlSetting(credentials.webhook, 'webhook'),
    publicUrl: urlSetting(config.publicUrl, 'publicUrl'),
  };
}
