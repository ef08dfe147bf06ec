import { ollamaContextTokens } from '../../connectors/models/ollama.ts';
import { openProvider } from '../../connectors/models/provider.ts';
import { systemClock } from '../../lib/clock.ts';
import { Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { readModel } from './runtime.ts';

/** Some models answer a plain question, and refuse one that comes with tools. */
const TOOL = { name: 'ping', description: 'Does nothing.', schema: { type: 'object', properties: {} } };

/** Only a real question shows that the key and the model's name are both right. */
export const checkForm: FormCheck = async (unsaved) => {
  const settings = readModel(unsaved);
  const request = {
    system: 'Answer in one word.',
    messages: [{ role: 'user', text: 'Ready?' }] as const,
    tools: [TOOL],
  };
  const { signal } = unsaved;
  const { isOllama } = await openProvider(settings, systemClock)(request, { signal, onProgress: () => undefined });
  const has = isOllama && (await ollamaContextTokens(settings, signal));
  if (has && has < settings.contextTokens)
    throw new Fault('bad_setting', t('models.ollamaContextSmaller', { has, wanted: settings.contextTokens }));
  return { summary: t('formChecks.modelAnswers', { model: plain(settings.model) }) };
};
