import { openProvider } from '../../connectors/models/provider.ts';
import { systemClock } from '../../lib/clock.ts';
import { plain } from '../../lib/plain.ts';
import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { readModel } from './runtime.ts';

/** Only a real question shows that the key and the model's name are both right. */
export const checkForm: FormCheck = async (unsaved) => {
  const settings = readModel(unsaved);
  const request = { system: 'Answer in one word.', messages: [{ role: 'user', text: 'Ready?' }] as const, tools: [] };
  await openProvider(settings, systemClock)(request, { signal: unsaved.signal, onProgress: () => undefined });
  return { summary: t('formChecks.modelAnswers', { model: plain(settings.model) }) };
};
