import { describe, expect, it, onTestFinished } from 'vitest';
import { startArr } from '../../support/arr-stand-in.js';
import { loadHome } from './home.js';

const replace = { id: 'replace', type: 'steward-action', hub: 'hub', tool: 'release_replace', wires: [[], ['no']] };
const ID = 'a'.repeat(40);

async function start() {
  const sonarr = await startArr('sonarr');
  onTestFinished(sonarr.close);
  return sonarr;
}

const resultWith = async (...nodes) => {
  const flow = await loadHome([replace, ...nodes]);
  return { flow, result: (await flow.through('replace', { payload: [ID] }, 'no')).result };
};

describe('the arr node', () => {
  it('joins its hub, and keeps its key out of what is said', async () => {
    const sonarr = await start();
    const credentials = { apiKey: ` ${sonarr.apiKey} ` };
    const { result } = await resultWith(sonarr.node({ name: `tv ${sonarr.apiKey}`, kind: 'radarr', credentials }));
    expect(result).toMatchObject({ code: 'cannot_check', summary: expect.stringMatching(/"tv .*is set to Radarr/) });
    expect(result.summary).not.toContain(sonarr.apiKey.slice(0, 12));
  });

  it.each([
    ['no key', { credentials: {} }, /^apiKey must be/],
    ['a bad address', { url: 'ftp://nas' }, /^url must be/],
    ['an unknown kind', { kind: 'lidarr' }, /^kind /],
  ])('with %s says so, and its queue counts as unknown', async (_name, settings, complaint) => {
    const sonarr = await start();
    const { flow, result } = await resultWith(sonarr.node({ name: 'tv', ...settings }));
    expect(flow.logged()).toContainEqual(expect.stringMatching(complaint));
    expect(result.summary).toContain('The queue of "tv" is unknown, because its node has not started.');
    expect(sonarr.requests).toEqual([]);
  });

  it('does not count when it is disabled, or belongs to another hub', async () => {
    const sonarr = await start();
    const other = [{ id: 'other', type: 'steward-hub', name: 'another' }, sonarr.node({ id: 'theirs', hub: 'other' })];
    const { result } = await resultWith(sonarr.node({ d: true }), ...other);
    expect(result).toMatchObject({ status: 'refused', code: 'no_arr' });
    expect(sonarr.requests).toEqual([]);
  });
});
