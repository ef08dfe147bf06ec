import { randomBytes } from 'node:crypto';
import { Refusal } from '../../lib/fault.ts';
import { RecentMap } from '../../lib/recent.ts';
import type { Context } from '../../core/gate/tool.ts';
import { t } from '../../locales/text.ts';
import type { Release } from '../../connectors/release.ts';
import { completeRelease } from '../../media/release-fields.ts';

/** A release as a tool returns it. `id` stands in for the link, which, like the description, only flows see. */
export type ShownRelease = Omit<Release, 'link'> & { id: string; link?: string | null };

const MOST_KEPT = 5000;

/** Releases that were shown lately, so that a caller can add one without ever holding its link. */
export class ReleaseCache {
  readonly #releases = new RecentMap<string, Release>(MOST_KEPT);

  show(release: Release, { trusted }: Pick<Context, 'trusted'>): ShownRelease {
    const id = `r-${randomBytes(6).toString('hex')}`;
    const { link, description, ...facts } = completeRelease(release);
    this.#releases.set(id, { ...facts, link });
    return { id, ...facts, ...(trusted && { link, description }) };
  }

  /** Throws a refusal for an id that is not known, or no longer. */
  get(id: string): Release {
    const release = this.#releases.get(id);
    if (release) return release;
    throw new Refusal('unknown_release', t('adding.unknownRelease'));
  }
}
