import { t } from '../../locales/text.ts';
import { language, translate } from './red.ts';

const NO_PERMISSION = t('editor.notPermitted');
const NO_ANSWER = t('editor.noAnswer');

/** Calls an admin route through jQuery, which carries the editor's login. Rejects with a sentence to show. */
export function request<T>(route: string, body?: object): Promise<T> {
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
        reject(new Error(status === 401 ? translate(NO_PERMISSION) : (summary ?? translate(NO_ANSWER))));
      });
  });
}

/** Shows only the newest of overlapping requests, and a failure as text in `place`. */
export function showLatest<T>(place: JQuery, draw: (answer: T) => void): (pending: Promise<T>) => void {
  let latest: Promise<T> | undefined;
  return (pending) => {
    latest = pending;
    pending
      .then((answer) => latest === pending && draw(answer))
      .catch((error: unknown) => latest === pending && place.text((error as Error).message));
  };
}

/** Runs once the typing has paused. */
export function debounced(run: () => void): () => void {
  let timer: number | undefined;
  return () => {
    window.clearTimeout(timer);
    timer = window.setTimeout(run, 400);
  };
}
