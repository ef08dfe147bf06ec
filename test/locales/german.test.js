// German shares its script with English, so besides what it understands, these check what it must leave alone.
import { describe, expect, it, onTestFinished } from 'vitest';
import { familyYesOrNo, readFamilyReply, yesOrNo } from '../../nodes/core/dialogue/replies.ts';
import { readPositions, splitAtExcept } from '../../nodes/core/plans/leaving-out.ts';
import { rankReleases } from '../../nodes/features/family/choosing.ts';
import { readRequestTalk, readSeasonAnswer, readSeriesWords } from '../../nodes/features/family/wording.ts';
import { HOUR, parseDuration } from '../../nodes/lib/units.ts';
import { findLanguage, LANGUAGE_PACKS } from '../../nodes/locales/languages.ts';
import { findTitles } from '../../nodes/media/hearing/finding.ts';
import { readSentence } from '../../nodes/media/hearing/sentence.ts';
import { matchName } from '../../nodes/media/spoken/match.ts';
import { loadTitleMatcher } from '../../nodes/media/title-matcher.ts';
import { matches } from '../../scripts/rig/torznab.ts';
import { readSet } from '../doors/voice/scoring.js';
import { ALL_FILMS, CLOCK, linesOf } from '../media/requests/measure.js';
import { simulate } from '../support/simulation.js';

const [english, german] = await Promise.all([loadTitleMatcher('en'), loadTitleMatcher('de')]);
const list = (text) => text.split(/\s*[|\n]\s*/);

const LISTINGS =
  list(`Die.Hard.1988 | Hard.2019 | War.2007 | The.Den.2013 | Good.Will.Hunting.1997 | The.Gift.2015 | Elf.2003
  Man.on.Fire.2004 | Der.Koenig.der.Loewen.1994 | Das.Boot.1981 | Sieben.1995 | Die.fabelhafte.Welt.der.Amelie.2001
  Dune.1984 | Dune.2021 | Toy.Story.1995 | Toy.Story.3.2010 | Lola.rennt.1998 | Das.Leben.der.Anderen.2006
  Fack.ju.Göhte.2013 | Im.Westen.nichts.Neues.2022 | Die.drei.Musketiere.2011`).map((name) => ({
    title: `${name}.1080p.BluRay.x264-GRP`,
  }));

async function offered(titleMatcher, text) {
  const search = async (query) => (query === '' ? [] : LISTINGS.filter((listing) => matches(listing, query)));
  const { likely } = await findTitles(titleMatcher, readSentence(titleMatcher, text), { search }, CLOCK);
  return likely.map(({ names, year }) => `${names[0]} ${year}`).join();
}

async function homeOf(language, ...names) {
  const sim = await simulate({
    settings: { people: [{ name: 'Owner', role: 'owner', identities: ['chat:1'], language }] },
  });
  onTestFinished(() => sim.close());
  for (const name of names) sim.client.put({ name, state: 'downloading' });
  await sim.call('torrent_list', {});
  return { sim, say: async (text) => (await sim.say('1', text))?.summary };
}

it('is named by its tags and names', () => {
  expect(['de', 'de-CH', 'de_AT', 'Deutsch', 'German'].map(findLanguage)).toEqual(Array(5).fill('de'));
  expect(findLanguage('default')).toBeUndefined();
});

describe('an approval', () => {
  it.each([
    [true, 'ja | Ja, bitte. | ja bitte | Ja gerne! | bestätigen | ok danke'],
    [false, 'nein | Nein danke | abbrechen | lieber nicht | bitte nicht'],
    [undefined, 'ja? | ja, aber später | ja nicht | ja bitte nicht | na ja | jein | bitte | ja oder nein | soll ich'],
  ])('reads as %s: %s', (verdict, texts) => {
    for (const text of list(texts)) expect(yesOrNo(text), text).toBe(verdict);
  });

  it('leaves out numbers after "außer"', () => {
    const { code, except } = splitAtExcept('BCDF-2345 außer 1, 3 bis 4 und 6');
    expect([code.trim(), readPositions(except, 8)]).toEqual(['BCDF-2345', [0, 2, 3, 5]]);
    expect(() => readPositions('1 oder 2', 8)).toThrow('Nothing was done');
  });

  it('of an order with a description takes "ja bitte", and neither a question nor a no', async () => {
    const { say } = await homeOf('de', 'Heat.1995.1080p');
    for (const [reply, answer] of [
      ['ja?', undefined],
      ['nein, lieber nicht', 'Alles klar, ich habe nichts getan.'],
      ['ja bitte', 'Ich habe Heat pausiert.'],
    ]) {
      expect(await say('Pausiere alles, was gerade lädt')).toBe(
        'Ich habe einen gefunden: Heat. Soll ich ihn pausieren?',
      );
      expect(await say(reply)).toBe(answer);
    }
  });
});

