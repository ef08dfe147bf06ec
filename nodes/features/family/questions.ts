import type { TitleMatcher } from '../../media/title-matcher.ts';
import type { Title } from '../../media/titles.ts';
import { forOwner } from './escalation.ts';
import type { FetchResult, RequestContext } from './fetching.ts';
import type { Scope } from './scope.ts';
import type { FamilyMessage } from './settings.ts';
import type { FamilyQuestion } from './tables.ts';

/** What answering one message needs. */
export interface Dialogue extends RequestContext, Scope {
  titleMatcher: TitleMatcher;
  /** They have spoken of something else since their last request, so "never mind" may not mean that request. */
  hasMovedOn: boolean;
  /** Starts getting a title that the person has confirmed. */
  order(work: Title): Promise<FetchResult>;
}

/** The response, and the question that is open after it. */
export interface AssistantReply extends FamilyMessage {
  question?: FamilyQuestion | undefined;
}

export function ask(question: FamilyQuestion, preface?: FamilyMessage): AssistantReply {
  const asked = { question, preface };
  if (question.kind === 'clear') return { ...asked, phrase: 'full', work: question.work };
  if (question.kind === 'season')
    return { ...asked, phrase: 'askSeason', work: question.work, seasons: question.seasons };
  const [one, several] =
    question.kind === 'cancel' ? (['askCancel', 'askWhichCancel'] as const) : (['ask', 'askWhich'] as const);
  const [work, second] = question.likely;
  return second ? { ...asked, phrase: several, choices: question.likely } : { ...asked, phrase: one, work };
}

/**
 * Also tells the owner what went wrong. For a full quota, it first asks the family member whether to tell the owner.
 */
export function replyToResult(
  { effects, asker }: RequestContext,
  work: Title,
  { phrase, detail, clearable = [] }: FetchResult,
): AssistantReply {
  if (phrase === 'full') return ask({ kind: 'clear', work, ids: clearable });
  if (detail) effects.tellOwner(forOwner(asker.person, work, detail));
  return { phrase, work };
}
