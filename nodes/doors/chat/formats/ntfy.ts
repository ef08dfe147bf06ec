// Messages as JSON, to be posted to an ntfy server's root: https://docs.ntfy.sh/publish/#publish-as-json
import { Fault } from '../../../lib/fault.ts';
import { render, t } from '../../../locales/text.ts';
import type { ChatFormat } from './format.ts';
import { paginate } from './pages.ts';

/** A server turns more than 4,096 bytes into a file, and a Chinese character takes three. */
const LIMITS = { pageLength: 1000, mostPages: 3 };
const TOPIC = /^[\w-]{1,64}$/;
const ANSWERS = { confirm: 'approve', abort: 'deny' };
const HIGH_PRIORITY = 4;

/** A person's id is their topic. ntfy does not say who published a message, so answers come through the link. */
export const ntfyFormat: ChatFormat = {
  read: () => ({ ignored: t('chat.ntfyOnlySends') }),

  write(topic, outgoing) {
    if (!TOPIC.test(topic)) throw new Fault('bad_setting', t('chat.badNtfyTopic'));
    const { language, prompt, summary } = outgoing;
    const title = render(t('web.pageTitle'), language);
    if (prompt && !prompt.url) {
      const text = `${summary}\n${render(t('chat.ntfyNeedsPublicUrl'), language)}`;
      return paginate({ text, language }, LIMITS).map((page) => ({ payload: { topic, title, message: page.text } }));
    }
    return paginate(outgoing, LIMITS).map(({ text, buttons, review }) => {
      const payload = { topic, title, message: text };
      if (!review) return { payload };
      const { label, url } = review;
      const answers = buttons.map((button) => ({
        action: 'http',
        label: button.label,
        url: `${url}?answer=${ANSWERS[button.command]}`,
        method: 'POST',
        clear: true,
      }));
      const actions = [{ action: 'view', label, url }, ...answers];
      return { payload: { ...payload, priority: HIGH_PRIORITY, click: url, actions }, prompt };
    });
  },
};
