import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, sentences, t } from '../../locales/text.ts';
import type { CleanupParts } from '../cleanup/parts.ts';
import { recoverDeletion } from '../cleanup/recover.ts';
import type { ReplaceItem, ReplaceWork } from './work.ts';

/** `undefined` if a server cannot be asked. */
async function isBlocklisted({ arrQueues }: CleanupParts, { grabs }: ReplaceItem): Promise<boolean | undefined> {
  const answers = await Promise.all(
    grabs.map(async ({ server, downloadId }) => {
      const found = arrQueues.all().find(({ name }) => name === server);
      return found?.grabs.isBlocklisted(downloadId).catch(() => undefined);
    }),
  );
  return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
}

/** After a crash: reports what is gone and what is blocklisted. It starts no search, since one may have run already. */
export async function recoverReplacement(work: ReplaceWork, context: Context, parts: CleanupParts): Promise<Outcome> {
  const [deletion, answers] = await Promise.all([
    recoverDeletion(work, context, parts),
    Promise.all(work.items.map((item) => isBlocklisted(parts, item))),
  ]);
  const namesWith = (answer: boolean | undefined): string[] =>
    work.items.filter((_item, index) => answers[index] === answer).map(({ name }) => plain(name, 80));
  const [blocklisted, unknown] = [namesWith(true), namesWith(undefined)];
  const summary = sentences(
    deletion.summary,
    blocklisted.length > 0 && t('replacing.blocklistedBeforeInterruption', { names: commaList(blocklisted) }),
    unknown.length > 0 && t('replacing.unknownAfterInterruption', { names: commaList(unknown) }),
    blocklisted.length + unknown.length === 0 && t('replacing.noneBeforeInterruption'),
  );
  if (unknown.length > 0) return { ...deletion, status: 'unknown', code: 'interrupted', summary };
  return { ...deletion, ...(blocklisted.length > 0 && { status: 'partial', code: 'interrupted' }), summary };
}
