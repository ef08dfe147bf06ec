import { t, verbatim } from '../../locales/text.ts';
import { HUB, NAME, UNLISTED_DEVICES, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'chat',
  ports: {
    input: true,
    outputs: [t('doorForms.chatOutputToSend'), t('forms.outputFreeText')],
  },
  fields: [
    NAME,
    HUB,
    {
      key: 'channel',
      kind: 'text',
      label: t('doorForms.chatChannel'),
      ifBlank: 'chat',
      hint: t('doorForms.chatChannelHint'),
    },
    {
      key: 'format',
      kind: 'choice',
      label: t('doorForms.chatFormat'),
      default: 'plain',
      choices: {
        plain: t('doorForms.chatFormatPlain'),
        telegram: verbatim('Telegram'),
        'home-assistant': verbatim('Home Assistant'),
        ntfy: verbatim('ntfy'),
      },
    },
    {
      key: 'botName',
      kind: 'text',
      label: t('doorForms.chatBotName'),
      placeholder: 'my_home_bot',
      hint: t('doorForms.chatBotNameHint'),
    },
    {
      key: 'sentences',
      kind: 'flag',
      default: true,
      label: t('doorForms.chatSentences'),
      hint: t('doorForms.chatSentencesHint'),
    },
    {
      key: 'senders',
      kind: 'choice',
      label: t('doorForms.chatSenders'),
      default: 'people',
      choices: {
        people: t('doorForms.chatSendersPeople'),
        devices: t('doorForms.chatSendersDevices'),
      },
      hint: t('doorForms.chatSendersHint'),
    },
    UNLISTED_DEVICES,
    {
      key: 'phones',
      kind: 'table',
      label: t('doorForms.chatPhones'),
      hint: t('doorForms.chatPhonesHint'),
      columns: [
        { key: 'user', kind: 'text', label: t('doorForms.chatUser') },
        {
          key: 'action',
          kind: 'text',
          label: t('doorForms.chatAction'),
          placeholder: 'notify.mobile_app_pixel',
        },
      ],
    },
  ],
};
