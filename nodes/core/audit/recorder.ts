import { recordOf } from '../../lib/json.ts';
import { render } from '../../locales/text.ts';
import { succeeded, type Outcome } from '../gate/outcome.ts';
import { identityOf } from '../people.ts';
import type { Caller, Roles } from '../roles.ts';
import type { Audit, AuditEntry } from './audit.ts';

interface Asked {
  door: string;
  caller: Caller;
  tool: string;
  args?: unknown;
}

const isEmptyList = (data: unknown): boolean => Array.isArray(data) && data.length === 0;

const MOST_NAMES = 1000;

/** The names of the torrents, or items of the bin, in an outcome. A call's arguments have only their ids. */
function namesIn({ status, data }: Outcome): string[] | undefined {
  const items = succeeded(status) && Array.isArray(data) ? data.slice(0, MOST_NAMES).map(recordOf) : [];
  const names = items.flatMap(({ downloader, name }) => (downloader && typeof name === 'string' ? name : []));
  return names.length > 0 ? names : undefined;
}

/** Decides which calls are audited, and under whose name. */
export class Recorder {
  readonly #parts: { audit: Audit; roles: Roles };

  constructor(parts: { audit: Audit; roles: Roles }) {
    this.#parts = parts;
  }

  /** Audits a call that has just been answered. Leaves out a plan's outcome, which is audited when the plan settles. */
  answered(call: Asked, outcome: Outcome, reads: boolean): void {
    // Flows poll. Auditing each of their reads, or each run that had nothing to do, would wear out an SD card.
    const idle = reads ? outcome.status !== 'refused' : succeeded(outcome.status) && isEmptyList(outcome.data);
    const recordedAsPlan = !reads && outcome.planId !== undefined && outcome.status !== 'pending';
    if (!(call.caller === 'flow' && idle) && !recordedAsPlan)
      this.record(call, reads ? { ...outcome, data: undefined } : outcome);
  }

  record({ door, caller, tool, args }: Asked, outcome: Outcome, by?: string): void {
    const who: Pick<AuditEntry, 'who' | 'kind' | 'person'> =
      caller === 'flow'
        ? { who: 'flow', kind: 'flow' }
        : { who: identityOf(caller), kind: caller.kind, person: this.#parts.roles.personOf(caller)?.name };
    const { status, code, planId } = outcome;
    const summary = render(outcome.summary, this.#parts.roles.language);
    this.#parts.audit.record({
      ...who,
      door,
      tool,
      args,
      outcome: status,
      code,
      summary,
      names: namesIn(outcome),
      planId,
      by,
    });
  }
}