describe('an owner', () => {
  it.each(['den zweiten', 'Der zweite, bitte', 'Nummer zwei', 'den von 1984'])('chooses with "%s"', async (reply) => {
    const { sim, say } = await homeOf('de', 'Dune.1984.720p');
    await sim.clock.advance(HOUR);
    sim.client.put({ name: 'Dune.2021.1080p', state: 'downloading' });
    expect(await say('Halt Dune an')).toBe(
      'Ich habe 2 gefunden: erstens Dune von 2021; zweitens Dune von 1984. Welchen meinst du?',
    );
    await say(reply);
    expect((await sim.call('torrent_list', { where: { state: ['paused'] } })).data).toMatchObject([
      { name: 'Dune.1984.720p' },
    ]);
  });

  it.each(['en', 'de'])('who is listed with %s may speak German, with umlauts in either spelling', async (language) => {
    const { say } = await homeOf(language, 'Der.Koenig.der.Loewen.1994.1080p', 'Die.Hard.1988.1080p');
    expect(await say('Pausiere König der Löwen für anderthalb Stunden')).toBe(
      'Ich habe Der Koenig der Loewen für 90 Minuten pausiert.',
    );
    expect(await say('Die Hard bitte anhalten')).toBe('Ich habe Die Hard pausiert.');
    expect(await say('resume Die Hard')).toBe('Resumed Die Hard.');
  });

  it('may type a duration in German', () => {
    expect(['2 Stunden', '1,5 Std', '1 Tag'].map((text) => parseDuration(text, 'for') / HOUR)).toEqual([2, 1.5, 24]);
  });
});

describe('a family member', () => {
  it.each(
    Object.entries({
      'Ich möchte den König der Löwen sehen': 'Der Koenig der Loewen 1994',
      'lad mir bitte mal das boot runter': 'Das Boot 1981',
      'Kannst du mir Lola rennt besorgen?': 'Lola rennt 1998',
      'Wir würden heute Abend gern Das Leben der Anderen schauen': 'Das Leben der Anderen 2006',
      'Hast du Fack ju Goehte?': 'Fack ju Göhte 2013',
      'Ich will Im Westen nichts Neues gucken': 'Im Westen nichts Neues 2022',
      'Die fabelhafte Welt der Amélie': 'Die fabelhafte Welt der Amelie 2001',
      'Ich hätte gern Die 3 Musketiere': 'Die drei Musketiere 2011',
      'Ich möchte Toy Story drei sehen': 'Toy Story 3 2010',
      'Hol mir den dritten Teil von Toy Story': 'Toy Story 3 2010',
      'Ich möchte den alten Dune sehen': 'Dune 1984',
      'Such mal die neue Version von Dune': 'Dune 2021',
      'Ich möchte Sieben sehen': 'Sieben 1995',
      'Ich möchte Elf sehen': 'Elf 2003',
      'Ich will Good Will Hunting sehen': 'Good Will Hunting 1997',
      'Ich möchte Man on Fire sehen': 'Man on Fire 2004',
      'Ich möchte War sehen': 'War 2007',
      'download Lola rennt': 'Lola rennt 1998',
      'Ich möchte Dune nicht sehen': '',
      'Lösch bitte Das Boot': '',
      'Gestern haben wir Lola rennt gesehen': '',
      'Guten Morgen, Schatz': '',
    }),
  )('who says "%s" is offered "%s"', async (text, title) => {
    expect(await offered(german, text)).toBe(title);
  });

  it.each([
    [{ kind: 'yes' }, 'ja | Ja, bitte | ja genau den | Äh, ja, gerne | klar, warum nicht | hol ihn | ja danke'],
    [
      { kind: 'no' },
      'nein | nee, lieber nicht | nein danke | keinen davon | das ist der falsche | nicht den zweiten | ja nicht | bitte nicht',
    ],
    [{ kind: 'number', value: 2 }, 'der zweite | den zweiten bitte | Nummer zwei | zwei | nein, den zweiten'],
    [{ kind: 'newest' }, 'den neuen | die neue Version'],
    [{ kind: 'year', value: 1984 }, 'den von 1984'],
    [{ kind: 'thanks' }, 'danke | vielen Dank'],
    [
      undefined,
      'ja? | ist der gut | ja ist das der neue | ist das richtig | war der gut | der ist gut oder | ja, aber morgen | Das Boot',
    ],
  ])('replies %j with: %s', (reply, texts) => {
    for (const text of list(texts)) expect(readFamilyReply(german, text), text).toEqual(reply);
  });

  it.each([
    [
      'cancel',
      '',
      'abbrechen | Bitte abbrechen | Brich das ab | brich den bitte wieder ab | Ich will den doch nicht | vergiss es | Kannst du das abbrechen?',
    ],
    ['cancel', 'dune', 'Dune abbrechen | Brich Dune ab | Ich möchte Dune doch nicht mehr sehen | Lösch Dune'],
    [
      'progress',
      '',
      'Ist es fertig? | ist der Film schon da | Wie lange dauert es noch | Wo bleibt mein Film | nicht abbrechen | Brich das nicht ab | Lösch das nicht',
    ],
    [
      'progress',
      'dune',
      'Ist Dune schon fertig | Wann kann ich Dune sehen | Wo bleibt Dune denn | Dune bitte nicht löschen',
    ],
  ])('speaks to %s "%s" with: %s', (about, name, texts) => {
    for (const text of list(texts)) expect(readRequestTalk(german, text), text).toMatchObject({ about, name });
  });

  it.each([
    'Ich möchte Dune sehen',
    'Ich will Im Westen nichts Neues sehen',
    'Ab durch die Hecke',
    'Hast du Das Boot da',
    'Lass mal Dune gucken',
    'Ich will Dune nicht verpassen',
  ])('neither cancels nor asks after anything with "%s"', (text) =>
    expect(readRequestTalk(german, text)).toBeUndefined(),
  );

  it('names a season', () => {
    expect(readSeriesWords(german, 'Dark Staffel zwei')).toMatchObject({ season: 2, name: 'dark' });
    expect(readSeriesWords(german, 'die dritte Staffel von Dark')).toMatchObject({ season: 3, name: 'dark' });
    expect(readSeriesWords(german, 'Ich möchte bitte die nächste Staffel')).toMatchObject({ season: 'next', name: '' });
    expect(
      list('die zweite | zwölf | die fünfte bitte | die zwei | alle').map((text) => readSeasonAnswer(german, text)),
    ).toEqual([2, 12, 5, 2, 'all']);
  });

  it('gets a German release, which an English speaker gets last, and no sound from a cinema', () => {
    const tags = ['1080p.WEB-DL', 'German.DL.1080p.BluRay', 'FRENCH.1080p.BluRay', 'German.AC3LD.1080p.WEB'];
    const releases = tags.map((tag, n) => ({ title: `Dune.2021.${tag}.x264-GRP`, seeders: 10 + n, tag }));
    const ranked = (language) =>
      rankReleases(releases, { quality: '1080p', language }, CLOCK.now()).map(({ tag }) => tag);
    expect(ranked('de')).toEqual([tags[1], tags[0], tags[2]]);
    expect(ranked('en')).toEqual([tags[0], tags[2], tags[1]]);
  });
});

