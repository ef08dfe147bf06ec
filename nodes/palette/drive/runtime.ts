import { openListClient } from '../../connectors/drives/openlist.ts';
import { quarkAutoSaveClient } from '../../connectors/drives/quark-auto-save.ts';
import { baseUrlOf } from '../../connectors/web/json-api.ts';
import { pathSetting, readFolders } from '../../features/drive/folders.ts';
import { drive } from '../../features/drive/index.ts';
import { badSetting, choiceSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { NodeSettings, RunningNode } from '../kit/define.ts';

export function openDrive({ config, credentials }: NodeSettings, signal: AbortSignal) {
  const kind = choiceSetting(config.kind, 'kind', ['openlist', 'quark-auto-save']);
  const { username, password, apiKey } = credentials;
  if (kind === 'quark-auto-save' && apiKey === undefined) throw badSetting('apiKey', t('nodes.missing'));
  const connection = { url: baseUrlOf(textSetting(config.url), 'http'), username, password, apiKey, signal };
  const searchIn = kind === 'openlist' ? pathSetting(config.searchIn, 'searchIn') : undefined;
  const client = searchIn === undefined ? quarkAutoSaveClient(connection) : openListClient(connection, searchIn);
  return { name: textSetting(config.name) ?? kind, client, searchIn };
}

export function setUp(running: RunningNode): void {
  const hub = running.useHub();
  const closer = new AbortController();
  running.onClose(() => closer.abort());
  const folders = readFolders(running.config.folders, hub.settings.people);
  const { drives } = hub.features.use(drive);
  running.onClose(drives.add({ ...openDrive(running, closer.signal), folders, closing: closer.signal }));
}
