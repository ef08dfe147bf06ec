import type { ModelSettings } from '../../connectors/models/provider.ts';
import { badSetting, countSetting, durationSetting, flagSetting, textSetting } from '../../lib/settings.ts';
import { MINUTE } from '../../lib/units.ts';
import { defineNode, type Filled } from '../kit/define.ts';
import { form } from './form.ts';

export function readModel({ config, credentials }: Filled): ModelSettings {
  const url = textSetting(config.url) ?? '';
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw badSetting('model: url', 'must start with http:// or https://', '必须以 http:// 或 https:// 开头');
  const model = textSetting(config.model);
  if (model === undefined) throw badSetting('model: model', 'is missing', '不能为空');
  const apiKey = textSetting(credentials.apiKey);
  if (apiKey !== undefined && /[^ -~]/.test(apiKey))
    throw badSetting('model: apiKey', 'holds a character that no key has', '含有密钥里不该有的字符');
  return {
    url,
    model,
    apiKey,
    stream: flagSetting(config.stream, 'model: stream'),
    timeoutMs: durationSetting(config.timeout, 'model: timeout', { leastMs: 100 }) ?? 2 * MINUTE,
    contextTokens: countSetting(config.contextTokens, 'model: contextTokens', 2000) ?? 32_000,
  };
}

export const register = defineNode(form, readModel);
