import { formatSize } from '../../../lib/units.ts';
import { t, type Text } from '../../../locales/text.ts';
import type { ShownItem } from '../review-api.ts';
import { make, torrentName } from './dom.ts';

export type Say = (text: Text) => string;

export interface Row {
  item: ShownItem;
  position: number;
  element: HTMLLIElement;
  tick: HTMLInputElement;
  keep: HTMLButtonElement | undefined;
}

const FILES = { erase: t('review.filesErased'), bin: t('review.filesBinned'), keep: t('review.filesStay') };

function factsOf({ sizeBytes, ratio, progress }: ShownItem, say: Say): string {
  const facts = [sizeBytes === null ? say(t('approvals.sizeUnknown')) : formatSize(sizeBytes)];
  if (ratio !== undefined)
    facts.push(say(t('review.ratio', { ratio: ratio?.toFixed(2) ?? t('approvals.ratioUnknown') })));
  if (progress !== undefined) facts.push(say(t('review.progress', { percent: Math.floor(progress * 100) })));
  return facts.join(' · ');
}

export function rowFor(item: ShownItem, position: number, say: Say, offers: { tick: boolean; keep: boolean }): Row {
  const { name, files, note, reason, canKeep } = item;
  const tick = make('input', { type: 'checkbox', checked: true, hidden: !offers.tick });
  const keep =
    offers.keep && canKeep
      ? make('button', { type: 'button', ariaLabel: say(t('review.keepNamed', { name })) }, say(t('review.keep')))
      : undefined;
  // A deletion's note already says that the files stay, and why.
  const fate = note ?? (files && FILES[files]);
  const label = make(
    'label',
    {},
    tick,
    make('span', { className: 'steward-number' }, `${position + 1}.`),
    make('span', { className: 'steward-name' }, torrentName(name)),
  );
  const about = make(
    'div',
    { className: 'steward-about' },
    make('span', {}, factsOf(item, say)),
    fate && make('span', { className: `steward-fate steward-fate-${files ?? 'keep'}` }, say(fate)),
    reason && make('span', { className: 'steward-reason' }, say(t('approvals.chosenBy', { reason }))),
  );
  return { item, position, tick, keep, element: make('li', {}, label, about, keep) };
}
