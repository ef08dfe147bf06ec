import { t, verbatim } from '../../locales/text.ts';
import { EXTRA_TOOLS, HUB, NAME, PASSWORD, ROLE, USERNAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'mqtt-bridge',
  ports: { input: false, outputs: [t('forms.outputFreeText')] },
  fields: [
    NAME,
    HUB,
    {
      key: 'url',
      kind: 'text',
      label: t('doorForms.mqttUrl'),
      required: true,
      placeholder: 'mqtt://core-mosquitto',
    },
    USERNAME,
    PASSWORD,
    {
      key: 'protocolVersion',
      kind: 'choice',
      label: t('doorForms.mqttProtocolVersion'),
      default: '3.1.1',
      choices: { '3.1.1': verbatim('3.1.1'), '5': verbatim('5') },
    },
    {
      key: 'ca',
      kind: 'area',
      label: t('doorForms.mqttCa'),
      hint: t('doorForms.mqttCaHint'),
    },
    { key: 'base', kind: 'text', label: t('doorForms.mqttBase'), default: 'steward' },
    { ...ROLE, hint: t('doorForms.mqttRoleHint') },
    { ...EXTRA_TOOLS, hint: t('doorForms.mqttExtraToolsHint') },
    {
      key: 'answerWithin',
      kind: 'duration',
      label: t('doorForms.mqttAnswerWithin'),
      default: '10s',
      hint: t('doorForms.mqttAnswerWithinHint'),
    },
    {
      key: 'discovery',
      kind: 'flag',
      label: t('doorForms.mqttDiscovery'),
      default: true,
    },
    { key: 'discoveryPrefix', kind: 'text', label: t('doorForms.mqttDiscoveryPrefix'), default: 'homeassistant' },
    {
      key: 'homeAssistantClient',
      kind: 'text',
      label: t('doorForms.mqttHomeAssistantClient'),
      default: 'homeassistant',
      hint: t('doorForms.mqttHomeAssistantClientHint'),
    },
  ],
};
