import { defineFeature } from '../../core/features/feature.ts';
import { adding } from '../adding/index.ts';
import { Indexers } from './indexers.ts';
import { releaseSearch } from './search.ts';

/** Searching indexers. Each indexer is added by its config node. */
export const search = defineFeature({
  needs: [adding],
  start({ clock, addEvents }) {
    const indexers = new Indexers(clock);
    addEvents.started.listen((add) => {
      const login = indexers.loginFor(add.link);
      if (login) add.useLogin(login);
    });
    return { indexers };
  },
}).declare({
  tools: [releaseSearch],
});
