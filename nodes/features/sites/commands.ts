import type { Command } from '../../core/features/command.ts';
import { t } from '../../locales/text.ts';
import { siteInfo, siteList } from './tools.ts';

export const SITE_COMMANDS: Command[] = [
  {
    name: 'sites',
    tool: siteList,
    usage: t('sites.sitesUsage'),
    run: ({ call }) => call(siteList, {}),
  },
  {
    name: 'userinfo',
    tool: siteInfo,
    usage: t('sites.userinfoUsage'),
    run: ({ rest, call }) => call(siteInfo, rest === '' ? {} : { site: rest }),
  },
];
