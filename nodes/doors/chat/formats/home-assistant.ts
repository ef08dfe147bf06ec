import { Fault } from '../../../lib/fault.ts';
import { isRecord } from '../../../lib/json.ts';
import { platformId } from '../../../core/people.ts';
import { badSetting, rowsSetting, textSetting } from '../../../lib/settings.ts';
import { plain } from '../../../lib/plain.ts';
import { words } from '../../../lib/words.ts';
import type { Format } from './format.ts';
import { paginate } from './pages.ts';

// The shapes of node-red-contrib-home-assistant-websocket 0.80: its "events: all" node in, its "action" node out.

/** A push message holds 4 kB in all, and a Chinese character takes three bytes. */
const LIMITS = { pageLength: 800, mostPages: 5 };
const BUTTON = /^STEWARD_(CONFIRM|ABORT)_([\w-]+)$/;
const TITLE = words('Torrent Steward', '种子管家');
/** These reach everybody, or whichever service happens to be first. */
const SHARED = /^notify\.(notify|persistent_notification|send_message)$/;

/** Reads the table of each user id's own notify action. */
export function readPhones(saved: unknown): Map<string, string> {
  const phones = new Map<string, string>();
  for (const row of rowsSetting(saved, 'phones')) {
    const user = textSetting(row.user);
    const action = textSetting(row.action)?.replace(/^(?!notify\.)/, 'notify.') ?? '';
    if (user === undefined || !/^notify\.[a-z\d_]+$/.test(action) || SHARED.test(action)) {
      throw badSetting(
        'phones',
        "needs a user id and that user's own notify action in each row, like notify.mobile_app_pixel",
        '的每一行都需要用户 ID 和该用户自己的通知动作，例如 notify.mobile_app_pixel',
      );
    }
    if (phones.has(user) || [...phones.values()].includes(action))
      throw badSetting('phones', 'lists a user or a phone twice', '里有重复的用户或手机');
    phones.set(user, action);
  }
  return phones;
}

export const homeAssistantFormat = (phones: ReadonlyMap<string, string>): Format => ({
  read({ payload }) {
    if (!isRecord(payload) || !isRecord(payload.event)) {
      throw new Fault(
        'bad_message',
        'msg.payload must be the event data of an "events: all" node.',
        'msg.payload 必须是“events: all”节点输出的事件数据。',
      );
    }
    const { event_type: type, event, context } = payload;
    const [, command, argument] = BUTTON.exec(textSetting(event.action) ?? '') ?? [];
    if (type !== 'mobile_app_notification_action' || command === undefined)
      return { ignored: words('not one of our buttons', '不是我们的按钮') };
    // Home Assistant sets the context itself. The event's data is whatever the sender put there.
    const id = isRecord(context) ? platformId(context.user_id) : undefined;
    if (id === undefined) return { ignored: words('not from a user', '不是用户发的') };
    return { id, text: `/${command.toLowerCase()} ${argument}`, overheard: !phones.has(id) };
  },

  write(id, outgoing) {
    const action = phones.get(id);
    if (action === undefined) {
      throw new Fault(
        'no_phone',
        `No phone is listed for the Home Assistant user ${plain(id, 40)}.`,
        `没有为 Home Assistant 用户 ${plain(id, 40)} 设置手机。`,
      );
    }
    const { result } = (outgoing.answering ?? {}) as { result?: { planId?: unknown; status?: unknown } };
    const planId = outgoing.prompt?.planId ?? (result?.status === 'pending' ? undefined : textSetting(result?.planId));
    return paginate(outgoing, LIMITS).map(({ text, buttons, prompt }, at, pages) => {
      const actions = buttons.map(({ label, command, argument }) => ({
        action: `STEWARD_${command.toUpperCase()}_${argument}`,
        title: label,
        ...(command === 'confirm' && { authenticationRequired: true, destructive: true }),
      }));
      const data = {
        // With the same tag, the outcome takes the place of the notification that has the buttons.
        ...(planId !== undefined && at === pages.length - 1 && { tag: `steward-${planId}` }),
        ...(actions.length > 0 && { actions }),
        // Android holds back anything less urgent while the phone sleeps, and a prompt expires.
        ...(outgoing.prompt && { ttl: 0, priority: 'high' }),
      };
      // A torrent's name must not be taken for a template.
      const message = text.replace(/\{(?=[{%#])/g, '{ ');
      const payload = { action, data: { title: TITLE[outgoing.language], message, data } };
      return { payload, ...(prompt && { prompt }) };
    });
  },
});
