import type { Command } from '../../core/features/command.ts';
import { words } from '../../lib/words.ts';
import { siteInfo, siteList } from './tools.ts';

export const SITE_COMMANDS: Command[] = [
  {
    name: 'sites',
    tool: siteList,
    usage: words('/sites: list sites and trackers', '/sites：列出站点和 Tracker'),
    run: ({ call }) => call(siteList, {}),
  },
  {
    name: 'userinfo',
    tool: siteInfo,
    usage: words(
      '/userinfo [site]: uploaded, downloaded, ratio and bonus',
      '/userinfo [站点]：上传量、下载量、分享率和魔力',
    ),
    run: ({ rest, call }) => call(siteInfo, rest === '' ? {} : { site: rest }),
  },
];
