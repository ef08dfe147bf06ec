import type { Torrent } from '../../../connectors/downloaders/contract.ts';
import type { Intent, Speaker, SpokenReply } from '../../../core/features/intent.ts';
import { succeeded } from '../../../core/gate/outcome.ts';
import { t, type Text } from '../../../locales/text.ts';
import { downloaderStats } from '../stats.ts';
import { sayFailure, sayName, sayRate, spokenReport } from './speech.ts';
import { sayFigure } from './figures.ts';
import { defineTorrentIntent, type Chosen } from './torrent-intent.ts';

type Rates = Pick<Torrent, 'downloadRate' | 'uploadRate'>;

function saySpeeds(speaker: Speaker, all: readonly Rates[]): Text {
  const sum = (field: keyof Rates) => all.reduce((total, each) => total + (each[field] ?? 0), 0);
  const [down, up] = [sum('downloadRate'), sum('uploadRate')];
  if (down + up === 0) return t('speech.noSpeed');
  return t('speech.speeds', { down: sayRate(speaker, down), up: sayRate(speaker, up) });
}

async function speedOfAll(speaker: Speaker): Promise<SpokenReply> {
  const stats = await speaker.call(downloaderStats, {});
  if (!succeeded(stats.status)) return sayFailure(speaker, stats);
  return spokenReport(stats.status === 'done', saySpeeds(speaker, stats.data ?? []));
}

const reportEach =
  (say: (speaker: Speaker, torrent: Torrent) => Text) =>
  async (speaker: Speaker, { torrents }: Chosen): Promise<SpokenReply> =>
    spokenReport(true, ...torrents.map((torrent) => say(speaker, torrent)));

const figureIntent = (name: string, field: 'sizeBytes' | 'ratio'): Intent<unknown> =>
  defineTorrentIntent({
    name,
    takesPronoun: true,
    act: reportEach((speaker, torrent) => t('common.sentence', { text: sayFigure(speaker, torrent, field) })),
  });

export const FIGURE_INTENTS = [
  defineTorrentIntent({
    name: 'speed',
    takesPronoun: true,
    act: reportEach((speaker, torrent) =>
      t('common.labelled', { label: sayName(torrent), text: saySpeeds(speaker, [torrent]) }),
    ),
    actOnAll: speedOfAll,
  }),
  figureIntent('size', 'sizeBytes'),
  figureIntent('ratio', 'ratio'),
];
