import { expect, it } from 'vitest';
import { describeHousehold } from '../../support/household.js';
import { DAD, MUM, withFamily } from './home.js';

describeHousehold(
  'family members who swap names',
  (home) => {
    const family = withFamily(home);

    it('keep their own open question and their own download', async () => {
      await family.deploy({ ask: { filmLibrary: '' } });
      const film = family.list('流浪地球.The.Wandering.Earth.2019.1080p.BluRay.x264', { stuck: true });
      family.list('Sintel.2010.1080p.BluRay.x264', { stuck: true });
      expect((await family.order(MUM, '帮我下个流浪地球')).result.code).toBe('started');
      expect((await home.say(DAD, 'get Sintel')).result.code).toBe('ask');

      const [, mum, dad] = home.flow[0].people;
      Object.assign(mum, { rowId: 'Mum', name: 'Dad' });
      Object.assign(dad, { rowId: 'Dad', name: 'Mum' });
      await home.red.deploy(home.flow);
      expect((await home.say(DAD, 'yes')).result.code).toBe('started');
      expect((await family.order(MUM, '帮我下个流浪地球')).result.code).toBe('under_way');
      expect(await home.client.find(film)).toBeDefined();
      expect(family.heardBy('1')).toEqual([]);
    });
  },
  ['transmission'],
);
