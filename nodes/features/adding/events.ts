import type { SiteLogin } from '../../connectors/web/site-login.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { Broadcast, type Report } from '../../lib/broadcast.ts';

/** What happens to a link on its way through `quota_check` and `torrent_add`. */
export class AddEvents {
  /** A check or an add has begun. A listener may supply the login of the site that listed the link. */
  readonly started: Broadcast<{ link: string; useLogin(login: SiteLogin): void }>;
  /** The link has been read. A feed refuses it as a repeat if another link has already led to the same torrent. */
  readonly identified: Broadcast<{ link: string; ids: readonly string[]; refuseAsRepeat(): void }>;
  /** A check has said yes. */
  readonly passed: Broadcast<{ link: string }>;
  /** An add has ended, or a check has said no. */
  readonly ended: Broadcast<{ link: string; outcome: Outcome }>;

  constructor(report: Report) {
    this.started = new Broadcast(report);
    this.identified = new Broadcast(report);
    this.passed = new Broadcast(report);
    this.ended = new Broadcast(report);
  }
}
