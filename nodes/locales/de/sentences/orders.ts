import { among, everyday, meaning, oneOf, say, type Grammar, type SentenceGroup } from '../../grammar.ts';
import { imperative } from './common.ts';

const FILES = '[all[e|en]] [<the>|seine[n|r]|ihre[n|r]|dessen|deren] [zugehörigen] (datei[en]|daten)';

export const ORDER_LISTS = {
  while: { '{duration}': '{duration}', '(eine|ne) weile|ein (weilchen|bisschen)|die nächste stunde': '1h' },
  files: {
    [oneOf(`
      (und [auch]|[zusammen|komplett] mit|[mit]samt|inklusive|inkl|einschließlich) ${FILES} [auch|gleich mit|dazu]
      ${FILES} (auch|gleich mit|ebenfalls), und ${imperative('lösch', 'entfern')} [auch] ${FILES} [auch|gleich mit|mit]
      [auch] von der [fest]platte`)]: true,
    [oneOf(`
      [aber] (ohne|nicht) ${FILES} [zu löschen], [aber|und] (behalt[e]|lass) ${FILES} [da|liegen|in ruhe|auf der [fest]platte]
      [aber|und] ${FILES} [aber] (behalten|bleiben|[da|liegen] lassen|(können|sollen) bleiben|nicht), [aber] nur den torrent`)]:
      false,
  },
};

export const ORDER_RULES = {
  for: '[für [die nächsten]] [etwa|ungefähr|circa|so] {while:duration} [lang]',
  except: `(außer|bis auf|ausgenommen|mit ausnahme von|abgesehen von|(aber|nur) nicht) {except}
    |(aber|nur) {except} nicht|(aber|und) lass {except} (laufen|weiterlaufen|in ruhe|aus|pausiert)`,
  them: '(ihn|sie|es|das|den|die) [alle|beide]',
  remove: imperative('entfern', 'beseitig', 'entsorg'),
  fromList: '(aus|von) (<box>|der [torrent|download]liste)|vom (server|nas)',
  turtle: `[<the>|im] ${oneOf(`
    schildkröte, schildkrötenmodus, turtlemodus, turtlemode, schneckenmodus, langsam[e|en]modus
    alternative[n] (geschwindigkeit[en|sbegrenzung[en]|slimit[s]]|limits)`)}`,
  turtleWords: `<soft>|<box>|kannst du|können sie|wieder|auf|in|zurück|alles|${imperative('schalt', 'mach', 'stell', 'setz')}|schalten|machen|stellen|setzen`,
  limitWords: oneOf(`
    <soft>, <box>, <the>, alle, alles, ein, auf, bei, beim, für, von, mit, und, nur, noch, etwa, ungefähr, insgesamt, wieder, <limit>
    geschwindigkeit, tempo, rate, bandbreite, höchstens, maximal, max, nicht (mehr|schneller) als, runter, herunter, torrents
    ${imperative('setz', 'stell', 'mach', 'senk', 'erhöh', 'änder', 'reduzier')}, setzen, stellen, einstellen, senken, erhöhen, ändern, reduzieren`),
  limit: `${imperative('begrenz', 'beschränk', 'limitier', 'brems')}|drossel|drossle|drosseln [sie]|deckel[n]|(begrenz|beschränk|limitier|brems)en|<caps>`,
  down: 'download[s|limit|rate|geschwindigkeit|tempo]|(herunter|runter)laden|downstream',
  up: 'upload[s|limit|rate|geschwindigkeit|tempo]|hochladen|seeden|upstream',
  liftWords: `<soft>|<box>|<the>|alle[s]|sämtliche|wieder|für|fürs|beim|vom|von|und|ganz|komplett|auf|mit|lass|laufen|${imperative('mach', 'schalt', 'stell', 'setz')}|nimm|nehmen [sie]`,
  caps: '[geschwindigkeits|tempo|speed|bandbreiten](limit[s]|begrenzung[en]|beschränkung[en])|drosselung|drossel|bremse',
  checkWords: oneOf(`
    <soft>, <the>, alle, nach, in, im, auf, ob, es, was, etwas, neues, neue[n|m], folgen, releases, einträge[n], gibt, da, ist
    ab, neu, noch, nochmal, einmal, wieder, durch, manuell, von hand, rein`),
  cleanUp: '[dem|der] [automatischen] (aufräumen|löschen|bereinigung)',
  forGood: 'für immer|dauerhaft|auf jeden fall|unbedingt|vor <cleanUp>',
  sorry: oneOf(`
    nein, nee, halt, stopp, warte, moment, mist, oh nein, verdammt, mein fehler, das war (falsch|ein (fehler|versehen)|der falsche)
    das wollte ich nicht, falscher (torrent|download|film), ich (hab|habe) mich vertan, <lead>`),
  lastAct: oneOf(`
    das [letzte|eben|gerade|von eben], es, (den|die|meinen|meine) letzte[n] (befehl|schritt|aktion|änderung|löschung)
    letzte[n] (befehl|schritt|aktion|änderung), das löschen, die löschung, was du (gerade|eben) gemacht hast`),
};

