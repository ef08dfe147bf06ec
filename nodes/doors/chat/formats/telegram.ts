import { refused } from '../../../core/gate/answers.ts';
import { platformId } from '../../../core/people.ts';
import { Fault } from '../../../lib/fault.ts';
import { isRecord, recordOf } from '../../../lib/json.ts';
import { badSetting, textSetting } from '../../../lib/settings.ts';
import { t } from '../../../locales/text.ts';
import type { ChatFormat } from './format.ts';
import { paginate } from './pages.ts';

// The shapes of node-red-contrib-telegrambot 19: `payload` is its summary of the message, and `originalMessage` is the
// Bot API's Message or CallbackQuery.

/** The sender node would itself cut at 4,000, in mid-line and with the buttons on every piece. */
const LIMITS = { pageLength: 4000, mostPages: 10 };
const BUTTON = /^\/(confirm|abort) [\w-]+$/;
const ADDRESSED = /^\s*[/／]\w+@(\w+)/;
const RELAYED = ['forward_origin', 'forward_date', 'forward_from', 'forward_from_chat', 'via_bot'];

const NOT_OWN_WORDS = refused('forwarded', t('chat.forwarded'));
const NOT_TEXT = refused('not_text', t('chat.notText'));

function partsOf(originalMessage: unknown) {
  const original = recordOf(originalMessage);
  const tapped = 'chat_instance' in original || 'data' in original;
  const from = recordOf(original.from);
  const message = tapped ? recordOf(original.message) : original;
  // Channel posts and anonymous admins carry `sender_chat`, and a stand-in user that all of them share.
  const isPerson = from.is_bot !== true && original.sender_chat === undefined;
  return { original, tapped, message, chat: recordOf(message.chat), id: isPerson ? platformId(from.id) : undefined };
}

/** Reads the bot's username, in lower case. */
export function readBotName(saved: unknown): string | undefined {
  const name = textSetting(saved)?.replace(/^@/, '').toLowerCase();
  if (name === undefined || /^\w+bot$/.test(name)) return name;
  throw badSetting('botName', t('chat.badBotName'));
}

/** Without `botName`, a command for another bot cannot be told from one for ours. */
export const telegramFormat = (botName: string | undefined): ChatFormat => ({
  read({ payload, originalMessage }) {
    if (!isRecord(originalMessage)) {
      throw new Fault('bad_message', t('chat.noTelegramMessage'));
    }
    const { original, tapped, chat, id } = partsOf(originalMessage);
    if (id === undefined || chat.type === 'channel') return { ignored: t('chat.notFromPerson') };
    const overheard = chat.type !== 'private';
    if (tapped) {
      const { data } = original;
      if (typeof data === 'string' && BUTTON.test(data)) return { id, text: data, overheard };
      return { ignored: t('chat.otherFlowsButton') };
    }
    // An edit would run an old command again, and a business chat is a talk with somebody else.
    if ('edit_date' in original || 'business_connection_id' in original || !('message_id' in original))
      return { ignored: t('chat.notNew') };
    // A flow that transcribes a voice message puts the text in the payload.
    const { type, content } = typeof payload === 'string' ? { type: 'message', content: payload } : recordOf(payload);
    const addressee = typeof content === 'string' ? ADDRESSED.exec(content)?.[1]?.toLowerCase() : undefined;
    if (botName && addressee && addressee !== botName) return { ignored: t('chat.forOtherBot') };
    const relayed = RELAYED.some((key) => key in original);
    if (!relayed && type === 'message' && typeof content === 'string') return { id, text: content, overheard };
    if (overheard) return { ignored: t('chat.notOwnText') };
    return { id, refusal: relayed ? NOT_OWN_WORDS : NOT_TEXT };
  },

  write(id, outgoing) {
    const answering = recordOf(outgoing.answering);
    const asked = partsOf(answering.originalMessage);
    // A private chat has its user's id. Only an answer goes anywhere else: to where that same person asked.
    const isAnswer = !outgoing.prompt && asked.id === id;
    const chatId = (isAnswer ? asked.chat.id : undefined) ?? (/^\d+$/.test(id) ? Number(id) : undefined);
    if (chatId === undefined) {
      throw new Fault('bad_setting', t('chat.badTelegramId'));
    }
    const { is_topic_message: inTopic, message_thread_id } = asked.message;
    const messages = paginate(outgoing, LIMITS).map(({ text, buttons, review, prompt }) => {
      const row = buttons.map(({ label, command, argument }) => ({
        text: label,
        callback_data: `/${command} ${argument}`,
      }));
      const rows = [row, ...(review ? [[{ text: review.label, url: review.url }]] : [])];
      const options = {
        link_preview_options: { is_disabled: true },
        ...(isAnswer && inTopic === true && { message_thread_id }),
        ...(row.length > 0 && { reply_markup: { inline_keyboard: rows } }),
      };
      return { payload: { chatId, type: 'message', content: text, options }, ...(prompt && { prompt }) };
    });
    if (!isAnswer || !asked.tapped) return messages;
    // The button spins until its query is answered.
    const stop = { chatId, type: 'answerCallbackQuery', content: '', callbackQueryId: asked.original.id, options: {} };
    return [{ payload: stop }, ...messages];
  },
});
