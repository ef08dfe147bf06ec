import { existsSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { readExample } from '../../../scripts/rig/examples.ts';
import { startNtfy } from '../../../scripts/rig/ntfy.ts';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { deleter } from './flow-nodes.js';

const NTFY_ROOT = (process.env.STEWARD_DAEMON_ROOTS ?? '')
  .split(':')
  .find((root) => existsSync(`${root}/usr/bin/ntfy`));
const LONG_NAME = 'A.Very.Long.Series.Name.That.Goes.On.And.On.S01.2160p.UHD.BluRay.REMUX.HDR.HEVC.Atmos.TrueHD.7.1';

describeHousehold(
  'prompts with a link',
  (home) => {
    /** The example's chat node and its built-in nodes, on the household's hub. Other packs' nodes become probes. */
    function deployExample(name, identity, changes = {}, hub = { publicUrl: home.red.url }) {
      const nodes = readExample(name, { ...changes, 'steward-chat': { hub: 'hub', ...changes['steward-chat'] } })
        .filter(({ type }) => ['steward-chat', 'http request'].includes(type))
        .map(({ z: _tab, ...node }) => node);
      const people = [{ name: 'Owner', role: 'owner', identities: [identity] }];
      return home.deploy([...nodes, deleter()], { hub: { people, ...hub } });
    }
    async function ask(count) {
      const put = (_, n) => home.client.put({ name: `${LONG_NAME}.${count}.${n}`, paused: true });
      const torrents = await Promise.all(Array.from({ length: count }, put));
      home.red.send('delete', { payload: torrents.map(({ id }) => id) });
      await home.red.next('pending');
    }

    it('sends 35 torrents to a Home Assistant phone as one notification, with Review and no Approve', async () => {
      await deployExample('Approve from a phone notification', 'ha:OWNER_USER_ID');
      await ask(35);
      const { payload, prompt } = await home.red.next('phone-notify');
      expect(payload.data.message).toMatch(/^Warning: .*\nDelete 35 torrents[^]*Review it to approve\.$/);
      expect(payload.data.data.actions).toEqual([
        { action: `STEWARD_ABORT_${prompt.code}`, title: 'Deny' },
        { action: 'URI', title: 'Review', uri: prompt.url },
      ]);
      expect(await (await fetch(prompt.url)).text()).toContain('Delete 35 torrents');
      expect(home.red.unread('phone-notify')).toEqual([]);
    });

    it('gives Telegram a Review button, and a summary for a long list', async () => {
      await deployExample('Approve from Telegram', 'telegram:42');
      const buttons = async () => {
        const { payload, prompt } = await home.red.next('telegram-out');
        expect(payload.options.reply_markup.inline_keyboard[1]).toEqual([{ text: 'Review', url: prompt.url }]);
        return payload.options.reply_markup.inline_keyboard[0].map(({ text }) => text);
      };
      await ask(2);
      expect(await buttons()).toEqual(['Approve', 'Deny']);
      await ask(40);
      expect(await buttons()).toEqual(['Deny']);
    });

    it.runIf(NTFY_ROOT || process.env.CI === 'true')('approves from a real ntfy server', async () => {
      const ntfy = await startNtfy(NTFY_ROOT);
      onTestFinished(ntfy.stop);
      const message = (n) =>
        until(async () => {
          const line = (await (await fetch(`${ntfy.url}/owner/json?poll=1`)).text()).split('\n')[n];
          return line && JSON.parse(line);
        });
      const server = { 'http request': { url: ntfy.url } };
      await deployExample('Approve from ntfy', 'ntfy:owner', server);
      await ask(2);
      const { actions } = await message(0);
      expect(actions.map(({ label }) => label)).toEqual(['Review', 'Approve', 'Deny']);
      await fetch(actions[1].url, { method: actions[1].method });
      expect((await home.red.next('deleted')).payload).toHaveLength(2);
      expect(home.audit().at(-1)).toMatchObject({ outcome: 'done', by: 'link:Owner' });

      await ask(35);
      expect((await message(1)).actions.map(({ label }) => label)).toEqual(['Review', 'Deny']);

      await deployExample('Approve from ntfy', 'ntfy:owner', server, {});
      await ask(1);
      const withoutLink = await message(2);
      expect([withoutLink.actions, withoutLink.message]).toEqual([undefined, expect.stringContaining('Public URL')]);
    });
  },
  ['transmission'],
);
