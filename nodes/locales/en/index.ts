import type { LanguagePack } from '../language-pack.ts';
import { lexicon } from './lexicon.ts';
import * as messages from './messages/index.ts';
import { releases } from './releases.ts';
import { replies } from './replies.ts';
import { sentences } from './sentences/index.ts';

export const en: LanguagePack = {
  name: 'English',
  locale: 'en-US',
  aliases: /^(en(?![a-z])|english|英)/i,
  messages,
  sentences,
  replies,
  releases,
  lexicon,
};
