/** Relative to the editor, so that it also works behind Home Assistant's ingress. */
export const REHEARSAL_ROUTE = 'steward/rehearsal';

/** A deployed family-request node, and the people whom a rehearsal can speak as. */
export interface RehearsalNode {
  node: string;
  name: string;
  people: { name: string; role: string }[];
}

export interface RehearsalMessage {
  node: string;
  person: string;
  text: string;
  /** Starts a new conversation, by forgetting the open question and what was rehearsed. */
  anew?: boolean;
  language?: string;
}

export interface RehearsedCall {
  tool: string;
  as: 'person' | 'flow';
  args: unknown;
  /** A read really ran. A write would `run` at once, or `ask` a person first. */
  decision: 'read' | 'run' | 'ask' | 'refused' | 'failed';
  code: string | null;
  summary: string;
}

export interface RehearsalResult {
  /** What happens instead, when the speaker is not family. */
  route: string | null;
  calls: RehearsedCall[];
  reply: string | null;
  /** What the person would be told once the download has finished. */
  later: string | null;
  toOwner: string[];
}
