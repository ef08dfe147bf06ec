import { words } from '../../lib/words.ts';
import type { Command } from '../../core/features/command.ts';

export const SITE_COMMANDS: Command[] = [
  {
    name: 'sites',
    tool: 'site_list',
    usage: words('/sites: list sites and trackers', '/sites：列出站点和 Tracker'),
    run: (turn) => turn.call('site_list', {}),
  },
  {
    name: 'userinfo',
    tool: 'site_info',
    usage: words(
      '/userinfo [site]: uploaded, downloaded, ratio and bonus',
      '/userinfo [站点]：上传量、下载量、分享率和魔力',
    ),
    run: (turn) => turn.call('site_info', turn.rest === '' ? {} : { site: turn.rest }),
  },
];
