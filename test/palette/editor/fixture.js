import { createRequire } from 'node:module';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { startDaemon } from '../../../scripts/rig/daemon.ts';
import { readExample } from '../../../scripts/rig/examples.ts';
import { PROJECT } from '../../../scripts/rig/node-red.ts';
import { launchBrowser, openEditor } from '../../support/browser.js';
import { clientOf } from '../../support/household.js';
import { startNodeRed } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';

/** The one that Node-RED brings for its own logins. */
const bcrypt = createRequire(path.join(PROJECT, 'node_modules/node-red/red.js'))('bcryptjs');

const LOGINS = { admin: '*', viewer: 'read' };
const loginOf = (username) => ({ username, password: `${username}-password` });

/** A suite with Chromium, a real daemon, and a Node-RED whose editor has an admin and a user who may only look. */
export function describeEditor(name, suite, { runtime } = {}) {
  describeWith(['chromium', 'transmission-daemon'], name, () => {
    const rig = {
      async headersOf(username) {
        const body = {
          client_id: 'node-red-admin',
          grant_type: 'password',
          scope: LOGINS[username],
          ...loginOf(username),
        };
        return { authorization: `Bearer ${(await rig.red.request('auth/token', { body })).json.access_token}` };
      },
      /** Deploys an example on the daemon, and any more nodes. */
      async deploy(example, changes = {}, more = []) {
        const { kind, url, username, password } = rig.daemon;
        await rig.client.clear();
        await rig.red.deployAnew([
          ...readExample(example, {
            'steward-downloader': { kind, url, credentials: { username, password } },
            inject: { crontab: '' },
            ...changes,
          }),
          ...more,
        ]);
      },
      async open({ url = rig.red.url, ...options } = {}) {
        await Promise.all(rig.browser.contexts().map((context) => context.close()));
        const page = await openEditor(rig.browser, url, { login: loginOf('admin'), ...options });
        // The editor finds out that it needs a login by being refused.
        page.errors.length = 0;
        return page;
      },
    };
    beforeAll(async () => {
      const users = Object.entries(LOGINS).map(([username, permissions]) => ({
        username,
        permissions,
        password: bcrypt.hashSync(loginOf(username).password, 4),
      }));
      const settings = { adminAuth: { type: 'credentials', users } };
      [rig.browser, rig.daemon, rig.red] = await Promise.all([
        launchBrowser(),
        startDaemon({ kind: 'transmission' }),
        startNodeRed({ settings, runtime }),
      ]);
      rig.client = clientOf(rig.daemon);
      rig.red.headers = await rig.headersOf('admin');
    });
    afterAll(async () => {
      rig.client?.adapter.close();
      await Promise.all([rig.browser?.close(), rig.red?.stop(), rig.daemon?.stop()]);
    });
    suite(rig);
  });
}

/** Opens a node's form, hands its tray to `work`, and saves it. */
export async function edit(page, id, work) {
  const isConfig = await page.evaluate((each) => {
    const { nodes, editor } = window.RED;
    const node = nodes.node(each);
    const config = node._def.category === 'config';
    if (config) editor.editConfig('', node.type, each);
    else editor.edit(node);
    return config;
  }, id);
  const done = page.locator(isConfig ? '#node-config-dialog-ok' : '#node-dialog-ok');
  await page.locator('.red-ui-tray .form-row').first().waitFor();
  // Node-RED moves the focus into the tray after a delay, and would take it from a test that has begun to type.
  await page.locator('.red-ui-tray :focus').waitFor({ state: 'attached' });
  await done.hover();
  await work?.(page.locator('.red-ui-tray'));
  await done.click();
  await page.locator('.red-ui-tray').waitFor({ state: 'detached' });
}

/** A node as the editor would deploy it. */
export const saved = (page, id) =>
  page.evaluate((node) => window.RED.nodes.createCompleteNodeSet().find((each) => each.id === node), id);
