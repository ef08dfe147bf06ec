import * as Type from '@sinclair/typebox';

/** A flow gets the whole list. Anyone else gets pages, so that an answer fits a message or a model. */
const PAGE = { usual: 50, most: 500 };

export const pageArguments = () => ({
  limit: Type.Optional(
    Type.Integer({ minimum: 1, description: `Outside flows: ${PAGE.usual} if left out, and ${PAGE.most} at most.` }),
  ),
  offset: Type.Optional(Type.Integer({ minimum: 0 })),
});

export function pageOf<Item>(
  all: readonly Item[],
  { limit, offset = 0 }: { limit?: number; offset?: number },
  trusted: boolean,
): Item[] {
  const most = trusted ? (limit ?? Infinity) : Math.min(limit ?? PAGE.usual, PAGE.most);
  return all.slice(offset, offset + most);
}
