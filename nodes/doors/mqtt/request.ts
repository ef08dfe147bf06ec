import { refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { isRecord, parseJson } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { isTopicLevel } from './topics.ts';

export type MqttRequest = { id: string | undefined } & (
  | { kind: 'tool'; args: unknown }
  | { kind: 'say'; text: string; speaker: string | undefined }
  | { kind: 'unusable'; why: Outcome }
);

const MOST_REQUEST_BYTES = 1e6;

const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);

const notATopicLevel = (key: string): Outcome => refused(`bad_${key}`, t('mqtt.notATopicLevel', { key }));

/** The id near the start of a payload that is not parsed, so that its refusal arrives where the client listens. */
export function peekId(payload: Buffer): string | undefined {
  const [, json = ''] = /"id"\s*:\s*("[^"]*"|\d+(?=\s*[,}]))/.exec(payload.toString('utf8', 0, 1000)) ?? [];
  const id = asText(parseJson(json));
  return isTopicLevel(id) ? id : undefined;
}

/** An unknown key is refused: arguments put beside `args` would otherwise be lost, and the call run without them. */
export function readRequest(tool: string, payload: Buffer): MqttRequest {
  const unusable = (id: string | undefined, why: Outcome): MqttRequest => ({ kind: 'unusable', id, why });
  if (payload.length > MOST_REQUEST_BYTES) {
    const most = formatSize(MOST_REQUEST_BYTES);
    return unusable(peekId(payload), refused('too_large', t('mqtt.tooLarge', { limit: most })));
  }
  const body = parseJson(payload.toString());
  if (!isRecord(body)) return unusable(peekId(payload), refused('bad_json', t('mqtt.notJson')));
  const id = asText(body.id) ?? undefined;
  if (id !== undefined && !isTopicLevel(id)) return unusable(undefined, notATopicLevel('id'));

  const keys = tool === 'say' ? ['id', 'text', 'speaker'] : ['id', 'args'];
  const stray = Object.keys(body).find((key) => !keys.includes(key));
  if (stray !== undefined) {
    const [shown, known] = [plain(stray, 40), keys.join(', ')];
    return unusable(id, refused('bad_request', t('mqtt.unknownKey', { key: shown, known })));
  }
  if (tool !== 'say') return { kind: 'tool', id, args: body.args ?? {} };
  const text = asText(body.text);
  if (typeof text !== 'string' || text.trim() === '') return unusable(id, refused('bad_request', t('mqtt.noSentence')));
  const speaker = body.speaker === '' ? undefined : (asText(body.speaker) ?? undefined);
  if (speaker !== undefined && !isTopicLevel(speaker)) return unusable(id, notATopicLevel('speaker'));
  return { kind: 'say', id, text, speaker };
}
