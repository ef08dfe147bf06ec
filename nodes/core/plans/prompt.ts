import { plain } from '../../lib/plain.ts';
import { formatDuration, formatSize } from '../../lib/units.ts';
import { commaList, join, lines, t, verbatim, type Text, type Translations } from '../../locales/text.ts';
import type { Skip } from '../gate/outcome.ts';
import { identityOf } from '../people.ts';
import type { Redaction } from '../redaction/redaction.ts';
import type { Roles } from '../roles.ts';
import type { Draft, PlanItem } from './draft.ts';
import type { Plan } from './plan.ts';

const MOST_SKIPS_SHOWN = 10;

function askerOf({ caller }: Plan, roles: Roles): Text {
  if (caller === 'flow') return t('approvals.askerFlow');
  const person = roles.personOf(caller);
  const name = plain(person?.name ?? identityOf(caller), 60);
  if (caller.kind === 'device') return t('approvals.askerDevice', { name });
  if (caller.kind === 'person') return verbatim(name);
  return person ? t('approvals.askerAgentFor', { name }) : t('approvals.askerAgent', { name });
}

function itemFacts({ sizeBytes, ratio, note }: PlanItem): Text {
  const size = sizeBytes === null ? t('approvals.sizeUnknown') : verbatim(formatSize(sizeBytes));
  const facts =
    ratio === undefined
      ? size
      : t('approvals.itemFacts', { size, ratio: ratio?.toFixed(2) ?? t('approvals.ratioUnknown') });
  return note ? t('common.withNote', { text: facts, note }) : facts;
}

function detailLines({ details = [] }: Draft): string[] {
  return details
    .flatMap((detail) => detail.split(/\r?\n|[\p{Zl}\p{Zp}]/u))
    .map((line) => line.replace(/\t/g, ' ').replace(/[\p{Cc}\p{Cf}]/gu, ''));
}

/** "a (it changed), b (it is gone) and 3 more" */
export function skipList(skipped: readonly Skip[], most = MOST_SKIPS_SHOWN): Text {
  const shown = skipped.slice(0, most);
  const list = commaList(
    shown.map(({ id, name, why }) => t('common.withNote', { text: plain(name ?? id, 80), note: why })),
  );
  const more = skipped.length - shown.length;
  return more > 0 ? t('approvals.andMore', { list, more, total: skipped.length }) : list;
}

/** A plan as an approver reads it. It is made from the plan alone, never from a model's or a requester's wording. */
export interface Preview {
  warnings: Text[];
  question: Text;
  details: string[];
  items: { name: string; facts: Text; reason?: Translations }[];
  notes: Text[];
  leftOut: Text | null;
  asker: Text;
}

export function previewOf(plan: Plan, roles: Roles, redaction: Redaction): Preview {
  const { action, warnings = [], notes = [], items = [], skipped = [] } = plan.draft;
  const leftOut = skipList(skipped);
  // Many items share a reason.
  const reasons = new Map<Text, Translations>();
  for (const { reason } of items)
    if (reason && !reasons.has(reason)) reasons.set(reason, redaction.translations(reason));
  return {
    warnings: warnings.map((warning) => redaction.translations(warning)),
    question: redaction.translations(t('common.question', { text: action })),
    details: detailLines(plan.draft).map((line) => redaction.text(line)),
    items: items.map((item) => ({
      name: redaction.text(item.name),
      facts: itemFacts(item),
      reason: item.reason && reasons.get(item.reason),
    })),
    notes: notes.map((note) => redaction.translations(note)),
    leftOut: skipped.length > 0 ? redaction.translations(t('approvals.leftOut', { list: leftOut })) : null,
    asker: redaction.translations(askerOf(plan, roles)),
  };
}

export function askedLine({ asker }: Preview, leftMs: number): Text {
  const left = formatDuration(leftMs);
  return t('approvals.askedBy', { asker, left });
}

/** A reason that all items share is given once. */
function itemLines({ items }: Preview): Text[] {
  const first = items[0]?.reason;
  const shared = items.every(({ reason }) => reason?.en === first?.en) ? first : undefined;
  return [
    ...items.flatMap(({ name, facts, reason }, index) => [
      t('approvals.item', { number: index + 1, name, facts }),
      ...(reason && !shared ? [join(['   ', t('approvals.chosenBy', { reason })], '')] : []),
    ]),
    ...(shared ? [t('approvals.allChosenBy', { n: items.length, reason: shared })] : []),
  ];
}

/** For a chat or a mail, with the lines that say how to answer there. */
export function renderPrompt(preview: Preview, leftMs: number, howToAnswer: readonly Text[]): Text {
  return lines([
    ...preview.warnings.map((warning) => t('approvals.warning', { warning })),
    preview.question,
    // The bar keeps a requester's text from looking like a line of the prompt.
    ...preview.details.map((line) => verbatim(`│ ${line}`)),
    ...itemLines(preview),
    ...preview.notes,
    ...(preview.leftOut ? [preview.leftOut] : []),
    askedLine(preview, leftMs),
    ...howToAnswer,
  ]);
}

export const answerByCode = (
  code: string,
  { offersYes, offersExcept }: { offersYes: boolean; offersExcept: boolean },
): Text[] => [
  t(offersYes ? 'approvals.howToApproveOrSayYes' : 'approvals.howToApprove', { code }),
  ...(offersExcept ? [t('approvals.howToLeaveOut', { code })] : []),
  t('approvals.howToDeny', { code }),
];
