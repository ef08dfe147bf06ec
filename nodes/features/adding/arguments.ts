import * as Type from '@sinclair/typebox';
import { MAX_TORRENT_BYTES } from '../../connectors/torrent-files/torrent-file.ts';
import { Arguments } from '../../lib/schema.ts';

const name = (description: string) => Type.Optional(Type.String({ minLength: 1, maxLength: 1000, description }));

export const AddArgs = Arguments({
  link: Type.Optional(
    Type.String({ minLength: 1, maxLength: 64_000, description: 'A magnet, or an http(s) link to a .torrent.' }),
  ),
  file: Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: Math.ceil(MAX_TORRENT_BYTES / 3) * 4,
      description: 'A .torrent in base64, in place of a link.',
    }),
  ),
  sizeBytes: Type.Optional(
    Type.Number({ minimum: 0, description: 'The size that a feed or indexer claims. Only a hint.' }),
  ),
  release: name("A release's id from a search, in place of a link."),
  downloader: name("A downloader's name. Left out, the first."),
  quota: name("A quota's name. A person's own quota comes first."),
  folder: name("A folder inside the quota's; for flows and owners, any full path."),
  labels: Type.Optional(Type.Array(Type.String({ pattern: '^[^,\\u0000-\\u001f]{1,100}$' }), { maxItems: 20 })),
  category: Type.Optional(
    Type.String({ minLength: 1, maxLength: 100, description: "qBittorrent's category or Deluge's label." }),
  ),
  paused: Type.Optional(Type.Boolean()),
  minSeedSeconds: Type.Optional(Type.Number({ minimum: 0, description: 'The seed time that the tracker asks for.' })),
});
export type AddArgs = Type.Static<typeof AddArgs>;
