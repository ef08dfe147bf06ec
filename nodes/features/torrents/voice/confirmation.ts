import { readReply } from '../../../core/dialogue/replies.ts';
import { hasQuestionMark, isAgreement, replySentences } from '../../../core/dialogue/sentences.ts';
import type { Speaker, SpokenReply } from '../../../core/features/intent.ts';
import { t, type Text } from '../../../locales/text.ts';

export const DID_NOTHING: SpokenReply = { status: 'denied', code: 'denied', summary: t('voice.didNothing') };

/** Asks a question, and acts only if the next message is a yes. */
export const askFirst = (
  intent: string,
  question: Text,
  act: (speaker: Speaker) => Promise<SpokenReply>,
): SpokenReply => ({
  status: 'refused',
  code: 'ambiguous',
  summary: question,
  async followUp(speaker, text) {
    if (hasQuestionMark(text)) return undefined;
    const [reply] = replySentences(text).flatMap((sentence) => readReply(sentence, 'strict') ?? []);
    if (reply?.kind === 'no') return DID_NOTHING;
    return reply?.kind === 'yes' || isAgreement(text, intent) ? act(speaker) : undefined;
  },
});
