import type { UnsentAlert } from '../../core/notices/unsent-alerts.ts';
import type { Language, Text } from '../../locales/text.ts';

// What the editor script and the admin routes agree on. Routes are relative to the editor, so that they also work
// behind Home Assistant's ingress. Nothing here holds a code, credential, path or link.

export const PLANS_ROUTE = 'steward/plans';
export const HUBS_ROUTE = 'steward/hubs';
/** Release 0.1.0 gave this route its name. */
export const FORM_CHECKS_ROUTE = 'steward/trials';
export const PLANS_TOPIC = 'steward/plans';

export interface ShownHub {
  id: string;
  name: string;
}

/** What is wrong with a hub's set-up, and the newest of the alerts that have not reached an owner. */
export interface Attention {
  warnings: string[];
  alerts: UnsentAlert[];
  total: number;
}

/** An unlisted sender who wrote lately. */
export interface Stranger {
  identity: string;
  time: string;
}

/** A form as it stands, not yet saved. An unchanged password comes as Node-RED's placeholder. */
export interface FormCheckRequest {
  id: string;
  config: Record<string, unknown>;
  credentials: Record<string, unknown>;
  /** For a preview: the node's downloader, and that one's hub, as they stand in the editor. */
  downloader?: FormCheckRequest;
  hub?: Record<string, unknown>;
  /** The user has agreed that the downloader's stored password goes to this URL. */
  confirmedUrl?: unknown;
}

/** What a connection test or a preview found. It changed nothing. */
export interface FormCheckResult {
  ok: boolean;
  summary: Text;
  /** Sentences to show under the summary. */
  notes?: Text[];
  /** Nothing was tried, since it needs `confirmedUrl`. */
  asks?: boolean | undefined;
  rows?: { name: string; note: Text; taken?: boolean }[];
  /** Values to suggest, by condition. The name `offers` is part of the released route. */
  offers?: Record<string, string[]>;
}

/** The roles and tools that every hub has, and what only the editor translates. The build puts them into the editor script. */
export interface BuiltIns {
  roles: string[];
  tools: { name: string; schema?: Record<string, unknown> | undefined }[];
  argumentHints: Partial<Record<Language, Readonly<Record<string, string>>>>;
  /** By an example's `checksumOf`, then by node id: the properties that differ in a language. */
  examples: Record<string, Partial<Record<Language, Record<string, object>>>>;
}
