// `npm run docs` makes Home Assistant's examples in this language from these.

const PLEASE = '[bitte]';
const SOFT = '[bitte|mal|doch mal|bitte mal]';
const DOWNLOAD = '(den download [von] {name}|den {name} download)';
const ALL = '(alle|die|meine) downloads';
const TURTLE = '(schildkrötenmodus|schildkröten-modus)';
const ANSWERS = ['(ja|nein) [bitte|danke]', '(der|den|die) (erste|zweite|dritte|letzte)[n]'];

export const voice = {
  name: 'Torrent Steward Sprachsteuerung',
  description:
    'Sendet deutsche Sätze über Downloads an den mqtt-bridge-Node und spricht dessen Antwort. Was auf „Steward“ folgt, wird unverändert gesendet.',
  offline: 'Ich erreiche den Download-Steward nicht, daher ist nichts passiert.',
  late: 'Der Download-Steward hat nicht rechtzeitig geantwortet. Ich weiß daher nicht, ob das geklappt hat.',
  sentences: [
    '[hey] steward {anything}',
    '[{before}] (torrent|torrents|(meine|unsere|einer) ratio) [{after}]',
    'was (lädt gerade|wird [gerade] (heruntergeladen|runtergeladen))',
    'was machen (die|meine) downloads',
    'ist {name} [schon] [fertig] (heruntergeladen|runtergeladen)',
    'ist der download von {name} [schon] fertig',
    '(hängt ein download|welche downloads (hängen|laufen|sind pausiert))',
    'wie [hoch] ist die (downloadgeschwindigkeit|uploadgeschwindigkeit)',
    'wie lange (braucht der download von {name}|brauchen die downloads|dauern die downloads) noch',
    'was wurde (heute|gestern|diese woche) heruntergeladen',
    'wie viele downloads (habe ich|gibt es|laufen|seeden)',
    'warum hängt der download von {name}',
    'warum hat der feed {item} übersprungen',
    'wie viel speicherplatz ist noch frei',
    'wann ist die festplatte voll',
    '(was wartet auf [meine] freigabe|gibt es offene freigaben)',
    `ist der ${TURTLE} (an|aus)`,
    `${PLEASE} (pausiere|pausier|stoppe) ${SOFT} (${DOWNLOAD}|${ALL}) [für {time}]`,
    `${PLEASE} (halte|halt) ${SOFT} (${DOWNLOAD}|${ALL}) an`,
    `${PLEASE} (setze|setz) ${SOFT} (${DOWNLOAD}|${ALL}) [wieder] fort`,
    `${PLEASE} (lösche|lösch|entferne|behalte) ${SOFT} ${DOWNLOAD}`,
    `${PLEASE} (lösche|lösch|entferne) ${SOFT} {name} (samt|mit den|ohne [die]) dateien`,
    `${PLEASE} (pausiere|lösche) ${SOFT} (die|alle) (hängenden|fertigen|fehlerhaften) downloads`,
    `[kannst du] (${DOWNLOAD}|${ALL}) ${PLEASE} (pausieren|anhalten|fortsetzen)`,
    `[(schalte|schalt|mach) ${SOFT} den] ${TURTLE} [für {time}] (an|ein|aus)`,
    `${PLEASE} (begrenze|drossle) den (download|upload) auf {rate}`,
    `${PLEASE} (hebe|heb) das (downloadlimit|uploadlimit) auf`,
    `${PLEASE} (prüfe|aktualisiere) (die|meine) feeds`,
    ...ANSWERS,
    '(beide|keinen davon|mach das rückgängig)',
  ],
};

export const familySentences = [
  '[hey] steward {anything}',
  `${PLEASE} (lade|lad) {title} (herunter|runter)`,
  'ich (möchte|will) {title} (sehen|schauen|gucken)',
  'ist {title} [schon] [fertig] (heruntergeladen|runtergeladen)',
  'ist (der film|die serie) [{title}] [schon] (fertig|da)',
  '(brich den download ab|[den] download abbrechen)',
  ...ANSWERS,
  '(der|den) (neue|alte)[n]',
  'staffel {season}',
  '[die] (erste|zweite|dritte|vierte|fünfte|sechste|nächste|letzte|neueste) staffel',
  '(alle staffeln|von anfang an)',
];
