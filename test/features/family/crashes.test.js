import { expect, it } from 'vitest';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { MUM, withFamily } from './home.js';

describeHousehold(
  'the family assistant, killed',
  (home) => {
    const family = withFamily(home);
    const count = (pattern) => home.writes().filter(({ path }) => pattern.test(path)).length;

    /** Kills Node-RED while a request to the daemon is open. With `hang-reply` the daemon has acted on it. */
    async function killAt(pattern, mode, cause) {
      const before = count(pattern);
      home.proxy.mode = ({ path }) => (pattern.test(path) ? mode : 'pass');
      await cause?.();
      await until(() => count(pattern) > before);
    }

    it('goes on after a kill at each step, and does each once', async () => {
      await family.deploy();
      const film = family.list('流浪地球.2019.1080p', { stuck: true });
      await home.say(MUM, '我想看流浪地球');
      await home.red.restart();

      await killAt(/add$/, 'hang-reply', () => home.red.send('chat', { senderId: MUM, payload: '是' }));
      await home.client.waitFor(film, Boolean);
      await home.red.restart();
      await family.hears(MUM, 'started');

      await killAt(/setLocation/, 'hang-reply', film.flow);
      await home.client.waitFor(film, ({ path }) => path.includes('library'));
      await home.red.kill();
      expect(family.heardBy(MUM).map(({ result }) => result.code)).not.toContain('ready');

      await killAt(/delete/, 'hang', () => home.red.start());
      await family.hears(MUM, 'ready');
      home.proxy.mode = 'pass';
      await home.red.restart();
      await until(async () => (await home.client.list()).length === 0);
      expect(family.isIn(film, family.library, '流浪地球 (2019)')).toBe(true);
      expect([count(/add$/), count(/setLocation/)]).toEqual([1, 1]);
      expect((await family.order(MUM, '下载流浪地球')).result.code).toBe('have');
    }, 240_000);

    it('adds what was confirmed while a deploy cut the search short, and lets a question expire', async () => {
      await family.deploy();
      family.list('满江红.2023.1080p');
      await home.say(MUM, '我想看满江红');
      Object.assign(family.indexer, { mode: 'hang', requests: [] });
      home.red.send('chat', { senderId: MUM, payload: '是' });
      await until(() => family.indexer.requests.length > 0);
      family.indexer.mode = 'answer';
      await home.red.deploy(home.flow.map((node) => (node.id === 'ask' ? { ...node, answerWithin: '1ms' } : node)));
      await family.hears(MUM, 'ready');
      expect((await family.order(MUM, '我想看满江红')).result.code).toBe('hint');
      expect(family.heardBy('1')).toEqual([]);
    });
  },
  ['qbittorrent'],
);
