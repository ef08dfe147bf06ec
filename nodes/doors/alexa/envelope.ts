// https://developer.amazon.com/docs/custom-skills/request-and-response-json-reference.html
import { parseJson, recordOf } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { findLanguage, type Language } from '../../locales/languages.ts';

/** A device's id has some 200 characters. Its identity on the hub is their end. */
const DEVICE_ID_LENGTH = 32;
const LONGEST_SPEECH = 8000;

export type Asked =
  | { kind: 'sentence'; text: string }
  /** `ended` also stands for every other request that takes no speech in reply. */
  | { kind: 'launch' | 'help' | 'stop' | 'unknown' | 'ended' };

export interface AlexaRequest {
  id: string;
  skillId: string;
  sentAt: number;
  device: string;
  /** What the device speaks, which may not be the hub's language. */
  language: Language;
  asked: Asked;
}

/** With a `reprompt`, the session stays open, and Alexa says it if nobody answers. */
export interface Speech {
  text: string;
  reprompt?: string;
}

const BUILT_IN_INTENTS = new Map<unknown, Asked>([
  ['AMAZON.HelpIntent', { kind: 'help' }],
  ['AMAZON.StopIntent', { kind: 'stop' }],
  ['AMAZON.CancelIntent', { kind: 'stop' }],
  ['AMAZON.NavigateHomeIntent', { kind: 'stop' }],
  // The shipped model lacks these two, since they would drop the rest of "yes, but keep the files".
  ['AMAZON.YesIntent', { kind: 'sentence', text: 'yes' }],
  ['AMAZON.NoIntent', { kind: 'sentence', text: 'no' }],
]);

function textAt(value: unknown, ...path: string[]): string {
  const found = path.reduce((parent, key) => recordOf(parent)[key], value);
  return typeof found === 'string' ? found.trim() : '';
}

function askedIn(request: unknown): Asked {
  const type = textAt(request, 'type');
  if (type !== 'IntentRequest') return { kind: type === 'LaunchRequest' ? 'launch' : 'ended' };
  const intent = textAt(request, 'intent', 'name');
  // `value` holds the words as heard. A slot's `resolutions` hold the model's nearest example instead.
  const text = intent === 'SentenceIntent' && textAt(request, 'intent', 'slots', 'sentence', 'value');
  return text ? { kind: 'sentence', text } : (BUILT_IN_INTENTS.get(intent) ?? { kind: 'unknown' });
}

/** `undefined` for a body that is no Alexa request. */
export function readRequest(body: string): AlexaRequest | undefined {
  const { request, context } = recordOf(parseJson(body));
  const id = textAt(request, 'requestId');
  const sentAt = Date.parse(textAt(request, 'timestamp'));
  if (id === '' || Number.isNaN(sentAt)) return undefined;
  const device = textAt(context, 'System', 'device', 'deviceId').slice(-DEVICE_ID_LENGTH);
  const asked = askedIn(request);
  if (device === '' && asked.kind !== 'ended') return undefined;
  const skillId = textAt(context, 'System', 'application', 'applicationId');
  return { id, skillId, sentAt, device, language: findLanguage(textAt(request, 'locale')) ?? 'en', asked };
}

const outputOf = (text: string) => ({ outputSpeech: { type: 'PlainText', text: plain(text, LONGEST_SPEECH) } });

export function responseOf(speech: Speech | undefined): object {
  if (!speech) return { version: '1.0', response: {} };
  const { text, reprompt } = speech;
  const session = reprompt ? { reprompt: outputOf(reprompt), shouldEndSession: false } : { shouldEndSession: true };
  return { version: '1.0', response: { ...outputOf(text), ...session } };
}
