import { among, everyday, oneOf, say, type Grammar } from '../../grammar.ts';
import { E, imperative } from './common.ts';

/** Each `…Words` rule holds what may stand around that question's key words. */
export const QUESTION_RULES = {
  anyQuestion: oneOf(`
    <now>, <the>, <things>, <box>, was, wie, ist, sind, war, wird, werden, wurde[n], hat, hab[e|en], hast, kann, können, gibt, gibts
    ich, wir, du, sie, mir, uns, mich, es, er, ein[e|en|er], des, alle[n], etwas, irgendwas, irgendetwas, von, vom, bei, beim, mit
    für, auf, in, im, an, am, zu, zum, zur, und, aus, bitte, mal, doch, wohl, nur, heute, hier, äh, ähm, ob, sieht, siehts, steht, stehts
    liegt, aussieht, ${imperative('zeig', 'nenn', 'sag')}, gib, aktuelle[n|r|s], film, sein, immer, wieder`),
  done: '(fertig|komplett|vollständig) [[herunter|runter]geladen|geworden]|[herunter|runter]geladen|abgeschlossen|durch',
  room: '[freie(n|r|m)] (platz|speicher[platz]|[fest]plattenplatz)',
  disk: '[fest]platte[n]|speicher[platz]|platz|laufwerk|kontingent',
  onDisk: '(auf|in) <the> ([fest]platte|laufwerk|nas|server|box)',
  feeds: '[rss]feed[s]|rss|abo[s]|abonnement[s]',
  speedWords: oneOf(`
    <anyQuestion>, lädt, lädst, laden, lade, [herunter|runter|hoch]geladen, runter, herunter, hoch, läuft, laufen, geht, gehts
    kommt, kommen, rein, upload[s], welche[r|m], (herunter|runter|hoch)(lädt|laden), über die leitung, unterwegs`),
  timeWords: oneOf(`
    <anyQuestion>, <done>, dauert, dauern, dauerts, braucht, brauchen, bis, lädt, laden, muss, müssen, warten, läuft, voraussichtlich
    bleibt, übrig, sehen, schauen, gucken`),
  ratioWords: '<anyQuestion>|welche[s]|hoch|gut|gesamt|über alle[s]|erreicht|stehe[n]|wo',
  whyWords: oneOf(`
    <anyQuestion>, nicht, nichts, nix, kein[e], <stuck>, lädt, laden, läuft, laufen, geht, gehts, gehen, kommt, kommen, tut, sich
    bewegt, bewegen, weiter, voran, vorwärts, still, stehen, fest, runter, herunter, mehr, langsam, fertig, passiert, startet, dauert, lange
    ewig, seit (stunden|tagen|gestern), {number} [prozent], einfach, bloß, los`),
  approvalWords: oneOf(`
    <anyQuestion>, warte(t|n), muss, müssen, soll, braucht, brauchen, offen${E}, ausstehend${E}, anfrage[n], plan, pläne, löschung[en]
    welche, viele, liste, stehen, liegen, vor, dass`),
  fullWords: oneOf(`
    <anyQuestion>, dauert, bis, diesem, tempo, wenn (das|es) so weitergeht, voraussichtlich, läuft, viele, tage[n], wochen, geht, frei${E}`),
  siteWords: '<anyQuestion>|<siteFigure>|viel[e]|hoch|gut|welche[s]|konto|gesammelt|stehe[n]|wo',
  siteFigure: '<ratio>|bonus[punkte]|punkte|upload|hochgeladen|puffer|statistik[en]|zahlen|werte|kontostand',
  feedWords: '<anyQuestion>|<feeds>|nicht|neue[n]|letzte[n]|folge|release|automatisch|worden|zuletzt|filter|regel',
  skipped:
    'übersprungen|ignoriert|ausgelassen|verworfen|verpasst|abgelehnt|aussortiert|[raus|heraus|aus]gefiltert|überspringt|ignorieren',
  fetched: '[herunter|runter]geladen|geholt|genommen|hinzugefügt|gezogen|erfasst',
  why: 'warum|wieso|weshalb|weswegen|woran (liegts|liegt (es|das)) dass|wie kommt es dass|aus welchem grund',
};

const NOW = '<now>*';
const SPEED = oneOf(`
  wie (schnell|flott), [download|upload|übertragungs|lade]geschwindigkeit[en], (download|upload|übertragungs|daten)rate[n]
  [download|upload]tempo, (download|upload)speed, durchsatz, wieviel (kommt|geht) ${NOW} (über die leitung|rein|raus), wieviel[e] (mb|megabyte|mbit) (pro|die) sekunde`);
