import { SITE_KINDS, type Site } from '../../connectors/sites/account.ts';
import { baseUrlOf } from '../../connectors/web/json-api.ts';
import { sites as sitesFeature } from '../../features/sites/index.ts';
import { hostOf } from '../../lib/scrub.ts';
import { badSetting, choiceSetting, listSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { NodeSettings, RunningNode } from '../kit/define.ts';

export function readSite({ config, credentials }: NodeSettings): Site {
  const kind = choiceSetting(config.kind, 'kind', SITE_KINDS);
  const url = baseUrlOf(textSetting(config.url), 'https').replace(/\/(api(\/v1)?|\w+\.php)$/, '');
  const apiKey = textSetting(credentials.apiKey);
  if (apiKey === undefined) throw badSetting('apiKey', t('nodes.missing'));
  const domain = (hostOf(url) ?? '').replace(/^(www|api)\./, '');
  // People paste an announce link, which holds their passkey.
  const listed = listSetting(config.trackers).flatMap(
    (each) => hostOf(each.includes('://') ? each : `https://${each}`) ?? [],
  );
  const name = textSetting(config.name) ?? domain;
  return { name, kind, url, apiKey, trackers: [...new Set([domain, ...listed])] };
}

export function setUp(running: RunningNode): void {
  const { sites } = running.useHub().features.use(sitesFeature);
  running.onClose(sites.add(readSite(running)));
}
