import { isId, STATES, type Torrent } from '../../connectors/downloaders/contract.ts';
import { stateName } from '../../connectors/downloaders/state-names.ts';
import { withLines, keywordsOf, type Command } from '../../core/features/command.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { CallTool } from '../../core/gate/tool.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { join, t, type Text } from '../../locales/text.ts';
import { torrentList } from './list.ts';

const MOST_LINES = 20;

function lineFor({ id, name, state, progress, sizeBytes }: Torrent): Text {
  const facts = join(
    [stateName(state), `${Math.floor(progress * 100)}%`, sizeBytes !== null && formatSize(sizeBytes)],
    ', ',
  );
  return join([`${id.slice(0, 8)} ${plain(name, 80)}`, facts], ': ');
}

const withTorrentLines = (outcome: Outcome<Torrent[]>): Outcome =>
  withLines(outcome, (outcome.data ?? []).map(lineFor));

/** The ids that the text picks: each id by its start, or one torrent by its name. Several matches are refused. */
export async function selectTorrents(call: CallTool, text: string): Promise<string[] | Outcome> {
  if (['', '*', ...keywordsOf(t('torrents.wordsForAll'))].includes(text.toLowerCase())) {
    return refused('bad_selection', t('torrents.sayWhich'));
  }
  const prefixes = text.split(/[\s,，]+/).filter(Boolean);
  if (prefixes.every((prefix): boolean => isId(prefix))) return prefixes;
  const byId = prefixes.every((prefix) => /^[0-9a-f]{8,40}$/i.test(prefix));
  const listing = await call(torrentList, {
    ...(byId ? { ids: prefixes } : { where: { name: text } }),
    limit: byId ? 200 : MOST_LINES,
  });
  // If a downloader did not answer, the one match may not be the one that is meant.
  if (listing.status !== 'done') return listing;
  const found = listing.data ?? [];
  const exact = found.filter(({ name }) => name.toLowerCase() === text.toLowerCase());
  const matches = byId
    ? prefixes.map((prefix) => found.filter(({ id }) => id.startsWith(prefix.toLowerCase())))
    : [exact.length > 0 && listing.total === found.length ? exact : found];
  const ids = matches.map((torrents) => [...new Set(torrents.map(({ id }) => id))]);
  if (ids.some((each) => each.length === 0)) return refused('not_found', t('torrents.noSuchTorrent'));
  if (ids.every((each) => each.length === 1)) return ids.flat();
  const several = refused('ambiguous', t('torrents.severalMatch'));
  return withTorrentLines({ ...several, data: found.slice(0, MOST_LINES) });
}

export const listCommand: Command = {
  name: 'torrents',
  tool: torrentList,
  usage: t('torrents.listUsage'),
  async run({ rest, call }) {
    const state = STATES.find((each) => keywordsOf(stateName(each)).includes(rest.toLowerCase()));
    const where = state ? { state } : rest === '' ? {} : { name: rest };
    return withTorrentLines(await call(torrentList, { where, sortBy: '-addedAt', limit: MOST_LINES }));
  },
};
