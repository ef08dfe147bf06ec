import type { NodeAPI } from 'node-red';
import { REHEARSAL_ROUTE, type RehearsalNode } from '../../features/family/rehearsal-api.ts';
import type { Rehearsal } from '../../features/family/rehearsal.ts';
import type { Hub } from '../../hub.ts';
import { Refusal } from '../../lib/fault.ts';
import { findLanguage } from '../../locales/languages.ts';
import { t } from '../../locales/text.ts';
import { adminRoute } from '../kit/admin.ts';

interface RehearsableNode {
  name: string;
  hub: Hub;
  rehearsal: Rehearsal;
}

/** The running nodes, by id. */
export const rehearsableNodes = new Map<string, RehearsableNode>();

/** Serves the editor's rehearsal. That really searches, and in another person's name, so it needs the right to deploy. */
export function onLoad(RED: NodeAPI): void {
  adminRoute(RED, 'get', REHEARSAL_ROUTE, 'read', (): RehearsalNode[] =>
    [...rehearsableNodes].map(([node, { name, hub }]) => ({
      node,
      name,
      people: hub.roles.people.map(({ name, role }) => ({ name, role })),
    })),
  );

  adminRoute(RED, 'post', REHEARSAL_ROUTE, 'write', ({ input: { node, person, text, anew, language } }) => {
    if (typeof node !== 'string' || typeof person !== 'string' || typeof text !== 'string')
      throw new Refusal('bad_arguments', t('nodes.badRehearsal'));
    const target = rehearsableNodes.get(node);
    if (anew === true) target?.rehearsal.forget(person);
    return target?.rehearsal.say(person, text, findLanguage(language) ?? target.hub.settings.language);
  });
}
