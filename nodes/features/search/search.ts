import { scrubLinks } from '../../lib/scrub.ts';
import { count, words } from '../../lib/words.ts';
import { sentences } from '../../locales/text.ts';
import { objectSchema, type ReadTool } from '../../core/gate/tool.ts';
import { CATEGORIES, type Category } from '../../connectors/torznab/caps.ts';
import type { Indexers } from './indexers.ts';
import type { Workshop } from '../workshop.ts';

interface SearchArgs {
  query: string;
  categories?: Category[];
  indexer?: string;
  limit?: number;
  offset?: number;
}

const PAGE = { usual: 20, most: 300 };
/** Results are sorted by seeders, so even a small page is cut from a whole page of each indexer. */
const FEWEST_READ = 100;

export const releaseSearch = ({ offers }: Workshop, indexers: Indexers): ReadTool<SearchArgs> => ({
  name: 'release_search',
  description:
    'Searches the indexers for releases, most seeders first. Indexers match literally, so try a part of a title that finds nothing. Give an id to torrent_add as release.',
  effect: 'read',
  schema: objectSchema(
    {
      query: { type: 'string', maxLength: 200, description: 'Words of the title. Empty gives the latest releases.' },
      categories: {
        type: 'array',
        items: { type: 'string', enum: Object.keys(CATEGORIES) },
        uniqueItems: true,
        description: 'Left out, every category.',
      },
      indexer: { type: 'string', minLength: 1, description: "An indexer's name. Left out, all of them." },
      limit: { type: 'integer', minimum: 1, maximum: PAGE.most, description: `${PAGE.usual} if left out.` },
      offset: { type: 'integer', minimum: 0, maximum: 1000 },
    },
    ['query'],
  ),
  async run({ query, categories = [], indexer, limit = PAGE.usual, offset = 0 }, context) {
    const most = Math.max(FEWEST_READ, offset + limit);
    const { releases, faults } = await indexers.search(indexer, { text: query.trim(), categories, most });
    const data = releases
      .slice(offset, offset + limit)
      .map((release) =>
        offers.show(
          { ...release, title: scrubLinks(release.title), categories: release.categories?.map(scrubLinks) ?? [] },
          context,
        ),
      );
    const paged = data.length < releases.length;
    const found = words(
      `Found ${count(releases.length, 'release')}${paged ? `, showing ${data.length}` : ''}.`,
      `找到 ${releases.length} 个资源${paged ? `，显示其中 ${data.length} 个` : ''}。`,
    );
    return {
      status: faults.length > 0 ? 'partial' : 'done',
      summary: sentences(found, ...faults.map((fault) => fault.text)),
      data,
      total: releases.length,
    };
  },
});
