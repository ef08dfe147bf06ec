import { platformId } from '../../../core/people.ts';
import { Fault } from '../../../lib/fault.ts';
import { isRecord, recordOf } from '../../../lib/json.ts';
import { plain } from '../../../lib/plain.ts';
import { badSetting, rowsSetting, textSetting } from '../../../lib/settings.ts';
import { render, t } from '../../../locales/text.ts';
import type { ChatFormat } from './format.ts';
import { paginate } from './pages.ts';

// The shapes of node-red-contrib-home-assistant-websocket 0.80: its "events: all" node in, its "action" node out.

/** A push message holds 4 kB in all, and a Chinese character takes three bytes. */
const LIMITS = { pageLength: 800, mostPages: 5 };
const BUTTON = /^STEWARD_(CONFIRM|ABORT)_([\w-]+)$/;
const TITLE = t('homeAssistant.title');
/** These reach everybody, or whichever service happens to be first. */
const SHARED = /^notify\.(notify|persistent_notification|send_message)$/;

/**
 * The Android app renders a message as HTML, after it has turned a written `\n` into a line break and `:name:` into an
 * emoji. iOS would show escapes as they are, so look-alikes take the place of what Android would swallow.
 */
const SWALLOWED = /[<>]|&(?=[#a-z])|\\(?=[nr])|:(?=(?!\d\d:)[\w+|-]+:)/gi;
const LOOK_ALIKES: Record<string, string> = { '<': '‹', '>': '›', '&': '＆', '\\': '＼', ':': '∶' };

/** Reads the table of each user id's own notify action. */
export function readPhones(saved: unknown): Map<string, string> {
  const phones = new Map<string, string>();
  for (const row of rowsSetting(saved, 'phones')) {
    const user = textSetting(row.user);
    const action = textSetting(row.action)?.replace(/^(?!notify\.)/, 'notify.') ?? '';
    if (user === undefined || !/^notify\.[a-z\d_]+$/.test(action) || SHARED.test(action)) {
      throw badSetting('phones', t('chat.badPhoneRow'));
    }
    if (phones.has(user) || [...phones.values()].includes(action))
      throw badSetting('phones', t('chat.phoneListedTwice'));
    phones.set(user, action);
  }
  return phones;
}

export const homeAssistantFormat = (phones: ReadonlyMap<string, string>): ChatFormat => ({
  read({ payload }) {
    if (!isRecord(payload) || !isRecord(payload.event)) {
      throw new Fault('bad_message', t('chat.notHomeAssistantEvent'));
    }
    const { event_type: type, event, context } = payload;
    const [, command, argument] = BUTTON.exec(textSetting(event.action) ?? '') ?? [];
    if (type !== 'mobile_app_notification_action' || command === undefined) return { ignored: t('chat.notOurButton') };
    // Home Assistant sets the context itself. The event's data is whatever the sender put there.
    const id = isRecord(context) ? platformId(context.user_id) : undefined;
    if (id === undefined) return { ignored: t('chat.notFromUser') };
    return { id, text: `/${command.toLowerCase()} ${argument}`, overheard: !phones.has(id) };
  },

  write(id, outgoing) {
    const action = phones.get(id);
    if (action === undefined) {
      throw new Fault('no_phone', t('chat.noPhone', { user: plain(id, 40) }));
    }
    const result = recordOf(recordOf(outgoing.answering).result);
    const planId = outgoing.prompt?.planId ?? (result.status === 'pending' ? undefined : textSetting(result.planId));
    return paginate(outgoing, LIMITS).map(({ text, buttons, review, prompt }, at, pages) => {
      const actions = buttons.map(({ label, command, argument }) => ({
        action: `STEWARD_${command.toUpperCase()}_${argument}`,
        title: label,
        ...(command === 'confirm' && { authenticationRequired: true, destructive: true }),
      }));
      const opens = review ? [{ action: 'URI', title: review.label, uri: review.url }] : [];
      const data = {
        // With the same tag, the outcome takes the place of the notification that has the buttons.
        ...(planId !== undefined && at === pages.length - 1 && { tag: `steward-${planId}` }),
        ...(actions.length > 0 && { actions: [...actions, ...opens] }),
        // A tap on the notification itself: `url` on iOS, `clickAction` on Android.
        ...(review && { url: review.url, clickAction: review.url }),
        // Android holds back anything less urgent while the phone sleeps, and a prompt expires.
        ...(outgoing.prompt && { ttl: 0, priority: 'high' }),
      };
      // A torrent's name must not be taken for a template.
      const message = text.replace(/\{(?=[{%#])/g, '{ ').replace(SWALLOWED, (mark) => LOOK_ALIKES[mark] ?? mark);
      const payload = { action, data: { title: render(TITLE, outgoing.language), message, data } };
      return { payload, ...(prompt && { prompt }) };
    });
  },
});