const SOFT = '<soft>*';
const IT = `${SOFT} {torrents} ${SOFT}`;
const FOR = `[<for> ${SOFT}]`;
const EXCEPT = `[<except> ${SOFT}]`;
const AGAIN = `[wieder ${SOFT}]`;

/** A verb's particle or infinitive comes last, and the rest may stand before it or follow it. */
const pausing = (last: string): string => `(${FOR};${EXCEPT}) ${last} (${FOR};[<except>])`;
const PAUSE_MORE = `(${FOR};${EXCEPT})`;
const resuming = (last: string): string => `${AGAIN} ${EXCEPT} ${AGAIN} ${last} [<except>]`;
const DELETE_MORE = `[<fromList>] ([{files}];${EXCEPT})`;
const deleting = (last: string): string => `${DELETE_MORE} ${SOFT} ${last} ([{files}];[<except>])`;

/** "Halt alles an, was hängt": a description may follow the particle or the infinitive. */
const describedLast = (...sentences: string[]): SentenceGroup => ({
  ...everyday(...sentences.map((sentence) => `${sentence} {torrents} [<except>]`)),
  slots: { needsDescription: true },
});
const ALL = `${SOFT} (alle[s]|alle <things>) ${SOFT}`;

const limitOf = (...rates: string[]): string => among('limitWords', ...rates, '[<for>]');
const rateOf = (way: 'down' | 'up'): string =>
  `<${way}> <limitWords>* [<for> <limitWords>*] {rate:${way}}|{rate:${way}} [für [den]|fürs|beim|im] <${way}>`;
const [DOWN, UP] = [rateOf('down'), rateOf('up')];
const BOTH =
  '<down> und [<the>] <up>|<up> und [<the>] <down>|up und download|down und upload|[in] beide[s|n] [richtungen]';
const LIFT = `${imperative('entfern', 'lösch', 'deaktivier')}|entfernen|löschen|deaktivieren|aufheben|ausschalten|abschalten|weg|raus|aus|ab|ohne|schluss mit`;
const NO_LIMIT = 'unbegrenzt|ungedrosselt|volle[r|s] (geschwindigkeit|tempo|bandbreite|pulle)|vollgas';
/** `limit` is the noun for what is lifted, and `way` says in which direction. */
const liftOf = (limit: string, way: string): string[] => [
  among('liftWords', LIFT, limit, '[<for>]'),
  // With a verb, "kein" would negate it.
  `kein[e] (${limit}) [mehr] [<for>]`,
  `${imperative('heb')} <liftWords>* (${limit}) <liftWords>* [<for>] auf`,
  among('liftWords', NO_LIMIT, way, '[<for>]'),
];
const limitFor = (way: string, noun: string): string =>
  `${way}(limit[s]|begrenzung|beschränkung|drosselung)|<caps> [mehr] <liftWords>* ${noun}|${noun} <liftWords>* <caps>`;

