import type { Readable } from 'node:stream';
import { linkedAbort } from '../../lib/abort.ts';
import { backOffMs } from '../../lib/back-off.ts';
import { sleep, type Clock } from '../../lib/clock.ts';
import { codeOf, Fault } from '../../lib/fault.ts';
import { retryAfterMs } from '../../lib/http.ts';
import { parseJson } from '../../lib/json.ts';
import { hostOf } from '../../lib/scrub.ts';
import { formatDuration, SECOND } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import { byStatus } from '../web/status.ts';
import type { Completion, Provider } from './messages.ts';
import { errorMessageIn, CompletionReader, requestBody, tooLarge } from './chat-completions.ts';

export interface ModelSettings {
  /** The base of the API, to which `/chat/completions` is added. */
  url: string;
  model: string;
  apiKey: string | undefined;
  stream: boolean;
  /** How long the server may stay silent. */
  timeoutMs: number;
  contextTokens: number;
  /** Added to every request, such as `reasoning_effort`. */
  requestFields?: object;
}

const MAX_RETRIES = 2;
const BACK_OFF = { firstMs: SECOND, factor: 3 };
const MAX_RETRY_WAIT_MS = 30 * SECOND;
const WORTH_RETRYING = new Set(['model_busy', 'model_failed', 'model_cut_off', 'model_unreachable']);
/** On the wire, where each streamed token costs a few hundred characters. */
const MAX_BODY_LENGTH = 30e6;
const MAX_ERROR_BODY_LENGTH = 20_000;

const STATUS_FAULTS = {
  loginRefused: ['model_login', 'models.keyRefused'],
  rateLimited: ['model_busy', 'models.busy'],
  timedOut: ['model_failed', 'models.serverFailed'],
  serverError: ['model_failed', 'models.serverFailed'],
  notFound: ['model_not_found', 'models.notFound'],
  clientError: ['model_refused', 'models.requestRefused'],
  other: ['model_not_found', 'models.notFound'],
} as const;

function faultFor(status: number, body: string, host: string): Fault {
  // The body of a 401 often quotes a part of the key.
  const reason = status === 401 ? undefined : errorMessageIn(parseJson(body));
  const why = `HTTP ${status}${reason ? `: ${reason}` : ''}`;
  const [code, id] = byStatus(status, STATUS_FAULTS);
  const advice = code === 'model_refused' && body.includes('reasoning_effort') && t('models.setReasoningEffort');
  return new Fault(code, sentences(t(id, { host, why }), advice));
}

/** Speaks the OpenAI-style chat API. Asking a model changes nothing, so a temporary fault is tried again, twice. */
export function openProvider(settings: ModelSettings, clock: Clock): Provider {
  const endpoint = new URL(settings.url);
  endpoint.pathname = `${endpoint.pathname.replace(/(\/chat\/completions)?\/*$/, '')}/chat/completions`;
  const host = hostOf(settings.url) ?? '?';

  function explain(error: unknown, { silent, answered }: { silent: boolean; answered: boolean }): Fault {
    if (error instanceof Fault) return error;
    if (silent) {
      const silence = formatDuration(settings.timeoutMs);
      return new Fault('model_timeout', t('models.timedOut', { host, silence }));
    }
    const code = codeOf(error) ?? 'no answer';
    return answered
      ? new Fault('model_cut_off', t('models.connectionLost', { code }))
      : new Fault('model_unreachable', t('models.unreachable', { host, code }));
  }

  async function attempt(
    body: string,
    reader: CompletionReader,
    signal: AbortSignal,
  ): Promise<Completion | { fault: Fault; waitMs: number }> {
    const { default: axios } = await import('axios');
    const stop = linkedAbort(signal);
    let cancelTimer = clock.after(settings.timeoutMs, stop.abort);
    let stream: Readable | undefined;
    try {
      const reply = await axios.post<Readable>(endpoint.href, Buffer.from(body), {
        headers: {
          'content-type': 'application/json',
          'user-agent': 'torrent-steward',
          ...(settings.apiKey !== undefined && { authorization: `Bearer ${settings.apiKey}` }),
        },
        signal: stop.signal,
        httpAgent: false,
        httpsAgent: false,
        // The key and the conversation go to the host that the owner named, and to no other.
        proxy: false,
        maxRedirects: 0,
        responseType: 'stream',
        validateStatus: null,
      });
      stream = reply.data.setEncoding('utf8');
      const good = reply.status === 200;
      let errorBody = '';
      let length = 0;
      for await (const chunk of stream as AsyncIterable<string>) {
        cancelTimer();
        cancelTimer = clock.after(settings.timeoutMs, stop.abort);
        length += chunk.length;
        if (length > MAX_BODY_LENGTH) throw tooLarge();
        if (good) reader.push(chunk);
        else errorBody += chunk;
        if (reader.over || errorBody.length > MAX_ERROR_BODY_LENGTH) break;
      }
      if (good) return reader.end();
      const waitMs = retryAfterMs(reply.headers['retry-after'], clock.now()) ?? 0;
      return { fault: faultFor(reply.status, errorBody, host), waitMs };
    } catch (error) {
      return { fault: explain(error, { silent: stop.signal.aborted, answered: stream !== undefined }), waitMs: 0 };
    } finally {
      cancelTimer();
      stop.unlink();
      stream?.destroy();
    }
  }

  return async (request, { signal, onProgress }) => {
    const body = requestBody(request, settings.model, settings.stream, settings.requestFields);
    for (let retries = 0; ; retries += 1) {
      onProgress({ type: 'asking' });
      const result = await attempt(body, new CompletionReader((text) => onProgress({ type: 'text', text })), signal);
      if (!('fault' in result)) return result;
      const waitMs = Math.max(backOffMs(retries, BACK_OFF), result.waitMs);
      if (retries === MAX_RETRIES || !WORTH_RETRYING.has(result.fault.code) || waitMs > MAX_RETRY_WAIT_MS)
        throw result.fault;
      await sleep(clock, waitMs, signal);
      if (signal.aborted) throw result.fault;
    }
  };
}
