// Runs inside the demo's Node-RED, as its `httpAdminMiddleware`. The other half is first-browser.ts.
import type { IncomingMessage } from 'node:http';

let answered: Promise<unknown> | undefined;

/** Tells the demo the language of the first browser, and holds the editor's page until the demo has answered. */
export default function holdFirstPage({ url = '', headers }: IncomingMessage, _reply: unknown, next: () => void): void {
  const languages = headers['accept-language'];
  if (url.split('?')[0] !== '/' || !languages || !headers.accept?.includes('text/html')) return next();
  answered ??= new Promise((resolve) => {
    process.once('message', resolve);
    process.send?.(languages);
  });
  void answered.then(() => next());
}