const HOW_LONG = 'wielang[e]|wieviel zeit|wie viele (minuten|stunden)|restzeit|restdauer|verbleibende zeit';
const NOT_MOVING = '<stuck>|nicht|nichts|nix|still|langsam|ewig|so lange|pausiert|steht|stehen';
const WHATS_WRONG = `was ist ${NOW} (los|das problem)|was stimmt ${NOW} nicht|woran (hängt|hakt|klemmt) [es]|wo (hängt|hakt|klemmt) es`;
const APPROVAL = oneOf(`
  freigabe[n], freigeben, freizugeben, freigegeben, genehmigung[en], genehmigen, bestätigung[en], bestätigen, zustimmung, absegnen
  abnicken, mein (ok|okay), meine entscheidung, auf mich`);
const RUNS_OUT = 'voll|vollläuft|volllaufen|reicht|reichen|ausgeht|aus|aufgebraucht|knapp|zu ende';
const LOADED = '[herunter|runter]geladen';
const maybeTitle = '[{torrents}]';

export const QUESTIONS: Grammar['intents'] = {
  downloading: [
    say(
      `was (lädt|lädst du|laden (wir|sie)|lade ich) ${NOW} [herunter|runter]`,
      `was wird ${NOW} ${LOADED}`,
      `was ist ${NOW} (am [herunter|runter]laden|im download)`,
      `(läuft|laufen) ${NOW} [[irgend](ein|welche)] <things>`,
      `was [du] ${NOW} ([herunter|runter](lädt|lädst)|${LOADED} wird)`,
      `(lädt|lädst du) ${NOW} (was|etwas|irgendwas|irgendetwas) [herunter|runter]`,
      `wird ${NOW} (was|etwas|irgendwas|irgendetwas) ${LOADED}`,
      `(welche|was für) <things> (laufen|sind) ${NOW} [aktiv]`,
      `(was machen|wie laufen|wie weit sind|wie (stehts|steht es) (um|mit)) ${NOW} <the> <things>`,
      `wie (siehts|sieht es) ${NOW} (mit|bei) <the> <things> aus`,
      `${imperative('zeig')} <soft>* [<the>] downloads [an]`,
      '[wie ist der] (download(stand|fortschritt)|(stand|status|fortschritt) (der|meiner) downloads)',
      `(ist|sind) (es|er|sie|<the> (film[e]|download[s])) ${NOW} <done>`,
    ),
  ],
  stuck: [
    say(
      `(hängt|steckt|stockt|klemmt) ${NOW} (was|etwas|irgendwas|irgendetwas|[irgend]ein <things>) ${NOW} [fest]`,
      `(was|welche[r] <things>) (hängt|hängen|steckt|stecken|stockt|stocken|klemmt) ${NOW} [fest]`,
      `(ist|ob) ${NOW} (was|etwas|irgendwas|irgendetwas) <stuck> [ist]`,
      `(gibt es|gibts) ${NOW} (<stuck> <things>|hänger)`,
    ),
  ],
  space: [
    say(
      `wieviel <room> [ist|gibt es|gibts|(hab|habe) ich|haben wir|hast du|bleibt [mir|uns]|ich|wir] ${NOW} [<onDisk>] ${NOW} [frei|übrig|verfügbar] [ist|habe|haben] [<onDisk>]`,
      `wieviel passt ${NOW} (<onDisk>|drauf)`,
      `wieviel ist ${NOW} [<onDisk>] ${NOW} frei [<onDisk>]`,
      `(ist|gibt es|gibts|(hab|habe) ich|haben wir) ${NOW} [<onDisk>] ${NOW} [genug|genügend] <room> [frei|übrig] [<onDisk>]`,
      `ist <the> <disk> ${NOW} voll`,
      `wie voll (ist ${NOW} <the> <disk> ${NOW}|<the> <disk> ist)`,
      'freier (platz|speicher[platz])|speicherplatz',
    ),
  ],
  ready: [
    say(`(ist|wurde) {torrents} ${NOW} <done>`, `ob {torrents} ${NOW} <done> (ist|wurde)`),
    everyday(
      `(ist|sind) ${NOW} {torrents} ${NOW} (da|angekommen|(bald|fast|gleich) <done>)`,
      `wie weit (ist|sind|bist du mit) ${NOW} {torrents} ${NOW}`,
      `wie weit {torrents} ${NOW} ist`,
      `(was macht|wie läuft|wie (stehts|steht es) (um|mit)) ${NOW} {torrents} ${NOW}`,
      `wie (siehts|sieht es) ${NOW} (mit|bei) {torrents} aus`,
      '[wie ist der] (fortschritt|stand|status) (von|bei) {torrents}',
      `bei wieviel prozent (ist|steht) {torrents} ${NOW}`,
      `{torrents} schon <done>`,
      `(kann (ich|man)|können wir) {torrents} (schon|jetzt|endlich) ${NOW} [an](sehen|schauen|gucken)`,
    ),
  ],
  timeLeft: [
    everyday(
      among('timeWords', HOW_LONG, maybeTitle),
      `(dauert|dauern|braucht|brauchen) {torrents} ${NOW} noch [sehr] lang[e]`,
      among('timeWords', 'wann', '<done>|(kann ich|können wir)', maybeTitle),
    ),
  ],
  speed: [everyday(among('speedWords', SPEED, maybeTitle))],
  size: [
    everyday(
      `wie groß ist ${NOW} {torrents} ${NOW}`,
      'wie groß {torrents} ist',
      '[was ist die|wie ist die] größe von {torrents}',
      `wieviel[e] (platz|speicher[platz]|gb|gigabyte) (braucht|belegt|hat) ${NOW} {torrents}`,
    ),
  ],
  ratio: [everyday(among('ratioWords', '<ratio>', '{torrents}'))],
  list: [everyday('{torrents}')],
  countByState: [
    say(
      `wieviele [<things>] [sind|gibt es|habe ich] ${NOW} (in (jedem|welchem)|pro|je) (zustand|status)`,
      `[(gib|${imperative('zeig')}) <soft>*] [eine[n]|die] (übersicht|überblick|aufstellung) [(der|über (die|meine)) <things>] nach (zustand|status)`,
      'wieviele [<things>] (laden|seeden|sind pausiert) und wieviele (laden|seeden|sind pausiert)',
      'torrentübersicht',
    ),
  ],
  whyNotMoving: [
    everyday(
      among('whyWords', '<why>', NOT_MOVING, maybeTitle),
      among('whyWords', WHATS_WRONG, '{torrents}'),
      among('whyWords', WHATS_WRONG, '<things>'),
      `was ist ${NOW} mit {torrents} los`,
    ),
  ],
  approvals: [
    say(
      among(
        'approvalWords',
        `was|etwas|irgendwas|irgendetwas|welche|wieviele|gibt es|gibts|${imperative('zeig')}|offene|ausstehende`,
        APPROVAL,
      ),
      among('approvalWords', 'freigaben|(offene|ausstehende)[n] (anfragen|pläne|löschungen)'),
    ),
  ],
  diskFull: [
    say(
      among('fullWords', `wann|${HOW_LONG}|wieviele[n] (tage[n]|wochen)|bald`, RUNS_OUT, '<disk>'),
      among('fullWords', `wann|${HOW_LONG}`, 'voll|vollläuft', '<box>'),
      among('fullWords', 'prognose|vorhersage', '<disk>'),
    ),
  ],
  siteFigures: [
    say(
      among('siteWords', '{site}', '<siteFigure>'),
      `wie (stehe ich|stehen wir|siehts|sieht es|läuft es|läufts) ${NOW} (bei|auf) {site} [da|aus]`,
      among('siteWords', 'tracker[n]|site[s]', '<siteFigure>'),
      among('siteWords', 'bonus[punkte]|wieviel (hab[e] ich|haben wir) <now>* hochgeladen'),
    ),
  ],
  overallRatio: [say(among('ratioWords', '<ratio>|gesamt(ratio|verhältnis)'))],
  feedSkipped: [
    say(
      among('feedWords', '<why>', '<feeds>', '<skipped>|<fetched>', '[{title}]'),
      among('feedWords', 'was|etwas|irgendwas', '<feeds>', '<skipped>'),
    ),
    everyday(
      among('feedWords', '<why>|welche[r] (filter|regel)', '<skipped>', '{title}'),
      among('feedWords', '<why>', 'nicht', '<fetched>', '{title}'),
    ),
  ],
  limits: [
    say(
      `(ist|läuft) ${NOW} <turtle> ${NOW} (an|aus|aktiv|aktiviert|(ein|an|aus)geschaltet) [oder (aus|nicht)]`,
      `(läuft|sind wir|bist du|bin ich) ${NOW} <turtle> ${NOW}`,
      `ob <turtle> ${NOW} (an|aus|aktiv|(ein|aus)geschaltet) ist`,
      `(wie (hoch ist|ist|sind)|was ist|welche[s]|was für|gibt es|gibts|ist|(hab|habe) ich|haben wir) ${NOW} [<the>|[irgend]ein[e]] [aktuelle[n]]
        (<caps>|(download|upload)(limit[s]|begrenzung)) [ist|sind|gilt|gelten|gibt es] ${NOW} [gesetzt|eingestellt|aktiv]`,
      `(ist|sind|wird|werden) <the> (<down>|<up>) ${NOW} (gedrosselt|begrenzt|limitiert)`,
    ),
  ],
};
