import type { Notices } from './notices.ts';
import type { FamilyParts } from './parts.ts';
import type { FamilyRequests } from './requests.ts';
import type { AssistantConfig, Effects } from './settings.ts';

/** What the work on one node's requests needs. In a rehearsal, nothing that is done with it lasts. */
export interface Scope {
  parts: FamilyParts;
  config: AssistantConfig;
  effects: Effects;
  requests: FamilyRequests;
  notices: Notices;
  /** What is being worked on: requests, groups that are being stopped, and the nodes that are removing an entry. */
  busy: Set<string>;
  closing: AbortSignal;
}
