// These are tried on English text too. So "die", "den", "war", "hat" and "will" count only beside a German word.
import type { RequestWords } from '../reply-words.ts';
import { ORDINALS } from './numbers.ts';
import { pattern, words } from './spelling.ts';

const ORDINAL = `(${ORDINALS.join('|')})e[nrs]?`;
const ANY_ORDINAL = `(?:${ORDINALS.join('|')})e[nrs]?`;
const THE = '(?:(?:die|der) )?';
const OF = '(?: von| der serie)?';
const IT = '(?:es|er|sie|das|der|die|den)';
const SOFT = '(?:denn|schon|jetzt|endlich|eigentlich|bald|immer|noch|nicht|bitte|mal|doch|wieder|lieber)';
const DONE =
  '(?:fertig(?: geladen| heruntergeladen)?|da|angekommen|(?:herunter|runter)?geladen|unterwegs|so ?weit|bereit|auf dem fernseher)';
const ASKS = '(?:(?:warum|wieso|wann) )?(?:ist|sind)';
const STOP = 'abbrechen|abbruch|stoppen|löschen|entfernen|stornieren';
/** "Lass mal Dune gucken" and "ich will Dune nicht verpassen" take nothing back, so these end the sentence. */
const LEAVE_IT = 'lass (?:es|das|mal)(?: lieber| bitte)?(?: sein| bleiben)?$';
const NOT_WANTED = 'nicht(?: mehr)?(?: (?:sehen|haben|schauen|gucken|laden))?(?: danke)?$';

export const requestWords: RequestWords = {
  aboutOffer: pattern(
    String.raw`\b(?:ist|war|hat|taugt|lohnt|dauert) (?:sich )?(?:es|er|das|der|die (?:gut|serie|denn))\b`,
    String.raw`^(?:worum geht|wovon handelt|wer spielt|von wann|von wem|wie lang)`,
  ),
  progress: pattern(
    String.raw`^${ASKS}(?: ${IT}(?=(?: ${SOFT})* ${DONE}$))?\b(?=.* ${DONE}$)`,
    String.raw`\b(?:${SOFT} )*${DONE}$(?<=^${ASKS} .*|^(?:schon|noch nicht) .*|^fertig)`,
    String.raw`^(?:wo bleibt|wo bleiben|wo ist|wann kommt|was ist mit|was ist aus|was macht|wie weit ist|wie stehts mit|wie steht es mit|gibt es (?:was|etwas) neues(?: zu| von)?)\b`,
    String.raw`^wie lange? (?:dauert|braucht|noch)\b|^wann kann ich\b|^kann ich\b(?=.* schon (?:sehen|schauen|gucken)$)`,
    String.raw`\b(?:schon )?(?:sehen|schauen|gucken)$(?<=^wann kann ich .*|^kann ich .*schon \w+)|\bgeworden$(?<=^was ist aus .*)`,
    String.raw`\b(?:noch|denn)$(?<=^(?:wie lange?|wo bleibt) .*)`,
  ),
  cancel: words(
    `(?:${SOFT} )*(?:${STOP})|(?:brich|brech|breche|brechen sie)(?: ${IT}(?=(?: ${SOFT})* ab$))?(?=.* ab\\b)`,
    `(?:${SOFT} )*ab(?<=\\b(?:brich|brech|breche|brechen) .*)`,
    `(?:stopp|stoppe|lösch|lösche|entferne|storniere|vergiss)(?: ${IT}(?=(?: ${SOFT})*$))?|${LEAVE_IT}`,
    `(?:ich (?:will|möchte|brauche?)|(?:den |die )?(?:will|möchte|brauche?) ich)(?: ${IT}(?=(?: ${SOFT})* nicht))?(?=.* ${NOT_WANTED})`,
    `(?:doch|lieber) ${NOT_WANTED}|nicht mehr nötig`,
    `${NOT_WANTED}(?<=\\b(?:will|möchte|brauche?) .*)|nicht (?:herunter|runter)?laden`,
    'anders überlegt|(?:aus |war ein )?versehen|hat sich erledigt|falsche[nr]?(?= (?:film|serie|staffel))',
  ),
  keep: words(
    `(?:(?:brich|breche?) (?:${IT} )?)?(?:bitte )?(?:nicht|nichts|auf keinen fall)(?: ${SOFT})* (?:${STOP}|ab|vergessen)`,
    '(?:stopp|stoppe|lösch|lösche|entferne|storniere|vergiss)(?=.* nichts?\\b)',
  ),
  giveUp: words(
    'abbrechen$|abbruch|(?:vergiss|lass|stopp|stoppe) (?:es|das)(?: sein)?|brich (?:es |das )?ab|lass mal|anders überlegt|hat sich erledigt',
  ),
  polite: words('(?:kannst|könntest|würdest) du|(?:können|könnten|würden) (?:sie|wir)'),
  everything: words('alles|alle'),
  unnamed: words(
    '(?:die|den|dem)(?= (?:serie|filme?|download|bitte|doch|von|vorhin|eben)\\b)|es|das|der|ihn|sie|diese[nrs]?|mein(?:e[nr]?)?|alles|alle|letzten?',
    'ich|mir|du|wir|habe?|ist|möchte|hätte|gerne?|serie|filme|wunsch|von|vorhin|eben|gerade|jetzt|schon|noch|denn|doch|nicht|mehr',
    'bitte|danke|entschuldigung|ach|nein|nee|^ja(?= *$| +bitte)|warte|äh|ähm|dann|einfach|wieder|lieber|eigentlich|endlich|und|mal|davon',
    'kannst|könntest|würdest|können|könnten|würden|sehen|schauen|gucken|laden|lade|hol|hole|nimm|nehme|nummer|für|mich|mit',
    '(?<=\\bich )will|will(?= ich\\b)|(?<=\\b(?:bitte|nimm|gerne?|ja|möchte|nehme|dann) +)(?:die|den)',
  ),
  season: pattern(
    String.raw`\b${THE}staffel (?:nummer )?(\d{1,2})\b${OF}`,
    String.raw`\b${THE}(?:${ORDINAL}|(\d{1,2})) staffel\b${OF}`,
  ),
  firstSeason: words('von (?:anfang an|vorne?)|vom anfang'),
  nextSeason: words(`${THE}nächsten? staffel${OF}`),
  lastSeason: words(`${THE}(?:letzte|neue?ste|neue|aktuelle)n? staffel${OF}`),
  allSeasons: words('alle staffeln|jede staffel|die (?:ganze|komplette) serie|^alles?|^beide'),
  series: words('(?:die|der|eine) (?:fernseh|tv )?serie|fernsehserie'),
  episode: words(String.raw`folge \d+|${THE}(?:${ANY_ORDINAL}|neue?ste|letzte|nächste|neue) folge|(?:alle|die) folgen`),
  seasonAnswer: pattern(String.raw`\b${THE}${ORDINAL}\b|^die (\d{1,2})(?= bitte$|$)`),
};
