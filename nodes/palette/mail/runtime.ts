import { isHostName, type MailServer } from '../../connectors/mail.ts';
import { badSetting, countSetting, flagSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { NodeSettings } from '../kit/define.ts';

export function readMailServer({ config, credentials: { username, password } }: NodeSettings): MailServer {
  const host = textSetting(config.host);
  if (host === undefined) throw badSetting('mail: host', t('nodes.blank'));
  const from = textSetting(config.from) ?? username;
  if (!from?.includes('@')) throw badSetting('mail: from', t('nodes.notMailAddress'));
  const secure = flagSetting(config.secure, 'mail: secure');
  const port = countSetting(config.port, 'mail: port', 1) ?? (secure ? 465 : 587);
  const clientName = textSetting(config.clientName);
  if (clientName !== undefined && !isHostName(clientName))
    throw badSetting('mail: clientName', t('mail.badClientName'));
  return { host, port, secure: secure || port === 465, from, clientName, username, password };
}

export const setUp = (running: NodeSettings): MailServer => readMailServer(running);
