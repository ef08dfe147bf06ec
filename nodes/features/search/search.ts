import * as Type from '@sinclair/typebox';
import { CATEGORIES, type Category } from '../../connectors/torznab/categories.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { Arguments, Choice } from '../../lib/schema.ts';
import { scrubLinks } from '../../lib/scrub.ts';
import { sentences, t } from '../../locales/text.ts';
import type { ReleaseCache } from '../adding/release-cache.ts';
import type { Indexers } from './indexers.ts';

const PAGE = { usual: 20, most: 300 };
/** Results are sorted by seeders, so even a small page is cut from a whole page of each indexer. */
const FEWEST_READ = 100;

export const releaseSearch = defineReadTool({
  name: 'release_search',
  description:
    'Searches the indexers for releases, most seeders first. Indexers match literally, so try a part of a title that finds nothing. Give an id to torrent_add as release.',
  effect: 'read',
  schema: Arguments({
    query: Type.String({ maxLength: 200, description: 'Words of the title. Empty gives the latest releases.' }),
    categories: Type.Optional(
      Type.Array(Choice(Object.keys(CATEGORIES) as Category[]), {
        uniqueItems: true,
        description: 'Left out, every category.',
      }),
    ),
    indexer: Type.Optional(Type.String({ minLength: 1, description: "An indexer's name. Left out, all of them." })),
    limit: Type.Optional(Type.Integer({ minimum: 1, maximum: PAGE.most, description: `${PAGE.usual} if left out.` })),
    offset: Type.Optional(Type.Integer({ minimum: 0, maximum: 1000 })),
  }),
  async run(
    { query, categories = [], indexer, limit = PAGE.usual, offset = 0 },
    context,
    parts: { releases: ReleaseCache; indexers: Indexers },
  ) {
    const most = Math.max(FEWEST_READ, offset + limit);
    const { releases, faults } = await parts.indexers.search(indexer, { text: query.trim(), categories, most });
    const data = releases
      .slice(offset, offset + limit)
      .map((release) =>
        parts.releases.show(
          { ...release, title: scrubLinks(release.title), categories: release.categories?.map(scrubLinks) ?? [] },
          context,
        ),
      );
    const n = releases.length;
    const found = data.length < n ? t('search.foundShowing', { n, shown: data.length }) : t('search.found', { n });
    return {
      status: faults.length > 0 ? 'partial' : 'done',
      summary: sentences(found, ...faults.map((fault) => fault.text)),
      data,
      total: releases.length,
    };
  },
});
