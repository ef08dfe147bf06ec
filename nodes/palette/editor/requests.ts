import { t } from '../../locales/text.ts';
import { language, say } from './red.ts';

const NO_PERMISSION = t('editor.notPermitted');
const NO_ANSWER = t('editor.noAnswer');

/** Through jQuery, to which the editor adds its login. Rejects with a sentence to show. */
export function ask<T>(route: string, body?: object): Promise<T> {
  const post = body && {
    method: 'POST',
    contentType: 'application/json',
    data: JSON.stringify({ ...body, language: language() }),
  };
  return new Promise((resolve, reject) => {
    $.ajax({ url: route, dataType: 'json', ...post })
      .done(resolve)
      .fail(({ status, responseJSON }) => {
        const { summary } = (responseJSON ?? {}) as { summary?: string };
        reject(new Error(status === 401 ? say(NO_PERMISSION) : (summary ?? say(NO_ANSWER))));
      });
  });
}

/** Shows only the newest of overlapping requests, and a failure as text in `place`. */
export function newest<T>(place: JQuery, draw: (answer: T) => void): (request: Promise<T>) => void {
  let latest: Promise<T> | undefined;
  return (request) => {
    latest = request;
    request
      .then((answer) => latest === request && draw(answer))
      .catch((error: unknown) => latest === request && place.text((error as Error).message));
  };
}

/** Runs once the typing has paused. */
export function afterTyping(run: () => void): () => void {
  let timer: number | undefined;
  return () => {
    window.clearTimeout(timer);
    timer = window.setTimeout(run, 400);
  };
}
