import { isOwner, splitIdentity, type Person } from '../../core/people.ts';
import { TERMINAL } from '../../doors/terminal/terminals.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, t, type Text } from '../../locales/text.ts';

interface Routes {
  hasMail: boolean;
  hasWebhook: boolean;
  serves(channel: string): boolean;
}

/** A warning for each owner to whom no route leads. A terminal's notices wait until it is attached, so it counts. */
export function unreachedOwners(people: readonly Person[], routes: Routes): Text[] {
  if (routes.hasWebhook) return [];
  return people.filter(isOwner).flatMap(({ name, email, identities }) => {
    const channels = [...new Set(identities.map((identity) => splitIdentity(identity).channel))];
    if (routes.hasMail && email !== undefined) return [];
    if (channels.some((channel) => channel === TERMINAL || routes.serves(channel))) return [];
    const owner = plain(name, 60);
    return channels.length === 0
      ? t('setup.ownerHasNoAddress', { owner })
      : t('setup.ownerHasNoNode', { owner, channels: commaList(channels.map((channel) => plain(channel, 40))) });
  });
}
