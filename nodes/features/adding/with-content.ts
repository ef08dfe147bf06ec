import type { SiteLogin } from '../../connectors/web/site-login.ts';
import { outcomeOfError, refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { t } from '../../locales/text.ts';
import type { AddArgs } from './arguments.ts';
import { titleOf, type Content } from './content.ts';
import type { AddParts } from './parts.ts';

/** Reads the link and runs a step on it, sending the events. A fault becomes the outcome. */
export async function withContent<Data>(
  { contents, addEvents }: Pick<AddParts, 'contents' | 'addEvents'>,
  args: AddArgs,
  purpose: 'check' | 'add',
  step: (content: Content) => Promise<Outcome<Data>>,
): Promise<Outcome<Data>> {
  const { link = '' } = args;
  const attempt = async (): Promise<Outcome<Data>> => {
    let login: SiteLogin | undefined;
    addEvents.started.send({ link, useLogin: (given) => (login = given) });
    const content = await contents.read(args, login);
    let isRepeat = false;
    addEvents.identified.send({ link, ids: content.ids, refuseAsRepeat: () => (isRepeat = true) });
    if (!isRepeat) return step(content);
    const title = titleOf(content);
    return refused('duplicate', t('adding.repeatFromFeed', { title }));
  };
  const outcome = await attempt().catch(outcomeOfError);
  if (purpose === 'add' || outcome.status !== 'done') {
    contents.forget(args);
    addEvents.ended.send({ link, outcome });
  } else addEvents.passed.send({ link });
  return outcome;
}
