import { oneOf } from '../../grammar.ts';

/** The endings of an adjective, or none. */
export const E = '[e|er|es|en|em]';

/** The imperative with du and with Sie. */
export const imperative = (...stems: string[]): string => `(${stems.join('|')})[e|en sie]`;

export const COMMON_RULES = {
  lead: oneOf(`
    äh, ähm, hm, hmm, ach, oh, ah, ey, he, hey, hi, hallo, moin, servus, guten (morgen|abend|tag), ok, okay, also, so, na, naja
    nun, und, dann, jetzt, bitte, mal, doch, einfach, kurz, schnell, eben, gut, alles klar, steward, übrigens, ach ja, ach so
    entschuldigung, sorry, ups, hoppla, du, hör (mal|zu), (sag|sagen sie) [mir|uns] [doch] [bitte] [mal], verrat[e] mir, kurze frage
    (weißt du|wissen sie) [eigentlich|zufällig], (kannst du|könntest du|können sie|könnten sie) (mir|uns) [bitte] [mal] [kurz] (sagen|verraten)
    ich (möchte|will|wollte|würde) [gern[e]] [mal|nur] wissen, ich wüsste gern[e], mich (interessiert|würde interessieren), ich frage mich
    (schau|guck|sieh) [doch] [bitte] mal [nach], (schau|guck|sieh) nach, sei so (gut|lieb|nett) [und], tu mir (den|einen) gefallen [und]
    ich (möchte|will|würde gern[e]), lass uns, du kannst, sie können, <reason>`),
  /** Why somebody asks. It changes nothing about what they ask, so no word in it negates or sets a condition. */
  reason: `[weil|denn|da] (ich|wir|die kinder|meine frau|mein mann|das (internet|netz|wlan|meeting)|die (leitung|platte)|der (stream|call)|netflix)
    <reasonWords>* <reasonTopic> (<reasonWords>*|<reasonTopic>)`,
  reasonWords: oneOf(`
    bin, sind, ist, hab[e|en], hat, will, wollen, muss, müssen, möchte[n], brauch[e|en], geh[e|en], gleich, jetzt, gerade, grad
    ein[e|en], ne[n], die, das, den, im, in, ins, einem, einer, mehr, so, zu, total, echt, schon, wieder, fast, noch, was, etwas`),
  reasonTopic: oneOf(`
    [video]call, [video]konferenz, meeting, besprechung, telefonieren, zocken, spielen, streamen, arbeiten, fernsehen, schlafen
    bett, bandbreite, leitung, platz, langsam, lahm, ruckelt, voll, vorbei`),
  tail: oneOf(`
    bitte, danke [dir|schön|sehr], vielen dank, mal, für mich, für uns, jetzt, sofort, erst mal, erstmal, fürs erste, vorerst
    ok, okay, ja, eigentlich, denn, gerade, grad, im moment, momentan, zurzeit, aktuell, wenns geht, äh, ähm, <reason>`),
  tag: 'geht das|ja|bist du so (gut|lieb|nett)',
  politeLead:
    '((kannst|könntest|würdest|magst) du|(können|könnten|würden) sie|(können|könnten) wir) [mir|uns] [vielleicht]',
  /** Softens an order, anywhere after its verb. */
  soft: 'bitte|mal|doch|jetzt|einfach|kurz|eben|schnell|sofort|ruhig|erstmal|erst mal|gleich mal|mir|für mich|äh|ähm',
  /** The same for a question. */
  now: oneOf(`
    denn, eigentlich, gerade, grad, jetzt, noch, so, schon, aktuell, momentan, zurzeit, im moment, alles, überhaupt, inzwischen
    mittlerweile, endlich, bereits, da, bei (mir|uns|dir), ungefähr, etwa, genau, insgesamt`),

  the: 'der|die|das|den|dem|(mein|unser)[e|er|en|em]',
  box: '[<the>] (box|nas|server|seedbox|downloader|client|qbittorrent|transmission|deluge)',
  things: 'download[s]|torrent[s]|übertragung[en]',
  everything: oneOf(`
    alles [andere|übrige], allem, alle[n] [anderen|übrigen], den [ganzen] rest, sie alle, das (herunterladen|runterladen|laden)
    [alle[n]|sämtliche] [<the>] [anderen|ganzen] (downloads|torrents|übertragungen), jeden (download|torrent)`),
  pronoun: 'ihn|es|er|(den|das|der|dies[en|er|es]) [hier|da]|diese[n|r] (download|torrent|film)',
  notATitle: `[<the>|diese[n|r|s]] ${oneOf(`
    es, das, ihn, sie, den, die, der, dich, mich, beide, film, serie, musik, video, lied, song, radio, podcast, hörbuch, download
    torrent, wiedergabe, timer, wecker, alarm, fernseher, (erst|zweit|dritt|letzt)e[n|r|s]`)}`,
  beforeTitle: `[äh|ähm] [[<the>] (film|serie|download|torrent|herunterladen) [von|vom|für|namens]|den|dem|mein[e|en]|von|vom|bei|beim]`,
  afterTitle: '<things>|iso|auch|film',
  betweenTitles: 'und [auch]|sowie|plus',
};
