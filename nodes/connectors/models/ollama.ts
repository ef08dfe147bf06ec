import { askJson, recordsOf } from '../web/json-api.ts';
import type { ModelSettings } from './provider.ts';

/** The context that Ollama has loaded a model with, if it says. It cuts a longer request short, and gives no error. */
export async function ollamaContextTokens(
  { url, model, apiKey }: ModelSettings,
  signal: AbortSignal,
): Promise<number | undefined> {
  const address = new URL(url);
  address.pathname = address.pathname.replace(/(\/v1)?(\/chat\/completions)?\/*$/, '/api/ps');
  const headers: Record<string, string> = apiKey === undefined ? {} : { authorization: `Bearer ${apiKey}` };
  // A proxy may pass on nothing but the chat API.
  const reply = await askJson({ url: address.href, headers, signal }).catch(() => undefined);
  const tokens = recordsOf(reply?.models).find(
    ({ name }) => name === model || name === `${model}:latest`,
  )?.context_length;
  return typeof tokens === 'number' && tokens > 0 ? tokens : undefined;
}
