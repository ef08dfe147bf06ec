import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startDaemon } from '../../scripts/rig/daemon.ts';
import { readExample } from '../../scripts/rig/examples.ts';
import { PROJECT } from '../../scripts/rig/node-red.ts';
import { clientOf, settingsFor } from '../support/household.js';
import { startNodeRed, until } from '../support/node-red.js';
import { describeWith } from '../support/programs.js';

/** The machine's own Node.js and settings, as a user's shell has them. It may be older than the one tests run on. */
const machineNode = process.env.npm_node_execpath ?? process.execPath;
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([key]) => !/^npm_(lifecycle|package|config_local_prefix|command)|^GIT_(DIR|INDEX|WORK)/.test(key),
    ),
  ),
  PATH: [
    path.dirname(machineNode),
    ...process.env.PATH.split(path.delimiter).filter((folder) => !folder.includes('node_modules')),
  ].join(path.delimiter),
};
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 })).stdout;

describeWith(['transmission-daemon', 'git', 'npm'], 'installed outside the checkout', () => {
  let scratch;
  let daemon;
  beforeAll(async () => {
    scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-install-'));
    daemon = await startDaemon({ kind: 'transmission' });
    // A copy of the work tree, so that packing does not rebuild dist/ under the other suites.
    const copy = path.join(scratch, 'source');
    const files = (await run(PROJECT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split(
      '\0',
    );
    for (const file of files.filter((each) => each && fs.existsSync(path.join(PROJECT, each))))
      fs.cpSync(path.join(PROJECT, file), path.join(copy, file));
    await run(copy, 'git', 'init', '--quiet');
    await run(copy, 'git', 'add', '--all');
    await run(
      copy,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@localhost',
      '-c',
      'commit.gpgsign=false',
      'commit',
      '--quiet',
      '--message',
      'Copy',
    );
  });
  afterAll(async () => {
    await daemon?.stop();
    fs.rmSync(scratch, { recursive: true, force: true });
  });

  async function packed(copy) {
    fs.symlinkSync(path.join(PROJECT, 'node_modules'), path.join(copy, 'node_modules'));
    return path.join(
      scratch,
      (await run(copy, 'npm', 'pack', '--silent', '--pack-destination', scratch)).trim().split('\n').at(-1),
    );
  }

  it.each([
    ['a git URL', 'Node-RED 5', (copy) => `git+file://${copy}`, {}],
    ['npm pack', 'Node-RED 4.1', packed, { runtime: 'node-red-4', execPath: machineNode }],
  ])('from %s, it deletes with approval in %s', { timeout: 900_000 }, async (_source, version, specOf, runtime) => {
    const userDir = fs.mkdtempSync(path.join(scratch, 'user-'));
    fs.writeFileSync(path.join(userDir, 'package.json'), '{ "private": true }');
    await run(
      userDir,
      'npm',
      'install',
      '--omit=dev',
      '--engine-strict',
      '--no-audit',
      '--prefer-offline',
      await specOf(path.join(scratch, 'source')),
    );
    const red = await startNodeRed({ userDir, ...runtime });
    const client = clientOf(daemon);
    try {
      expect(red.log.join('\n')).toContain(`Node-RED version: v${version.split(' ')[1]}`);

      const changes = {
        'steward-downloader': settingsFor(daemon),
        'steward-hub': { keepDeleted: '0' },
        'clean-list': { where: { complete: true } },
      };
      await red.deploy(readExample('Clean up with approval', changes).filter(({ type }) => type !== 'debug'));
      const film = await client.put({ name: `Film for ${version}`, finished: true });
      await red.request('inject/clean-go', { body: {} });
      const plan = await until(async () => (await red.request('steward/plans')).json[0]);
      await red.request(`steward/plans/${plan.id}`, { body: { approve: true } });
      expect((await red.next('clean-done')).payload).toMatchObject([{ id: film.id }]);
      await until(() => !client.hasFiles(film));
      expect((await red.request('icons/@torrent-steward/node-red/steward-pause.svg')).text).toContain('<path');
      // This example has no chat node.
      expect(red.log.filter((line) => /\[(error|warn)\].*steward/i.test(line))).toEqual([
        expect.stringContaining('Alerts cannot reach Owner'),
      ]);
    } finally {
      client.adapter.close();
      await red.stop();
    }
  });
});