export const ORDERS: Grammar['intents'] = {
  pause: [
    say(`${imperative('pausier')} ${IT} ${PAUSE_MORE}`, `${imperative('pausier')} ${SOFT} <for>`),
    meaning(
      { only: { state: ['seeding'] } },
      `${imperative('stopp', 'beend')} ${SOFT} das seeden (von|für|bei) {torrents} ${PAUSE_MORE}`,
      `hör[e] ${SOFT} auf {torrents} zu seeden`,
    ),
    everyday(
      `(${imperative('stopp')}|unterbrich|unterbrechen sie) ${IT} ${PAUSE_MORE}`,
      `(${imperative('pausier', 'stopp')}) ${SOFT} <for> ${IT} [<except>]`,
      `${imperative('halt')} ${IT} ${pausing('an')}`,
      `${imperative('setz', 'stell')} ${IT} ${pausing('auf pause')}`,
      `${imperative('mach')} ${SOFT} (bei|mit) ${IT} ${pausing('[eine|ne] pause')}`,
      `${imperative('mach')} ${SOFT} ${FOR} [eine|ne] pause (bei|mit) {torrents} [<except>]`,
      `${imperative('leg')} ${IT} ${pausing('auf eis')}`,
      `${IT} ${pausing('(pausieren|anhalten|stoppen|unterbrechen|auf pause [setzen|stellen])')}`,
      `(<for>|<except>) ${IT} (pausieren|anhalten|stoppen)`,
      `{torrents} ${SOFT} ${imperative('pausier', 'stopp')} <them> ${SOFT} ${PAUSE_MORE}`,
      `{torrents} (kannst du|können sie) ${SOFT} ${pausing('(pausieren|anhalten|stoppen)')}`,
      `{torrents} (soll|sollen|kann|können) ${SOFT} ${pausing('(pausiert|angehalten|gestoppt) werden')}`,
      `hör[e] ${SOFT} auf {torrents} (zu laden|(herunter|runter)zuladen)`,
    ),
    describedLast(`${imperative('halt')} ${ALL} an`, `${ALL} (pausieren|anhalten|stoppen)`),
  ],
  resume: [
    say(`${imperative('setz', 'führ')} ${IT} ${resuming('fort')}`),
    everyday(
      `${imperative('setz')} ${SOFT} <except> ${IT} ${AGAIN} fort`,
      `${imperative('lad')} ${IT} ${resuming('weiter [herunter|runter]')}`,
      `(${imperative('mach')} ${SOFT} (mit|bei)|${imperative('fahr')} ${SOFT} mit) ${IT} ${resuming('(weiter|fort)')}`,
      `[${imperative('mach')} ${SOFT}] weiter [gehts] mit {torrents} [<except>]`,
      `${imperative('lass')} ${IT} ${resuming('(weiterlaufen|weiterladen|weitermachen|weiterseeden|wieder (laufen|laden|seeden))')}`,
      `${imperative('start')} ${IT} ${EXCEPT} (wieder|erneut|neu) [<except>]`,
      `${imperative('start')} ${SOFT} wieder ${IT} [<except>]`,
      `(nimm|nehmen sie) ${IT} ${resuming('wieder auf')}`,
      `(wirf|schmeiß|${imperative('schalt', 'mach')}) ${IT} ${resuming('wieder (an|ein)')}`,
      `${imperative('reaktivier', 'entpausier')} ${IT} ${AGAIN} [<except>]`,
      `[mit|bei] ${IT} ${resuming('(fortsetzen|fortführen|weiterladen|weitermachen|weiterlaufen lassen|reaktivieren|entpausieren|wieder (starten|aufnehmen|anwerfen|laufen lassen))')}`,
      `{torrents} (kann|können|soll|sollen|darf|dürfen) ${SOFT} ${resuming('(weiterlaufen|weiterladen|weitermachen|wieder (laufen|laden)|fortgesetzt werden)')}`,
      `{torrents} (kannst du|können sie) ${SOFT} ${resuming('(fortsetzen|wieder starten)')}`,
    ),
    describedLast(`${imperative('setz')} ${ALL} ${AGAIN} fort`, `${ALL} ${AGAIN} fortsetzen`),
    // "Starte Dune" may ask for a download, or to play it.
    {
      ...everyday(`${imperative('start')} ${IT} [<except>]`, `${IT} ${EXCEPT} starten`),
      slots: { needsDescription: true },
    },
  ],
  delete: [
    say(`${imperative('lösch')} ${IT} ${DELETE_MORE}`),
    everyday(
      `<remove> ${IT} ${DELETE_MORE}`,
      `(wirf|werfen sie|hau|${imperative('schmeiß', 'räum', 'mach')}) ${IT} ${deleting('(weg|raus)')}`,
      `(nimm|nehmen sie) ${IT} <fromList> [raus] [{files}]`,
      `${IT} ${deleting('(löschen|entfernen|entsorgen|wegwerfen|wegschmeißen|rauswerfen|rausschmeißen|wegräumen)')}`,
      `{torrents} (kann|können|soll|sollen) ${SOFT} [alle] ${deleting('(weg|raus|(gelöscht|entfernt) werden)')}`,
      `{torrents} (kannst du|können sie) ${SOFT} ${deleting('(löschen|entfernen)')}`,
      `weg mit {torrents} ${DELETE_MORE}`,
      `{torrents} [(hab|habe|haben) (ich|wir) [schon] (gesehen|geschaut)|(brauch[e] ich|brauchen wir) nicht mehr] ${SOFT} (${imperative('lösch')}|<remove>) <them> ${SOFT} ${DELETE_MORE}`,
    ),
    describedLast(`(wirf|schmeiß) ${ALL} (weg|raus)`, `${ALL} (löschen|entfernen)`),
  ],
  turtle: [
    meaning(
      { turtle: true },
      among(
        'turtleWords',
        '<turtle>',
        `an|ein|(an|ein)(schalten|machen|stellen)|${imperative('aktivier', 'start', 'nutz')}|aktivieren|starten`,
        '[<for>]',
      ),
      `(${imperative('schalt', 'stell', 'geh')}|wechsle|wechsel|ab) ${SOFT} ${FOR} (in|auf) <turtle> [um] [<for>]`,
      `${FOR} (in|auf) <turtle> (schalten|umschalten|wechseln|gehen) [<for>]`,
      '<turtle> <for>|<for> <turtle>',
    ),
    meaning(
      { turtle: false },
      among(
        'turtleWords',
        '<turtle>',
        `aus|ab|(aus|ab)(schalten|machen|stellen)|${imperative('deaktivier', 'beend', 'stopp', 'verlass')}|deaktivieren|beenden|stoppen|verlassen|schluss mit|raus aus`,
        '[<for>]',
      ),
      `<turtle> kann ${SOFT} [wieder] (aus|weg)`,
    ),
  ],
  limit: [
    say(limitOf(DOWN), limitOf(UP), limitOf(DOWN, UP), limitOf(`(${BOTH}) <limitWords>* {rate:both}`)),
    say(limitOf('<limit>', '{rate:down}'), limitOf('geschwindigkeit|tempo', 'auf [höchstens|maximal] {rate:down}')),
    say(
      `${imperative('lad')} <limitWords>* {rate:down} (herunter|runter) [<for>]`,
      `${imperative('lad')} <limitWords>* {rate:up} hoch [<for>]`,
    ),
    meaning({ down: '0' }, ...liftOf(limitFor('download', '<down>'), '<down>')),
    meaning({ up: '0' }, ...liftOf(limitFor('upload', '<up>'), '<up>')),
    meaning({ both: '0' }, ...liftOf(`<caps> [<liftWords>* (${BOTH})]`, `[${BOTH}]`)),
  ],
  checkFeeds: [
    say(
      among(
        'checkWords',
        `${imperative('prüf', 'überprüf', 'check', 'aktualisier', 'ruf', 'frag', 'lad', 'schau', 'guck', 'durchsuch')}|sieh|lies
          |prüfen|überprüfen|checken|aktualisieren|abrufen|abfragen|laden|einlesen|nachsehen|nachschauen|durchsuchen`,
        '<feeds>',
      ),
      `${imperative('such', 'schau', 'guck')} ${SOFT} nach neuen (folgen|releases)`,
    ),
  ],
  keep: [
    say(
      `${imperative('behalt', 'schütz')} ${SOFT} (ihn|diesen [download|torrent|film]|den [hier|da]|das hier) ${SOFT} [<forGood>]`,
      `(den [hier|da]|diesen [download|torrent|film]) [(will|möchte) ich] ${SOFT} [<forGood>] (behalten|schützen|aufheben)`,
      `${imperative('schütz')} ${IT} vor <cleanUp>`,
    ),
    everyday(
      `${imperative('behalt', 'schütz')} ${IT} [<forGood>]`,
      `${imperative('heb', 'bewahr')} ${IT} [<forGood>] auf`,
      `${IT} [(will|möchte) ich ${SOFT}] [<forGood>] (behalten|schützen|aufheben|aufbewahren)`,
      `${imperative('markier')} ${IT} (als (geschützt|favorit)|zum behalten)`,
      `(nimm|nehmen sie) ${IT} vom aufräumen aus`,
      '{torrents} (soll|muss) [<forGood>] (bleiben|erhalten bleiben)',
    ),
  ],
  undo: [
    say(
      `<sorry>* [${imperative('mach')}|machs] ${SOFT} [<lastAct>] ${SOFT} ${AGAIN} rückgängig [machen]`,
      `<sorry>* (nimm|nehmen sie) ${SOFT} <lastAct> ${SOFT} ${AGAIN} zurück`,
      `<sorry>* <lastAct> ${SOFT} ${AGAIN} (zurücknehmen|widerrufen)`,
      `<sorry>* (kommando zurück|${imperative('mach', 'stell')} ${SOFT} (es|das|alles) ${SOFT} wieder [so] [her] wie (vorher|es [vorher] war))`,
    ),
  ],
};

export const replyLeads = {
  ready: 'ich meine',
  pause: imperative('pausier'),
  delete: imperative('lösch'),
  keep: imperative('behalt'),
};

const agreeing = (verb: string): string =>
  `[ja|klar|gern[e]|genau] ${SOFT} (${verb}|(${imperative('mach')}|tu) [das|es] ${SOFT}|nur zu|los [gehts]|leg los|bestätigt|bestätigen)`;
const THEM = `${SOFT} [<them>|alle] ${SOFT}`;

export const agreements = {
  pause: agreeing(
    `${imperative('pausier', 'stopp')} ${THEM}|${imperative('halt')} ${THEM} an|[alle] (pausieren|anhalten)`,
  ),
  resume: agreeing(`${imperative('setz')} ${THEM} fort|${imperative('start')} ${THEM}|[alle] fortsetzen`),
  delete: agreeing(`${imperative('lösch', 'entfern')} ${THEM}|[alle] löschen|weg damit`),
  undo: agreeing(`${imperative('stell')} ${THEM} wieder her|wiederherstellen`),
};
