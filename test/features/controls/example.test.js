// Jellyfin and Home Assistant are stand-ins here. test/home-assistant asks the real Home Assistant.
import { expect, it } from 'vitest';
import { serveHttp } from '../../../scripts/rig/http.ts';
import { eventually } from '../../connectors/downloaders/builds.js';
import { closing } from '../../support/closing.js';
import { describeHousehold } from '../../support/household.js';

const KEYS = { MEDIA_SERVER_KEY: 'k/1=', HOME_ASSISTANT_TOKEN: 't.2' };
const LOGINS = { '/Sessions': 'MediaBrowser Token="k/1="', '/api/states/zone.home': 'Bearer t.2' };

describeHousehold(
  'the turtle example',
  (home) =>
    it('slows down while somebody streams or is at home, and only then', async () => {
      let replies;
      const server = await closing(
        serveHttp(({ url, headers }, response) => {
          const route = url.split('?')[0];
          if (headers.authorization === LOGINS[route]) response.end(JSON.stringify(replies[route]));
          else response.writeHead(401).end('{}');
        }),
      );
      await home.runExample('Turtle mode while streaming or at home', {
        tab: { env: Object.entries(KEYS).map(([name, value]) => ({ name, value, type: 'str' })) },
        inject: { repeat: '' },
        trigger: { duration: '1', units: 'ms' },
        'turtle-jellyfin': { url: `${server.url}/Sessions`, wires: [['turtle-each', 'answered']] },
        'turtle-home': { url: `${server.url}/api/states/zone.home`, wires: [['turtle-present', 'answered']] },
        'turtle-slow': { args: '{"turtle": true, "for": "3s"}', wires: [['slowed'], []] },
      });
      const turtle = async () => (await home.client.adapter.limits()).turtle;
      async function round(sessions, peopleAtHome) {
        replies = { '/Sessions': sessions, '/api/states/zone.home': { state: peopleAtHome } };
        await home.red.request('inject/turtle-go', { body: {} });
        for (const _ of [1, 2]) await home.red.next('answered');
      }

      await round([{ UserName: 'Idle' }], '0');
      await round([], 'unavailable');
      for (const [sessions, peopleAtHome] of [
        [[{ UserName: 'Idle' }, { NowPlayingItem: { Name: 'Film' } }], '0'],
        [[], '2'],
      ]) {
        await round(sessions, peopleAtHome);
        const slowed = await home.red.next('slowed');
        expect(slowed.payload).toMatchObject([{ turtle: true }]);
        expect(slowed).not.toHaveProperty('login');
        await eventually(turtle).toBe(false);
      }
      expect(home.red.unread('slowed')).toEqual([]);
    }),
  ['transmission'],
);
