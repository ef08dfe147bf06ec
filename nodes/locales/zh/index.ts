import type { LanguagePack } from '../language-pack.ts';
import { argumentHints } from './argument-hints.ts';
import { exampleLabels } from './example-labels.ts';
import { lexicon } from './lexicon.ts';
import * as messages from './messages/index.ts';
import { releases } from './releases.ts';
import { replies } from './replies.ts';
import { sentences } from './sentences/index.ts';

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
  exampleLabels,
  argumentHints,
};
