import type { Outgoing } from '../../../core/notices/channels.ts';
import { render, t } from '../../../locales/text.ts';

export interface ChatPage {
  text: string;
  /** On a prompt's last page: the command that each button stands for. */
  buttons: { label: string; command: 'confirm' | 'abort'; argument: string }[];
  /** A button that opens the review page. */
  review?: { label: string; url: string } | undefined;
  /** Set where the page can approve. */
  prompt?: Outgoing['prompt'];
}

export interface PageLimits {
  /** In UTF-16 units. */
  pageLength: number;
  mostPages: number;
}

const APPROVE = t('chat.approve');
const DENY = t('chat.deny');
const CUT = t('chat.restCut');
const CUT_PROMPT = t('chat.promptCut');

/** Room for a page's number. */
const NUMBER_LENGTH = 10;

/** Breaks between lines, and within one only when it is longer than a page. */
function fill(lines: readonly string[], length: number): string[] {
  const pages: string[] = [];
  const piece = new RegExp(`[^]{1,${length - 1}}(?:(?<=[\\ud800-\\udbff])[^])?`, 'g');
  for (const line of lines.flatMap((each) => each.match(piece) ?? [''])) {
    const last = pages.at(-1);
    if (last !== undefined && last.length + line.length < length) pages[pages.length - 1] = `${last}\n${line}`;
    else pages.push(line);
  }
  return pages;
}

/** One page in place of a prompt that would take several. Only the review page, which shows it all, can approve. */
function summaryPage(
  { summary = '', language, prompt }: Required<Pick<Outgoing, 'prompt'>> & Outgoing,
  review: ChatPage['review'],
  length: number,
): ChatPage {
  const ending = render(t('review.reviewInFull'), language);
  const [text] = fill(summary.split('\n'), length - ending.length - 1);
  const deny = { label: render(DENY, language), command: 'abort', argument: prompt.code } as const;
  return { text: `${text}\n${ending}`, buttons: [deny], review, prompt };
}

/**
 * Fits a message to a platform. Buttons come after the whole list, under a repeat of the warnings and the question. A
 * prompt that needs several pages becomes a summary if it has a link. Otherwise, one that has to be cut loses its code and its Approve button, so that nobody approves what they were not shown.
 */
export function paginate(outgoing: Outgoing, { pageLength, mostPages }: PageLimits): ChatPage[] {
  const { text, language, prompt } = outgoing;
  const review = prompt?.url ? { label: render(t('review.review'), language), url: prompt.url } : undefined;
  // The buttons stand in for the lines that spell out the code.
  const lines = text.split('\n').filter((line) => !prompt || !line.includes(prompt.code));
  const length = pageLength - NUMBER_LENGTH;
  let texts = fill(lines, length);
  if (prompt && review && texts.length > 1) return [summaryPage({ ...outgoing, prompt }, review, length)];
  const firstItem = lines.findIndex((line) => line.startsWith('1. '));
  const question = prompt && texts.length > 1 ? lines.slice(0, Math.max(firstItem, 0)) : [];
  if (question.length > 0) texts = [...texts, ...fill(question, length)];
  const cut = texts.length > mostPages;
  if (cut) texts = [...texts.slice(0, prompt ? 1 : mostPages - 1), render(prompt ? CUT_PROMPT : CUT, language)];
  return texts.map((page, at): ChatPage => {
    const numbered = texts.length > 1 ? `(${at + 1}/${texts.length})\n${page}` : page;
    if (!prompt || at < texts.length - 1) return { text: numbered, buttons: [] };
    const deny = {
      label: render(DENY, language),
      command: 'abort',
      argument: cut ? prompt.planId : prompt.code,
    } as const;
    if (cut) return { text: numbered, buttons: [deny] };
    const approve = { label: render(APPROVE, language), command: 'confirm', argument: prompt.code } as const;
    return { text: numbered, buttons: [approve, deny], review, prompt };
  });
}
