import { checkBroker } from '../../doors/mqtt/check.ts';
import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { settingsOf, topicSetting } from './runtime.ts';

export const checkForm: FormCheck = async (unsaved) => {
  const { address } = settingsOf(unsaved);
  // A mistake in it would keep the node from starting.
  topicSetting(unsaved, 'base');
  await checkBroker(address);
  return { summary: t('setup.brokerConnected', { at: `${address.host}:${address.port}` }) };
};
