import { platformId } from '../../../core/people.ts';
import { Fault } from '../../../lib/fault.ts';
import { t } from '../../../locales/text.ts';
import type { ChatFormat, MessageProperties } from './format.ts';

export function textOf({ payload }: MessageProperties): string {
  if (typeof payload === 'string' || typeof payload === 'number') return String(payload);
  throw new Fault('bad_message', t('chat.payloadNotText'));
}

export const plainFormat: ChatFormat = {
  read(msg) {
    const id = platformId(msg.senderId);
    if (id !== undefined) return { id, text: textOf(msg) };
    throw new Fault('no_sender', t('chat.noSenderId'));
  },
  write: (_id, { text, prompt }) => [{ payload: text, ...(prompt && { prompt }) }],
};
