import { plain } from '../../lib/plain.ts';
import { formatDuration, formatSize } from '../../lib/units.ts';
import { commaList, lines, t, verbatim, type Text } from '../../locales/text.ts';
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
  const facts = t('approvals.itemFacts', {
    size: sizeBytes === null ? t('approvals.sizeUnknown') : formatSize(sizeBytes),
    ratio: ratio?.toFixed(2) ?? t('approvals.ratioUnknown'),
  });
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
  items: { name: string; facts: Text }[];
  leftOut: Text | null;
  asker: Text;
}

export function previewOf(plan: Plan, roles: Roles, redaction: Redaction): Preview {
  const { action, warnings = [], items = [], skipped = [] } = plan.draft;
  const leftOut = skipList(skipped);
  return {
    warnings: warnings.map((warning) => redaction.translations(warning)),
    question: redaction.translations(t('common.question', { text: action })),
    details: detailLines(plan.draft).map((line) => redaction.text(line)),
    items: items.map((item) => ({ name: redaction.text(item.name), facts: itemFacts(item) })),
    leftOut: skipped.length > 0 ? redaction.translations(t('approvals.leftOut', { list: leftOut })) : null,
    asker: redaction.translations(askerOf(plan, roles)),
  };
}

export function askedLine({ asker }: Preview, leftMs: number): Text {
  const left = formatDuration(leftMs);
  return t('approvals.askedBy', { asker, left });
}

/** For a chat or a mail, with the lines that say how to answer there. */
export function renderPrompt(preview: Preview, leftMs: number, howToAnswer: readonly Text[]): Text {
  return lines([
    ...preview.warnings.map((warning) => t('approvals.warning', { warning })),
    preview.question,
    // The bar keeps a requester's text from looking like a line of the prompt.
    ...preview.details.map((line) => verbatim(`│ ${line}`)),
    ...preview.items.map(({ name, facts }, index) => t('approvals.item', { number: index + 1, name, facts })),
    ...(preview.leftOut ? [preview.leftOut] : []),
    askedLine(preview, leftMs),
    ...howToAnswer,
  ]);
}

export const answerByCode = (code: string, takesYes: boolean): Text[] => [
  t(takesYes ? 'approvals.howToApproveOrSayYes' : 'approvals.howToApprove', { code }),
  t('approvals.howToDeny', { code }),
];
