import * as Type from '@sinclair/typebox';
import { OneOf } from '../../lib/schema.ts';
import type { Text } from '../../locales/text.ts';

export const STATUSES = ['done', 'partial', 'pending', 'refused', 'denied', 'expired', 'failed', 'unknown'] as const;
export type Status = (typeof STATUSES)[number];

export const succeeded = (status: Status): boolean => status === 'done' || status === 'partial';

/** False for a plan that is pending, denied or expired: those are a person's choice, and no error. */
export const wentWrong = (status: Status): boolean =>
  status === 'refused' || status === 'failed' || status === 'unknown';

export interface Skip {
  id: string;
  name: string | null;
  code: string;
  why: Text;
}

/** What a tool returns. The gate redacts it and picks the caller's language. */
export interface Outcome<Data = unknown> {
  status: Status;
  summary: Text;
  code?: string;
  data?: Data;
  skipped?: Skip[];
  planId?: string;
  /** The length of the whole list, when `data` is one page of it. */
  total?: number;
}

/** What a call answers, at every door. */
export interface Answer<Data = unknown> extends Omit<Outcome<Data>, 'summary' | 'skipped'> {
  summary: string;
  skipped?: { id: string; name: string | null; code: string; reason: string }[];
}

export const StoredAnswer = Type.Unsafe<Answer>(Type.Object({ status: OneOf(...STATUSES), summary: Type.String() }));
