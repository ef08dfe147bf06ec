import { plain } from '../../lib/plain.ts';
import { formatDuration, formatSize } from '../../lib/units.ts';
import { words } from '../../lib/words.ts';
import { lines, verbatim, type Text } from '../../locales/text.ts';
import type { Skip } from '../gate/outcome.ts';
import type { Redaction } from '../redaction/redaction.ts';
import type { Roles } from '../roles.ts';
import type { Draft, PlanItem } from './draft.ts';
import { Plan } from './plan.ts';

const MOST_SKIPS_SHOWN = 10;

function askerOf({ caller }: Plan, roles: Roles): Text {
  if (caller === 'flow') return words('a flow', '一个流程');
  const person = roles.personOf(caller);
  const name = plain(person?.name ?? `${caller.channel}:${caller.id}`, 60);
  if (caller.kind === 'device') return words(`the device ${name}`, `设备 ${name}`);
  if (caller.kind === 'person') return words(name, name);
  return person
    ? words(`an AI agent for ${name}`, `${name} 的 AI 助手`)
    : words(`the AI agent ${name}`, `AI 助手 ${name}`);
}

function itemFacts(item: PlanItem): Text {
  const size = item.sizeBytes === null ? words('size unknown', '大小未知') : undefined;
  const bytes = formatSize(item.sizeBytes ?? 0);
  const ratio = item.ratio?.toFixed(2);
  const note = item.note ? words(` (${item.note.en})`, `（${item.note.zh}）`) : words('', '');
  return words(
    `${size?.en ?? bytes}, ratio ${ratio ?? 'unknown'}${note.en}`,
    `${size?.zh ?? bytes}，分享率 ${ratio ?? '未知'}${note.zh}`,
  );
}

function detailLines({ details = [] }: Draft): string[] {
  return details
    .flatMap((detail) => detail.split(/\r?\n|[\p{Zl}\p{Zp}]/u))
    .map((line) => line.replace(/\t/g, ' ').replace(/[\p{Cc}\p{Cf}]/gu, ''));
}

/** "a (it changed), b (it is gone) and 3 more" */
export function skipList(skipped: readonly Skip[], most = MOST_SKIPS_SHOWN): Text {
  const shown = skipped
    .slice(0, most)
    .map((skip) => ({ name: plain(skip.name ?? skip.id, 80), en: skip.why.en, zh: skip.why.zh }));
  const more = skipped.length - shown.length;
  return words(
    shown.map(({ name, en }) => `${name} (${en})`).join(', ') + (more > 0 ? ` and ${more} more` : ''),
    shown.map(({ name, zh }) => `${name}（${zh}）`).join('、') + (more > 0 ? `等 ${skipped.length} 个` : ''),
  );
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
    question: redaction.translations(words(`${action.en}?`, `${action.zh}？`)),
    details: detailLines(plan.draft).map((line) => redaction.text(line)),
    items: items.map((item) => ({ name: redaction.text(item.name), facts: itemFacts(item) })),
    leftOut:
      skipped.length > 0 ? redaction.translations(words(`Left out: ${leftOut.en}.`, `不包括：${leftOut.zh}。`)) : null,
    asker: redaction.translations(askerOf(plan, roles)),
  };
}

export function askedLine({ asker }: Preview, leftMs: number): Text {
  const left = formatDuration(leftMs);
  return words(`Asked by ${asker.en}; expires in ${left.en}.`, `请求来自${asker.zh}，${left.zh}后过期。`);
}

/** For a chat or a mail, with the lines that say how to answer there. */
export function renderPrompt(preview: Preview, leftMs: number, howToAnswer: readonly Text[]): Text {
  return lines([
    ...preview.warnings.map(({ en, zh }) => words(`Warning: ${en}`, `注意：${zh}`)),
    preview.question,
    // The mark keeps such a line from passing for one of ours.
    ...preview.details.map((line) => verbatim(`│ ${line}`)),
    ...preview.items.map(({ name, facts }, index) =>
      words(`${index + 1}. ${name}: ${facts.en}`, `${index + 1}. ${name}：${facts.zh}`),
    ),
    ...(preview.leftOut ? [preview.leftOut] : []),
    askedLine(preview, leftMs),
    ...howToAnswer,
  ]);
}

export const answerByCode = (code: string, takesYes: boolean): Text[] => [
  words(
    `To approve, send ${takesYes ? '"yes" or ' : ''}/confirm ${code}`,
    `批准请发送${takesYes ? '“好”或' : ''} /confirm ${code}`,
  ),
  words(`To deny, send /abort ${code}`, `拒绝请发送 /abort ${code}`),
];
