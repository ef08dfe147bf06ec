// The script of the page behind an approver's link.
import { SECOND } from '../../../lib/units.ts';
import { render, t, type Text } from '../../../locales/text.ts';
import type { PageData } from '../review-api.ts';
import { make } from './dom.ts';
import { ReviewScreen } from './review-screen.ts';

const POLL_MS = 3 * SECOND;

const { plan, language, isOwner } = JSON.parse(document.getElementById('steward-data')?.textContent ?? '') as PageData;
const say = (text: Text): string => render(text, language);

async function ask<Reply>(answer?: string, body = {}): Promise<Reply> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const query = new URLSearchParams({ format: 'json', ...(answer && { answer }) });
  const response = await fetch(`?${query}`, answer ? post : {}).catch(() => undefined);
  if (!response?.ok) throw new Error(say(t(response?.status === 404 ? 'web.linkGone' : 'review.noAnswer')));
  return (await response.json()) as Reply;
}

const screen = new ReviewScreen(plan, {
  say,
  rights: isOwner ? 'owner' : 'approver',
  server: {
    state: () => ask(),
    decide: (approve, leftOut) => ask(approve ? 'approve' : 'deny', { leftOut }),
    keep: (position) => ask('keep', { position }),
    undo: () => ask('undo'),
  },
});
document.querySelector('main')?.replaceWith(make('main', { className: 'steward-page' }, screen.element));

function follow(): void {
  const { outcome, undoable } = screen.state;
  if (!document.hidden && (!outcome || undoable)) void screen.refresh();
}
window.setInterval(() => screen.tick(), SECOND);
window.setInterval(follow, POLL_MS);
document.addEventListener('visibilitychange', follow);
