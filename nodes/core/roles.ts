import type { Cancel } from '../lib/clock.ts';
import { identityOf, isOwner, type Person, type Sender } from './people.ts';
import type { Language } from '../locales/text.ts';
import type { Tool } from './gate/tool.ts';

export type Caller = Sender | 'flow';

/**
 * A role that the owner has defined. `tools` may also name other roles. Under a built-in name, it extends that role.
 */
export interface CustomRole {
  name: string;
  tools: string[];
}

/** What a door's settings give the devices or agents that come through it. */
export interface Grant {
  role: string;
  extraTools: readonly string[];
  /** The only tools that exist for this door, whatever else allows them. */
  allowList?: readonly string[];
  /** Whether a sender who is not among the people gets this grant, or is refused. */
  admits(sender: Sender): boolean;
}

/** A caller's rights at this moment. */
export interface Principal {
  kind: 'flow' | Sender['kind'];
  /** `flow`, or `channel:id`. */
  identity: string;
  person: Person | undefined;
  language: Language;
  /** Sees and changes only this person's torrents, and adds only within their quota. */
  ownOnly: boolean;
  may(tool: Tool): boolean;
}

/** False for an agent or a device, even one that acts for an owner. */
export const isFlowOrOwner = ({ kind, person }: Principal): boolean =>
  kind === 'flow' || (kind === 'person' && isOwner(person));

const FAMILY_TOOLS = [
  'torrent_list',
  'torrent_add',
  'quota_status',
  'plan_status',
  'release_search',
  'drive_search',
  'drive_browse',
  'drive_save',
];

const BUILT_IN = new Map<string, (tool: Tool) => boolean>([
  ['owner', () => true],
  ['operator', (tool) => !tool.custom && tool.effect !== 'irreversible'],
  ['assistant', (tool) => !tool.custom && tool.effect === 'read'],
  ['family', (tool) => !tool.custom && FAMILY_TOOLS.includes(tool.name)],
]);

export const BUILT_IN_ROLES = [...BUILT_IN.keys()];

type Rights = Pick<Principal, 'ownOnly' | 'may'>;

/** Turns a sender into rights. Nothing in a message's text or payload takes part. */
export class Roles {
  readonly people: readonly Person[];
  readonly language: Language;
  readonly #custom: readonly CustomRole[];
  readonly #shutOut: readonly string[];
  readonly #grants = new Map<string, Grant>();

  constructor(settings: {
    people: readonly Person[];
    roles: readonly CustomRole[];
    language: Language;
    shutOutIdentities: readonly string[];
  }) {
    this.#shutOut = settings.shutOutIdentities;
    this.people = settings.people;
    this.language = settings.language;
    this.#custom = settings.roles;
  }

  has(role: string): boolean {
    return BUILT_IN.has(role) || this.#custom.some(({ name }) => name === role);
  }

  /** Applies to senders whose `via` is this door, for as long as the door is open. */
  grant(via: string, grant: Grant): Cancel {
    this.#grants.set(via, grant);
    return () => {
      if (this.#grants.get(via) === grant) this.#grants.delete(via);
    };
  }

  /** The person behind a sender, if they see only their own downloads. */
  familyMember(sender: Sender): Person | undefined {
    const principal = this.resolve(sender);
    return principal?.ownOnly ? principal.person : undefined;
  }

  personOf(sender: Sender): Person | undefined {
    const identity = identityOf(sender);
    return this.people.find((person) => person.identities.includes(identity));
  }

  owners(): Person[] {
    return this.people.filter(isOwner);
  }

  languageFor(caller: Caller): Language {
    return (caller === 'flow' ? undefined : this.personOf(caller)?.language) ?? this.language;
  }

  /** `undefined` for a sender with no rights at all. */
  resolve(caller: Caller): Principal | undefined {
    const language = this.languageFor(caller);
    if (caller === 'flow') {
      return { kind: 'flow', identity: 'flow', person: undefined, language, ownOnly: false, may: () => true };
    }
    if (this.#shutOut.includes(identityOf(caller))) return undefined;
    const person = this.personOf(caller);
    const rights = this.#rightsOf(caller, person);
    return rights && { kind: caller.kind, identity: identityOf(caller), person, language, ...rights };
  }

  #rightsOf(sender: Sender, person: Person | undefined): Rights | undefined {
    const own = person && this.#expand(person.role, []);
    if (sender.via === undefined) return own;
    const grant = this.#grants.get(sender.via);
    if (!grant || !(own || grant.admits(sender))) return undefined;
    if (own && sender.kind !== 'agent') return own;
    const granted = this.#expand(grant.role, grant.extraTools);
    return {
      ownOnly: granted.ownOnly || (own?.ownOnly ?? false),
      may: (tool) => granted.may(tool) && (own?.may(tool) ?? true) && (grant.allowList?.includes(tool.name) ?? true),
    };
  }

  #expand(role: string, extraTools: readonly string[]): Rights {
    const roles = new Set([role]);
    const tools = new Set(extraTools);
    for (const name of roles) {
      for (const entry of this.#custom.filter((custom) => custom.name === name).flatMap((custom) => custom.tools)) {
        (this.has(entry) ? roles : tools).add(entry);
      }
    }
    const rules = [...roles].flatMap((name) => BUILT_IN.get(name) ?? []);
    return { ownOnly: roles.has('family'), may: (tool) => tools.has(tool.name) || rules.some((rule) => rule(tool)) };
  }
}
