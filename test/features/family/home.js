import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { startWebSeed } from '../../../scripts/rig/web-seed.ts';
import { OWNER } from '../../support/household.js';

export const [MUM, DAD] = ['2', '3'];

/** Takes the family's free text in place of the assistant. It needs a model node `llm`. */
export const AGENT = {
  id: 'agent',
  type: 'steward-agent-call',
  hub: 'hub',
  model: 'llm',
  mode: 'operator',
  wires: [['tell']],
};

/** Adds a local indexer and web seed to a household, and two family members: Mum in Chinese and Dad in English. */
export function withFamily(home) {
  let round = 0;
  const family = {
    /** Starts over with empty folders and an empty indexer. `ask` sets the family-request node. */
    async deploy({ ask, quota, hub, nodes = [], freeTextTo = 'ask' } = {}) {
      family.root = path.join(home.daemon.dataDir, `round-${(round += 1)}`);
      family.library = path.join(family.root, 'library');
      family.series = path.join(family.root, 'series');
      Object.assign(family.indexer, { listings: [], requests: [], mode: 'answer' });
      const { url, apiKey } = family.indexer;
      const member = (name, id, language) => ({
        name,
        role: 'family',
        identities: [`chat:${id}`],
        language,
        quota: name,
      });
      await home.deploy([], {
        downloader: { pollEvery: '200ms' },
        hub: {
          people: [OWNER, member('Mum', MUM, 'zh'), member('Dad', DAD, 'en')],
          quotas: ['Mum', 'Dad'].map((name) => ({ name, folder: path.join(family.root, name), ...quota })),
          ...hub,
        },
      });
      home.flow.find(({ id }) => id === 'chat').wires[1] = [freeTextTo];
      home.flow.push(
        { id: 'ix', type: 'steward-indexer', hub: 'hub', name: 'local', url, credentials: { apiKey } },
        {
          id: 'ask',
          type: 'steward-family-request',
          downloader: 'dl',
          indexer: 'ix',
          filmLibrary: family.library,
          seriesLibrary: family.series,
          wires: [['tell'], ['others']],
          ...ask,
        },
        { id: 'tell', type: 'steward-notify', hub: 'hub', to: 'sender', wires: [] },
        ...nodes,
      );
      await home.red.deploy(home.flow);
      family.since = home.red.seen.length;
    },
    /** Lists a generated release. With `stuck`, the web seed gives none of it until `flow` is called. */
    list(title, { stuck = false, listing, ...options } = {}) {
      const torrent = makeTorrent({ name: `${title}.mkv`, size: 100_000, webSeed: family.seed.url, ...options });
      family.seed.serve(torrent, stuck ? { stopAfter: 0 } : {});
      family.indexer.listings.push({ title, torrent, ...listing });
      return { ...torrent, flow: () => family.seed.serve(torrent) };
    },
    /** Asks, says yes, and resolves with the reply to that. */
    async order(who, text) {
      const asked = await home.say(who, text);
      if (asked.result.code !== 'ask') throw new Error(`"${text}" was answered with: ${asked.payload}`);
      return home.say(who, who === MUM ? '对' : 'yes');
    },
    rehearse: async (person, text, more) =>
      (await home.red.request('steward/rehearsal', { body: { node: 'ask', person, text, ...more } })).json,
    /** The next message with this phrase that answers nothing. */
    hears: (who, code) =>
      home.red.next('said', (msg) => msg.senderId === who && !msg.turn && msg.result?.code === code),
    ownerHears: (pattern) => home.red.next('said', (msg) => msg.senderId === '1' && pattern.test(msg.payload)),
    /** Everything that a person has been sent since the deploy. */
    heardBy: (who) =>
      home.red.seen.slice(family.since).flatMap(({ at, msg }) => (at === 'said' && msg.senderId === who ? msg : [])),
    textFor: (who) =>
      family
        .heardBy(who)
        .map(({ payload }) => payload)
        .join(),
    isIn: (torrent, ...folder) =>
      [...torrent.contents].every(([name, data]) => {
        const file = path.join(...folder, name);
        return fs.existsSync(file) && fs.readFileSync(file).equals(data);
      }),
  };
  beforeAll(async () => {
    [family.indexer, family.seed] = await Promise.all([startTorznab({ hasSeries: true }), startWebSeed()]);
  });
  afterAll(() => Promise.all([family.indexer?.close(), family.seed?.close()]));
  return family;
}
