import type { LanguagePack } from '../language-pack.ts';
import { argumentHints } from './argument-hints.ts';
import { exampleComments } from './example-comments.ts';
import { exampleLabels } from './example-labels.ts';
import { lexicon } from './lexicon.ts';
import * as messages from './messages/index.ts';
import { releases } from './releases.ts';
import { replies } from './replies.ts';
import { sentences } from './sentences/index.ts';
import { spellings } from './spelling.ts';

export const de: LanguagePack = {
  name: 'Deutsch',
  locale: 'de',
  aliases: /^(de(?![a-z])|deutsch|german)/i,
  spellings,
  messages,
  sentences,
  replies,
  releases,
  lexicon,
  exampleLabels,
  exampleComments,
  argumentHints,
};
