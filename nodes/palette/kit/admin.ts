import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { NodeAPI } from 'node-red';
import { Redaction } from '../../core/redaction/redaction.ts';
import { isRecord } from '../../lib/json.ts';
import { findLanguage } from '../../locales/languages.ts';
import { render, t, type Language, type Text } from '../../locales/text.ts';

export interface AdminRequest {
  params: Record<string, unknown>;
  /** The JSON body, or for a GET the query. */
  input: Record<string, unknown>;
  user: string;
  language: Language;
}

const NOT_JSON = t('nodes.notJson');
const NOT_FOUND = t('nodes.notFound');

const CHUNK_LENGTH = 64 * 1024;

/** The answer `{ [key]: text }`, for a text that is too long to be held in memory. */
export function streamedText(key: string, pieces: AsyncIterable<string>): Readable {
  async function* json(): AsyncGenerator<string> {
    let chunk = `{${JSON.stringify(key)}:"`;
    for await (const piece of pieces) {
      chunk += JSON.stringify(piece).slice(1, -1);
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = '';
    }
    yield `${chunk}"}`;
  }
  return Readable.from(json());
}

/**
 * A JSON route of the editor, behind Node-RED's own permissions: `read` for whoever may see the flows, `write` for
 * whoever may deploy. An answer of `undefined` is 404, and a fault is 400 with its redacted text.
 */
export function adminRoute(
  RED: NodeAPI,
  method: 'get' | 'post',
  route: string,
  needs: 'read' | 'write',
  answer: (request: AdminRequest) => unknown,
): void {
  RED.httpAdmin[method](`/${route}`, RED.auth.needsPermission(`flows.${needs}`), (request, response, next) => {
    // A page on another site can post a form but not JSON, which matters when the editor has no login.
    const given: unknown = method === 'get' ? { ...request.query } : request.is('json') && request.body;
    const input = isRecord(given) ? given : undefined;
    const language = findLanguage(input?.language) ?? 'en';
    const user = (request as { user?: { username?: string } }).user?.username ?? 'anonymous';
    const refuse = (status: number, code: string, why: Text): void =>
      void response.status(status).json({ status: 'refused', code, summary: render(why, language) });
    const respond = async (): Promise<void> => {
      response.set('cache-control', 'no-store');
      if (!input) return refuse(400, 'bad_arguments', NOT_JSON);
      try {
        const body = await answer({ params: request.params, input, user, language });
        if (body === undefined) refuse(404, 'not_found', NOT_FOUND);
        // A stream that fails ends the connection, so that half an answer cannot pass for a whole one.
        else if (body instanceof Readable) await pipeline(body, response.type('json')).catch(() => undefined);
        else response.json(body);
      } catch (error) {
        const fault = new Redaction().fault(error);
        refuse(400, fault.code, fault.text);
      }
    };
    respond().catch(next);
  });
}
