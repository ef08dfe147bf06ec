import { say, type Grammar } from '../grammar.ts';
import type { LanguagePack } from '../language-pack.ts';

const sentences: Grammar = {
  intents: { downloading: [say('quest ce qui se telecharge')] },
  rules: { lead: 'dis moi', tail: 'merci', everything: 'tout' },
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
