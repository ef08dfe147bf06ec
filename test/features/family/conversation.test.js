import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { closing } from '../../support/closing.js';
import { describeHousehold, OWNER } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { call, startScriptedModel } from '../../support/scripted-model.js';
import { AGENT, DAD, MUM, withFamily } from './home.js';

const TV = { listing: { category: 5040 } };
const filesNamed = (...names) => names.map((name) => ({ path: name.split('/'), size: 30_000 }));

function talking(home) {
  const text = async (who, said) => (await home.say(who, said)).payload;
  return {
    text,
    codes: async (who, ...texts) => {
      const codes = [];
      for (const said of texts) codes.push((await home.say(who, said)).result.code);
      return codes;
    },
    plans: async () => (await home.red.request('steward/plans')).json,
    /** The owner deletes a torrent with its files. Resolves with the prompt that they saw. */
    ownerDeletes: async (name) => {
      await home.say('1', `/delete ${name} with files`);
      const { prompt, payload } = await home.prompt((msg) => msg.payload.includes(name));
      await home.say('1', `/confirm ${prompt.code}`);
      return payload;
    },
  };
}

describeHousehold(
  "the family's conversation",
  (home) => {
    const family = withFamily(home);
    const { text, codes, plans, ownerDeletes } = talking(home);
    const pack = (title, ...files) => family.list(title, { ...TV, name: title, files: filesNamed(...files) });

    it('takes no question for an answer, stops what is cancelled, frees its quota, and takes it up again', async () => {
      await family.deploy({ quota: { maxTotal: '150 kB' } });
      const heat = family.list('Heat.1995.1080p', { stuck: true });
      family.list('Rocky.1976.1080p', { stuck: true });
      await text(DAD, 'get heat');
      for (const question of ['is it good?', 'is it good', 'who is in it', '好不好看'])
        expect(await text(DAD, question)).toBe('I only know its name. Do you mean Heat (1995)?');
      expect(home.writes()).toEqual([]);
      expect(await codes(DAD, 'yes', 'thanks', "don't cancel it")).toEqual(['started', 'welcome', 'not_yet']);
      expect(await text(DAD, 'cancel that')).toBe("All right, I've stopped getting Heat (1995).");
      expect((await home.client.find(heat)).state).toBe('paused');
      expect((await home.prompt()).payload).toMatch(/Delete 1 torrent.*Heat\.1995/s);
      expect(await codes(DAD, 'is heat ready', 'get rocky', 'yes')).toEqual(['was_cancelled', 'ask', 'started']);

      expect(await codes(DAD, 'get heat', 'yes')).toEqual(['ask', 'no_room']);
      expect(await codes(DAD, 'never mind', 'no', 'stop downloading rocky')).toEqual([
        'ask_cancel',
        'under_way',
        'cancelled',
      ]);
      heat.flow();
      expect(await codes(DAD, 'get heat', 'yes')).toEqual(['ask', 'started']);
      await family.hears(DAD, 'ready');
      expect(family.isIn(heat, family.library, 'Heat (1995)')).toBe(true);
      expect(JSON.stringify(await plans())).toMatch(/^(?!.*Heat).*Rocky/);
    });

    it('bins what is cancelled, and hands it to somebody else who waits for it', async () => {
      await family.deploy({ hub: { keepDeleted: '7d' } });
      const dune = family.list('沙丘.Dune.2021.1080p', { stuck: true });
      const red = family.list('满江红.2023.1080p', { stuck: true });
      await family.order(MUM, '我想看满江红');
      expect(await text(MUM, '算了，我要看沙丘')).toBe(
        '好的，《满江红》（2023）不下了，已经取消。您是想要《沙丘》（2021）吗？',
      );
      await home.client.waitFor(red, ({ labels }) => labels.includes('steward-bin'));
      await text(MUM, '对');
      await family.order(DAD, 'get dune');
      expect(await codes(MUM, '算了不要了')).toEqual(['cancelled']);
      for (const torrent of [dune, red]) torrent.flow();
      await family.hears(DAD, 'ready');
      expect((await family.order(MUM, '我想看满江红')).result.code).toBe('started');
      expect((await family.hears(MUM, 'ready')).payload).toContain('满江红');
      expect(await plans()).toEqual([]);
    });

    it('asks which season, takes a pack or else the episodes, and files them', async () => {
      await family.deploy({ ask: { dailyCap: 0 } });
      const first = pack('老友记.Friends.S01.1080p', 'Friends.S01E01.mkv', 'Friends.S01E02.mkv');
      family.list('Friends.S01E01.1080p', TV);
      pack('Friends.S02.1080p', 'a.rar', 'a.r00');
      const second = ['E01E02.1080p', 'E03.1080p'].map((part) => family.list(`Friends.S02${part}`, TV));
      for (const part of ['S02E02.720p', 'S03E01.1080p', 'S03E03.1080p']) family.list(`Friends.${part}`, TV);

      expect(await text(DAD, 'get friends')).toBe('Do you mean Friends (TV series)?');
      expect(await text(DAD, 'yes')).toBe(
        'Which season of Friends (TV series) would you like? I found seasons 1 to 3.',
      );
      expect(await text(DAD, 'nine')).toMatch(/couldn't find a good copy of Friends season 9.*Which season/);
      expect(await text(DAD, 'season one?')).toBe('Do you mean Friends season 1?');
      expect(await text(DAD, 'season two')).toMatch(/^All right, I'm getting Friends season 2\./);
      await family.hears(DAD, 'ready_series');
      for (const episode of second) expect(family.isIn(episode, family.series, 'Friends', 'Season 02')).toBe(true);

      expect(await text(MUM, '我想看老友记第一季')).toBe('您是想要《老友记》第1季吗？');
      await text(MUM, '对');
      await family.hears(MUM, 'ready_series');
      expect(family.isIn(first, family.series, 'Friends', 'Season 01')).toBe(true);

      expect(await codes(DAD, 'friends season 2', 'yes')).toEqual(['ask', 'have_series']);
      expect(await text(DAD, 'get the next season')).toBe('Do you mean Friends season 3?');
      await text(DAD, 'yes');
      await family.hears(DAD, 'ready_in_part');
      family.list('Friends.S03E02.1080p', TV);
      await family.order(DAD, 'season three');
      await family.hears(DAD, 'ready_series');
      expect(fs.readdirSync(path.join(family.series, 'Friends', 'Season 03'))).toHaveLength(3);
      expect(await home.client.list()).toHaveLength(6);
      expect(family.heardBy(DAD).filter(({ turn }) => !turn)).toHaveLength(3);
    });

    it('cancels every episode of a season with one plan, in a flow that has no series library', async () => {
      await family.deploy({ ask: { seriesLibrary: undefined } });
      for (const n of [1, 2, 3]) family.list(`狂飙.第0${n}集.1080p`, { ...TV, stuck: true });
      expect((await family.order(MUM, '我想看电视剧狂飙')).result.code).toBe('started');
      await until(async () => (await home.client.list()).length === 3);
      await until(() => home.audit().filter(({ tool }) => tool === 'torrent_add').length === 3);
      expect(await codes(MUM, '不要了')).toEqual(['cancelled']);
      const folder = path.join(family.root, 'Mum', 'Series');
      expect(await home.client.list()).toMatchObject(
        Array(3).fill({ state: 'paused', path: expect.stringContaining(folder) }),
      );
      expect(await plans()).toHaveLength(1);
    });

    it('tells both sides when the owner deletes a download or a library film', async () => {
      await family.deploy({ ask: { dailyCap: 0 } });
      family.list('Heat.1995.1080p', { stuck: true });
      family.list('Rocky.1976.1080p');
      await family.order(DAD, 'get rocky');
      await family.hears(DAD, 'ready');
      await family.order(DAD, 'get heat');
      expect(await ownerDeletes('Heat')).toContain('Dad asked for it');
      expect((await family.hears(DAD, 'removed')).payload).toMatch(/^Heat \(1995\) was deleted before it finished/);
      expect(await codes(DAD, 'is it ready', 'is rocky ready')).toEqual(['removed', 'ready']);
      expect(await ownerDeletes('Rocky')).toMatch(
        /in the family library: it will be gone from the TV, and Dad is told/,
      );
      await family.hears(DAD, 'cleared');
      expect(await codes(DAD, 'is Rocky ready?', 'get rocky', 'yes')).toEqual(['cleared', 'ask', 'started']);
    });

    it('judges the files of a release before it is added, in a rehearsal too', async () => {
      await family.deploy();
      const listed = (title, seeders, ...files) =>
        family.list(title, { name: title, files: filesNamed(...files), listing: { seeders } });
      listed('Heat.1995.1080p-A', 900, 'Heat.mkv', 'Codec/Setup.exe');
      listed('Heat.1995.1080p-B', 500, 'heat.rar', 'heat.r00');
      const good = listed('Heat.EXTENDED.1995.1920x1080', 50, 'Heat.mkv', 'Heat.nfo');
      listed('Rocky.1976.1080p', 500, 'rocky.rar', 'rocky.r00');
      await family.rehearse('Dad', 'get heat');
      expect((await family.rehearse('Dad', 'yes')).toOwner).toEqual([expect.stringMatching(/1080p-A holds a program/)]);
      await family.rehearse('Dad', 'get rocky');
      const { reply } = await family.rehearse('Dad', 'yes');
      expect(await family.order(DAD, 'get rocky')).toMatchObject({ payload: reply, result: { code: 'no_good_copy' } });

      await family.order(DAD, 'get heat');
      await family.ownerHears(/1080p-A holds a program/);
      await family.hears(DAD, 'ready');
      expect(family.isIn(good, family.library, 'Heat (1995)')).toBe(true);
      expect(home.audit().filter(({ tool }) => tool === 'torrent_add')).toHaveLength(1);
    });

    it('keeps one plan for an agent, and takes "yes please" for it', async () => {
      const model = await closing(startScriptedModel());
      await family.deploy({ nodes: [model.node, AGENT], freeTextTo: 'agent' });
      const [, heat] = ['Rocky.1976.1080p', 'Heat.1995.1080p'].map((title) => family.list(title, { stuck: true }));
      const adding = (query) => [
        call('release_search', { query }),
        ({ result }) => call('torrent_add', { release: result.data[0].id }),
      ];
      model.script(...['rocky', 'heat', 'heat'].flatMap(adding), 'Added.');
      const planIds = [];
      for (const said of ['get rocky', 'get heat', 'I said get heat'])
        planIds.push((await home.say(DAD, said)).result.planId);
      expect([new Set(planIds).size, planIds[1], (await plans()).length]).toEqual([2, planIds[2], 1]);
      await text(DAD, 'yes please');
      await family.hears(DAD, undefined);
      expect((await home.client.list()).map(({ id }) => id)).toEqual([heat.id]);
      expect(family.textFor(DAD)).not.toContain("I won't");
    });

    describe('in German', () => {
      const oma = { name: 'Oma', role: 'family', identities: [`chat:${MUM}`], language: 'de', quota: 'Mum' };
      const hub = { people: [OWNER, oma] };

      it('asks back, gets the German release, tells how it stands, and stops it', async () => {
        await family.deploy({ hub });
        family.list('Der.Koenig.der.Loewen.1994.1080p.BluRay.x264-A', { stuck: true });
        const german = family.list('Der.Koenig.der.Loewen.1994.German.DL.1080p.BluRay.x264-B', { stuck: true });
        expect(await text(MUM, 'Ich möchte gern den König der Löwen sehen')).toBe(
          'Meinst du Der Koenig der Loewen (1994)?',
        );
        expect(await text(MUM, 'ist der gut')).toMatch(/^Ich kenne nur den Namen\. Meinst du/);
        expect(await text(MUM, 'Ja, bitte')).toMatch(/^Alles klar, ich hole Der Koenig der Loewen/);
        expect((await home.client.list()).map(({ id }) => id)).toEqual([german.id]);
        expect(await codes(MUM, 'Ist es fertig?', 'bitte nicht abbrechen', 'abbrechen', 'danke')).toEqual([
          'not_yet',
          'not_yet',
          'cancelled',
          'welcome',
        ]);
      });

      it('asks which season', async () => {
        await family.deploy({ hub });
        for (const n of [1, 2]) family.list(`Dark.S0${n}.German.1080p`, { ...TV, stuck: true });
        expect(await codes(MUM, 'Lad mir mal die Serie Dark runter', 'ja')).toEqual(['ask', 'ask_season']);
        expect(await text(MUM, 'Staffel zwei')).toMatch(/^Alles klar, ich hole Dark Staffel 2\./);
      });

      it('takes "ja bitte" for the plan of an agent, and no question', async () => {
        const model = await closing(startScriptedModel());
        await family.deploy({ hub, nodes: [model.node, AGENT], freeTextTo: 'agent' });
        const heat = family.list('Heat.1995.1080p', { stuck: true });
        const add = ({ result }) => call('torrent_add', { release: result.data[0].id });
        model.script(call('release_search', { query: 'heat' }), add, 'Sag ja oder nein.', 'Hinzugefügt.');
        await text(MUM, 'hol mir Heat');
        await text(MUM, 'ja?');
        expect([(await plans()).length, await home.client.list()]).toEqual([1, []]);
        await text(MUM, 'ja bitte');
        await until(async () => (await home.client.list()).some(({ id }) => id === heat.id));
        expect(await plans()).toEqual([]);
      });
    });

    it('answers in a rehearsal as it does in the chat', async () => {
      await family.deploy();
      family.list('Heat.1995.1080p', { stuck: true });
      for (const n of [1, 2]) family.list(`Friends.S0${n}.1080p`, { ...TV, stuck: true });
      const talk =
        `is it ready | /help | pause everything | get heat | is it good? | yes | is heat ready | get heat | yes |
        cancel that | is it ready | get friends | yes | two | stop friends | how much space is left`.split(/\s*\|\s*/);
      const [rehearsed, real] = [[], []];
      for (const said of talk) rehearsed.push((await family.rehearse('Dad', said)).reply);
      expect([home.writes(), home.audit()]).toEqual([[], []]);
      for (const said of talk) real.push(await text(DAD, said));
      expect(rehearsed).toEqual(real);
      expect(real.filter((reply) => reply.includes("I've stopped"))).toHaveLength(2);
    });
  },
  ['qbittorrent'],
);

describeHousehold(
  'a library that the client cannot write to',
  (home) => {
    const family = withFamily(home);

    it('is explained to the owner, and the family member hears of the delay', async () => {
      // Permissions would not stop a daemon that runs as root.
      const link = path.join(home.daemon.dataDir, 'unplugged');
      fs.symlinkSync(path.join(home.daemon.dataDir, 'no', 'disk'), link);
      await family.deploy({ ask: { filmLibrary: path.join(link, 'films') } });
      family.list('Heat.1995.1080p');
      await family.order(DAD, 'get heat');
      const told = await family.ownerHears(/Dad asked for Heat/);
      expect(told.payload).toContain('nas did not accept the folder that filmLibrary names');
      await family.hears(DAD, 'delayed');
    });
  },
  ['qbittorrent', 'transmission', 'deluge'],
);
