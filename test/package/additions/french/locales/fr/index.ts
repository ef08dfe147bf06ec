import { sentence, type Grammar } from '../grammar.ts';
import type { LanguagePack } from '../language-pack.ts';

const NOTHING = /(?!)/;

const sentences: Grammar = {
  lead: /^(?:dis moi )+/,
  tail: /(?: merci)+$/,
  polite: NOTHING,
  intents: { downloading: [sentence('quest ce qui se telecharge')] },
  replyLeads: {},
  withFiles: NOTHING,
  withoutFiles: NOTHING,
  everything: /^tout$/,
  wrapping: NOTHING,
  pronoun: /^ca$/,
  hedge: /\bpas\b/,
};

export const fr: LanguagePack = {
  name: 'Français',
  locale: 'fr',
  aliases: /^fr/i,
  sentences,
  messages: {
    torrents: { noneMatch: 'Aucun torrent ne correspond.', sensorDownloadSpeed: 'Vitesse de réception' },
    voice: { nothingDownloading: 'Rien ne se télécharge.' },
    forms: { name: 'Nom' },
  },
};
