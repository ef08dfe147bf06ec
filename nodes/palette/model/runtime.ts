import { OWN_FIELDS } from '../../connectors/models/chat-completions.ts';
import type { ModelSettings } from '../../connectors/models/provider.ts';
import {
  badSetting,
  countSetting,
  durationSetting,
  flagSetting,
  objectSetting,
  textSetting,
} from '../../lib/settings.ts';
import { MINUTE } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { NodeSettings } from '../kit/define.ts';

export function readModel({ config, credentials }: NodeSettings): ModelSettings {
  const url = textSetting(config.url) ?? '';
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw badSetting('model: url', t('nodes.notHttpScheme'));
  const model = textSetting(config.model);
  if (model === undefined) throw badSetting('model: model', t('nodes.blank'));
  const apiKey = textSetting(credentials.apiKey);
  if (apiKey !== undefined && /[^ -~]/.test(apiKey)) throw badSetting('model: apiKey', t('nodes.badApiKey'));
  const requestFields = objectSetting(config.requestFields, 'model: requestFields');
  const field = OWN_FIELDS.find((each) => each in requestFields);
  if (field) throw badSetting('model: requestFields', t('models.ownField', { field }));
  return {
    requestFields,
    url,
    model,
    apiKey,
    stream: flagSetting(config.stream, 'model: stream'),
    timeoutMs: durationSetting(config.timeout, 'model: timeout', { leastMs: 100 }) ?? 2 * MINUTE,
    contextTokens: countSetting(config.contextTokens, 'model: contextTokens', 2000) ?? 32_000,
  };
}

export const setUp = (running: NodeSettings): ModelSettings => readModel(running);
