import { unsupported } from '../../connectors/downloaders/abilities.ts';
import type { Abilities, Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { checkedCategory } from '../../connectors/downloaders/shared/arguments.ts';
import { Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, join, t, type Text } from '../../locales/text.ts';
import { refuseBinLabel } from '../torrents/binned.ts';

/** Without `category` it stays as it is, and an empty one takes it off. */
export interface Relabelling {
  add: string[];
  remove: string[];
  category?: string | undefined;
}

const fold = (label: string): string => label.normalize('NFKC').toLowerCase();
const isAmong = (labels: readonly string[], label: string): boolean => labels.map(fold).includes(fold(label));
const tidy = (labels: readonly string[] = []): string[] => [
  ...new Set(labels.map((label) => label.trim()).filter(Boolean)),
];

export const changesNothing = ({ add, remove, category }: Relabelling): boolean =>
  add.length + remove.length === 0 && category === undefined;

/** What a call asks for, tidied. Throws a refusal if that makes no sense. */
export function readRelabelling(args: Partial<Relabelling>): Relabelling {
  const asked = { add: tidy(args.add), remove: tidy(args.remove), category: args.category?.trim() };
  if (changesNothing(asked)) throw new Refusal('bad_arguments', t('controls.sayWhichLabels'));
  if (asked.add.some((label) => asked.remove.includes(label)))
    throw new Refusal('bad_arguments', t('controls.addedAndRemoved'));
  refuseBinLabel([...asked.add, ...asked.remove, asked.category]);
  checkedCategory(asked.category ?? '');
  return asked;
}

/** How the client keeps labels. Throws the refusal `unsupported` if it cannot do what is asked. */
export async function requireLabels(
  downloader: Downloader,
  { add, category }: Relabelling,
): Promise<Abilities['labels']> {
  const { labels } = await downloader.abilities();
  if (labels === 'none') throw unsupported(t('downloaders.noLabels', { client: downloader.name }));
  if (category) downloader.requireControl('category');
  if (labels !== 'many') await downloader.require({ labels: tidy([...add, category ?? ''].map(fold)) });
  return labels;
}

/** What has to change on one torrent. A label is taken off in whatever letter case it has. */
export function changeFor({ labels, category }: Entry, asked: Relabelling, kind: Abilities['labels']): Relabelling {
  const present = category ?? '';
  if (kind !== 'many') {
    const isTakenOff = asked.category === '' || isAmong(asked.remove, present);
    const label = (asked.category || asked.add[0])?.toLowerCase() ?? (isTakenOff ? '' : present);
    return { add: [], remove: [], category: label === present ? undefined : label };
  }
  return {
    add: asked.add.filter((label) => !labels.includes(label) || (label === category && asked.category !== undefined)),
    remove: labels.filter((label) => isAmong(asked.remove, label) && !asked.add.includes(label)),
    category: asked.category === present ? undefined : asked.category,
  };
}

/** The labels that a change takes off, with a category that it replaces. */
export const takenOff = ({ category }: Entry, change: Relabelling): string[] =>
  category !== null && change.category !== undefined ? [...change.remove, category] : change.remove;

/** "add keep; take off new; set the category to tv" */
export function describe({ add, remove, category }: Relabelling): Text {
  const list = (labels: string[]): Text => commaList(labels.map((label) => plain(label, 100)));
  const steps = [
    add.length > 0 && t('controls.addLabels', { labels: list(add) }),
    remove.length > 0 && t('controls.removeLabels', { labels: list(remove) }),
    category === '' && t('controls.clearCategory'),
    Boolean(category) && t('controls.setCategory', { category: plain(category ?? '', 100) }),
  ];
  return join(steps, t('controls.betweenSteps'));
}
