import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import type { State } from './contract.ts';

const CHINESE: Record<State, string> = {
  metadata: '获取信息中',
  downloading: '下载中',
  queued: '排队中',
  paused: '已暂停',
  checking: '校验中',
  moving: '移动中',
  seeding: '做种中',
  error: '出错',
};

export const stateName = (state: State): Text => words(state, CHINESE[state]);