describe('English and Chinese', () => {
  const TITLES =
    list(`Die Hard | War | The Den | Good Will Hunting | The Gift | Elf | Man on Fire | Top Hat | Was | Also | Bald
    So I Married an Axe Murderer | In Time | Die Another Day | Den of Thieves | War of the Worlds | Will | Ja Rule | The Last Man`);

  it('are read with no German word', () => {
    expect(english.vocabulary.lexicons).toEqual([LANGUAGE_PACKS.en.lexicon, LANGUAGE_PACKS.zh.lexicon]);
    expect(english.termsOf('Elf für Löwen')).toEqual(['elf', 'fur', 'lowen']);
    expect(readSentence(english, 'die war man hat bald gift').senses).toEqual(Array(6).fill('content'));
  });

  it.each(
    Object.entries({
      'Die Hard': 'Die Hard 1988',
      'get Hard': 'Hard 2019',
      War: 'War 2007',
      'the den please': 'The Den 2013',
    }),
  )('still ask with "%s" for %s', async (text, title) => expect(await offered(english, text)).toBe(title));

  it('keep the German articles in a title', async () => {
    const torrents = [{ name: 'Die.Hard.1988' }, { name: 'Hard.2019' }];
    expect(await matchName('die hard', torrents)).toMatchObject([{ torrent: torrents[0], fit: 'whole' }]);
  });

  it('have no German reply but a whole yes or no', async () => {
    for (const text of list('die | den | gut | los | die 2 | ne | mach'))
      expect(readFamilyReply(english, text), text).toBeUndefined();
    expect([await familyYesOrNo('prima', 'en'), await familyYesOrNo('prima', 'de')]).toEqual([undefined, true]);
  });

  it('match none of the German hints, which are tried on every language', () => {
    const frames = list('# | cancel # | is # ready | # please | yes # | I will get # | # season 2 | what was #');
    const texts = [
      ...TITLES.flatMap((title) => frames.map((frame) => frame.replace('#', title))),
      ...ALL_FILMS.flatMap(({ en, zh }) => [en, zh]),
      ...['tuning', 'held-out'].flatMap((set) => [
        ...readSet(set).map(({ said }) => said),
        ...[set, `spoken-${set}`].flatMap(linesOf).flat(),
      ]),
    ].map((text) => english.termsOf(text).join(' '));
    const { aroundName: _onlyInGerman, ...hints } = LANGUAGE_PACKS.de.replies.hints;
    const found = Object.entries(hints).flatMap(([name, hint]) =>
      texts.filter((text) => hint.test(text)).map((text) => `${name}: ${text}`),
    );
    expect(found).toEqual([]);
  });
});
