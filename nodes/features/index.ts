import type { Feature } from '../core/features/feature.ts';
import { adding } from './adding/index.ts';
import { agent } from './agent/index.ts';
import { approvals } from './approvals/index.ts';
import { arr } from './arr/index.ts';
import { bin } from './bin/index.ts';
import { binStore } from './bin/store.ts';
import { cleanup } from './cleanup/index.ts';
import { controls } from './controls/index.ts';
import { customTools } from './custom-tools/index.ts';
import { diskUsage } from './disk-usage/index.ts';
import { drive } from './drive/index.ts';
import { family } from './family/index.ts';
import { feeds } from './feeds/index.ts';
import { mail } from './mail/index.ts';
import { orphans } from './orphans/index.ts';
import { quotas } from './quotas/index.ts';
import { replacing } from './replacing/index.ts';
import { review } from './review/index.ts';
import { search } from './search/index.ts';
import { sites } from './sites/index.ts';
import { stalls } from './stalls/index.ts';
import { torrents } from './torrents/index.ts';

/** In the order in which their tools and commands are listed. Each starts after those that it needs. */
export const FEATURES: readonly Feature[] = [
  torrents,
  arr,
  stalls,
  quotas,
  controls,
  adding,
  cleanup,
  orphans,
  diskUsage,
  binStore,
  bin,
  replacing,
  feeds,
  search,
  sites,
  drive,
  family,
  agent,
  customTools,
  approvals,
  review,
  mail,
];
