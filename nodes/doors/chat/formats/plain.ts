import { Fault } from '../../../lib/fault.ts';
import { platformId } from '../../../core/people.ts';
import type { Format, Properties } from './format.ts';

export function textOf({ payload }: Properties): string {
  if (typeof payload === 'string' || typeof payload === 'number') return String(payload);
  throw new Fault('bad_message', 'msg.payload must be the text of the message.', 'msg.payload 必须是消息的文字。');
}

export const plainFormat: Format = {
  read(msg) {
    const id = platformId(msg.senderId);
    if (id !== undefined) return { id, text: textOf(msg) };
    throw new Fault(
      'no_sender',
      "msg.senderId must hold the platform's id of the sender.",
      'msg.senderId 必须是发送者在该平台上的 ID。',
    );
  },
  write: (_id, { text, prompt }) => [{ payload: text, ...(prompt && { prompt }) }],
};
