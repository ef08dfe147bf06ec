import type { LanguagePack } from '../language-pack.ts';
import { lexicon } from './lexicon.ts';
import * as messages from './messages/index.ts';
import { releases } from './releases.ts';
import { replies } from './replies.ts';
import { sentences } from './sentences.ts';

export const zh: LanguagePack = {
  name: '简体中文',
  locale: 'zh-CN',
  aliases: /^(zh|cn|chinese|中文|简体)/i,
  script: /\p{Script=Han}/u,
  messages,
  sentences,
  replies,
  releases,
  lexicon,
};
