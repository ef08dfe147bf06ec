import { LANGUAGE_PACKS, LANGUAGES } from '../../locales/languages.ts';
import { t, verbatim, type Text } from '../../locales/text.ts';

interface Labelled {
  key: string;
  label: Text;
  hint?: Text;
  /** An example, which an empty input shows as such. */
  placeholder?: string;
  /** What the runtime takes for a blank. It is shown in an empty input, and not saved. */
  ifBlank?: string;
  required?: boolean;
  /** What the editor gives a new node or row. A saved one that lacks the property does not get it. */
  initial?: string;
}

/**
 * Values with their labels, or one of the hub's lists. `grants` are the tools that a door can be given, and `rights` are
 * those and the roles.
 */
export type ListSource = Record<string, Text> | 'roles' | 'quotas' | 'tools' | 'grants' | 'rights';

/** Saved for a role that is yet to be chosen. No hub knows it, whereas a blank would mean the default. */
export const UNCHOSEN = '?';

/** What a cell of a table can be. */
export type Column = Labelled & {
  /** How much of a table's row it takes; a quarter at least, if left out. */
  width?: 'half' | 'full';
} & (
    | {
        kind: 'text' | 'list' | 'pattern' | 'size' | 'duration' | 'count';
        default?: string;
        suggestions?: readonly string[];
      }
    /** One of a list, or several. A saved value that is not in the list is kept, and marked. */
    | { kind: 'pick'; from: ListSource; default?: string }
    | { kind: 'picks'; from: ListSource; default?: string }
    | { kind: 'choice'; choices: Record<string, Text>; default: string }
  );

export type FormField =
  | Column
  | (Labelled &
      (
        | { kind: 'area' | 'json'; default?: string }
        /** JSON, for the tool that the property `tool` names. */
        | { kind: 'arguments' }
        | { kind: 'flag'; default?: boolean }
        | { kind: 'config'; node: string }
        /** Credentials. The editor gets a `login` back, but never a `secret`. A `token` is a secret that it can generate. */
        | { kind: 'login' | 'secret' | 'token' }
        | { kind: 'where' }
        /** With `rowIds`, each row is saved with an id that outlasts a rename. */
        | { kind: 'table'; columns: Column[]; rowIds?: boolean }
      ));

/** A node's properties, declared once for its edit form, its strings and its defaults at run time. */
export interface Form {
  /** The palette label. The type is `steward-<name>`, and so is the icon's file. */
  name: string;
  /** Absent for a config node. */
  ports?: { input: boolean; outputs: Text[] };
  /** A config node that no node refers to. The editor would call it unused, and offer to delete it. */
  standsAlone?: boolean;
  /** The property that labels a node with no name. */
  labelledBy?: string;
  fields: FormField[];
}

export const typeOf = (form: Pick<Form, 'name'>): string => `steward-${form.name}`;

/** The constant part of a node's definition in the editor. The build writes it out as a literal. */
export const summaryOf = ({ name, ports }: Form): object =>
  ports
    ? {
        category: 'steward',
        color: '#8fc7b8',
        icon: `${typeOf({ name })}.svg`,
        inputs: ports.input ? 1 : 0,
        outputs: ports.outputs.length,
      }
    : { category: 'config' };

export const isCredential = (field: FormField): boolean => ['login', 'secret', 'token'].includes(field.kind);

export function credentialsOf(form: Form): Record<string, { type: 'text' | 'password' }> {
  return Object.fromEntries(
    form.fields.filter(isCredential).map(({ key, kind }) => [key, { type: kind === 'login' ? 'text' : 'password' }]),
  );
}

export function defaultOf(field: FormField): unknown {
  if (field.kind === 'where') return {};
  if (field.kind === 'table') return [];
  return ('default' in field ? field.default : undefined) ?? (field.kind === 'flag' ? false : '');
}

/** Each language's own name for itself, by code. */
export const LANGUAGE_NAMES: Record<string, Text> = Object.fromEntries(
  LANGUAGES.map((language) => [language, verbatim(LANGUAGE_PACKS[language].name)]),
);

export const NAME: Column = { key: 'name', kind: 'text', label: t('forms.name') };

export const HUB: FormField = { key: 'hub', kind: 'config', node: 'hub', required: true, label: t('forms.hub') };

export const DOWNLOADER: FormField = {
  key: 'downloader',
  kind: 'config',
  node: 'downloader',
  required: true,
  label: t('forms.downloader'),
};

export const WHERE: FormField = {
  key: 'where',
  kind: 'where',
  label: t('forms.where'),
  hint: t('forms.whereHint'),
};

export const PER_TORRENT: FormField = { key: 'perTorrent', kind: 'flag', label: t('torrentForms.perTorrent') };

/** For a node whose plans wait for approval. */
export const PLAN_FIELDS: FormField[] = [
  { key: 'approvalTtl', kind: 'duration', label: t('hubForm.approvalTtl'), hint: t('bin.formApprovalTtlHint') },
  { key: 'replace', kind: 'flag', label: t('bin.formReplace') },
];

export const QUOTA: Column = { key: 'quota', kind: 'pick', from: 'quotas', label: t('forms.quota') };

export const ROLE: Column = { key: 'role', kind: 'pick', from: 'roles', label: t('forms.role'), default: 'assistant' };

export const UNLISTED_DEVICES: Column = {
  key: 'role',
  kind: 'pick',
  from: 'roles',
  label: t('doorForms.chatRole'),
  hint: t('doorForms.chatRoleHint'),
};

export const EXTRA_TOOLS: Column = { key: 'extraTools', kind: 'picks', from: 'grants', label: t('forms.extraTools') };

export const USERNAME: FormField = { key: 'username', kind: 'login', label: t('forms.username') };

export const PASSWORD: FormField = { key: 'password', kind: 'secret', label: t('forms.password') };

export const ACT_AS: FormField = {
  key: 'actAs',
  kind: 'choice',
  label: t('forms.actAs'),
  default: 'flow',
  choices: {
    flow: t('forms.actAsFlow'),
    sender: t('forms.actAsSender'),
  },
  hint: t('forms.actAsHint'),
};
