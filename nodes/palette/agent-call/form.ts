import { t } from '../../locales/text.ts';
import { EXTRA_TOOLS, HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'agent-call',
  ports: { input: true, outputs: [t('forms.outputAnswer')] },
  fields: [
    { ...NAME, hint: t('doorForms.agentNameHint') },
    HUB,
    { key: 'model', kind: 'config', node: 'model', required: true, label: t('forms.model') },
    {
      key: 'mode',
      kind: 'choice',
      label: t('doorForms.agentMode'),
      default: 'assistant',
      choices: {
        assistant: t('doorForms.agentModeAssistant'),
        operator: t('doorForms.agentModeOperator'),
      },
    },
    { ...EXTRA_TOOLS, hint: t('doorForms.agentExtraToolsHint') },
    {
      key: 'onlyTools',
      kind: 'picks',
      from: 'grants',
      label: t('doorForms.agentOnlyTools'),
      hint: t('doorForms.agentOnlyToolsHint'),
    },
    { key: 'prompt', kind: 'area', label: t('doorForms.agentPrompt') },
    {
      key: 'skills',
      kind: 'list',
      label: t('doorForms.agentSkills'),
      hint: t('doorForms.agentSkillsHint'),
    },
    { key: 'maxSteps', kind: 'count', label: t('doorForms.agentMaxSteps'), default: '10' },
    { key: 'timeLimit', kind: 'duration', label: t('forms.timeLimit'), default: '5m' },
    {
      key: 'token',
      kind: 'token',
      label: t('doorForms.agentToken'),
      hint: t('doorForms.agentTokenHint'),
    },
    {
      key: 'terminalId',
      kind: 'text',
      label: t('doorForms.agentTerminalId'),
      default: 'owner',
      hint: t('doorForms.agentTerminalIdHint'),
    },
    { key: 'path', kind: 'text', label: t('doorForms.agentPath'), default: '/steward/chat' },
  ],
};
