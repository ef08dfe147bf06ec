// What people type and what tools answer, as a model may read it.
import { UNKNOWN_RELEASE } from '../../connectors/release.ts';
import { isMagnet } from '../../connectors/torrent-files/magnet.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import { answerJsonWithin } from '../../core/redaction/for-models.ts';
import type { Redaction } from '../../core/redaction/redaction.ts';
import { screenAnswer, screenTyped } from '../../core/redaction/screen.ts';
import { hostOf } from '../../lib/scrub.ts';
import type { ReleaseCache } from '../adding/release-cache.ts';

export interface ScreenParts {
  redaction: Redaction;
  releases: Pick<ReleaseCache, 'show'>;
}

/** Chinese has no spaces, so its punctuation ends a link too. */
const LINK = /(?:magnet:\?|https?:\/\/)[^\s<>"，。！？；、“”（）]*[^\s<>"，。！？；、“”（）.,;!?')]/gi;
const SMALLEST_RESULT_BYTES = 600;

/** A link becomes a release id that `torrent_add` takes, so the model can use it without seeing its passkey. */
export function messageForModel(text: string, { redaction, releases }: ScreenParts): string {
  const withIds = text.replace(LINK, (link) => {
    const { id } = releases.show({ ...UNKNOWN_RELEASE, link }, { trusted: false });
    return `[${isMagnet(link) ? 'a magnet' : `a link to ${hostOf(link) ?? 'somewhere'}`}, release id ${id}] `;
  });
  return screenTyped(withIds, redaction);
}

export const answerForModel = (answer: Answer, redaction: Redaction, mostBytes: number): string =>
  answerJsonWithin(screenAnswer(answer, redaction), Math.max(mostBytes, SMALLEST_RESULT_BYTES));
