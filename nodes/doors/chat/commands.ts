import type { Command } from '../../core/features/command.ts';
import { FEED_COMMANDS } from '../../features/feeds/commands.ts';
import { SITE_COMMANDS } from '../../features/sites/commands.ts';
import { TORRENT_COMMANDS } from '../../features/torrents/commands.ts';

/** The commands that call a tool, in the order that help lists them. */
export const COMMANDS: readonly Command[] = [...TORRENT_COMMANDS, ...FEED_COMMANDS, ...SITE_COMMANDS];
