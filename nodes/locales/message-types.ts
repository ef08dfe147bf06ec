// Derives each message's id and parameter names from the English messages, so that a wrong one fails to compile.
import type * as english from './en/messages/index.ts';

type English = typeof english;

export type MessageId = { [Area in keyof English]: `${Area}.${keyof English[Area] & string}` }[keyof English];

type SourceOf<Id> = Id extends `${infer Area extends keyof English}.${infer Name}`
  ? English[Area][Name & keyof English[Area]]
  : never;

/** What follows the next brace of either kind. */
type AfterBrace<Source> = Source extends `${infer Before}{${infer After}`
  ? Before extends `${string}}${infer Rest}`
    ? `${Rest}{${After}`
    : After
  : '';

/** Text resumes one brace after the head of a plural or select, and one brace after the end of each branch. */
type NamesIn<Source, Found = never> = Source extends `${infer Before}{${infer After}`
  ? Before extends `${string}}${infer Rest}`
    ? NamesIn<AfterBrace<`${Rest}{${After}`>, Found>
    : After extends `${infer Argument}}${infer Rest}`
      ? Argument extends `${infer Name},${string}`
        ? NamesIn<AfterBrace<After>, Found | Name>
        : NamesIn<Rest, Found | Argument>
      : Found
  : Found;

export type ParamNames<Id extends MessageId> = NamesIn<SourceOf<Id>> & string;
