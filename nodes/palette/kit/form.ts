import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';

interface Labelled {
  key: string;
  label: Text;
  hint?: Text;
  placeholder?: string;
  required?: boolean;
}

/** What a cell of a table can be. */
export type Column = Labelled & {
  /** How much of a table's row it takes; a quarter at least, if left out. */
  width?: 'half' | 'full';
} & (
    | { kind: 'text' | 'list' | 'size' | 'duration' | 'count'; default?: string; suggestions?: readonly string[] }
    | { kind: 'choice'; choices: Record<string, Text>; default: string }
  );

export type Field =
  | Column
  | (Labelled &
      (
        | { kind: 'area' | 'json'; default?: string }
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
  /** The property that labels a node with no name. */
  labelledBy?: string;
  fields: Field[];
}

export const typeOf = (form: Pick<Form, 'name'>): string => `steward-${form.name}`;

export const isCredential = (field: Field): boolean => ['login', 'secret', 'token'].includes(field.kind);

export function credentialsOf(form: Form): Record<string, { type: 'text' | 'password' }> {
  return Object.fromEntries(
    form.fields.filter(isCredential).map(({ key, kind }) => [key, { type: kind === 'login' ? 'text' : 'password' }]),
  );
}

export function defaultOf(field: Field): unknown {
  if (field.kind === 'where') return {};
  if (field.kind === 'table') return [];
  return ('default' in field ? field.default : undefined) ?? (field.kind === 'flag' ? false : '');
}

export const NAME: Column = { key: 'name', kind: 'text', label: words('Name', '名称') };

export const HUB: Field = { key: 'hub', kind: 'config', node: 'hub', required: true, label: words('Hub', '中枢') };

export const DOWNLOADER: Field = {
  key: 'downloader',
  kind: 'config',
  node: 'downloader',
  required: true,
  label: words('Downloader', '下载器'),
};

export const WHERE: Field = {
  key: 'where',
  kind: 'where',
  label: words('Where', '条件'),
  hint: words('All conditions must hold.', '必须同时满足所有条件。'),
};

export const QUOTA: Column = { key: 'quota', kind: 'text', label: words('Quota', '配额') };

export const USERNAME: Field = { key: 'username', kind: 'login', label: words('Username', '用户名') };

export const PASSWORD: Field = { key: 'password', kind: 'secret', label: words('Password', '密码') };

export const ACT_AS: Field = {
  key: 'actAs',
  kind: 'choice',
  label: words('Act as', '执行身份'),
  default: 'flow',
  choices: {
    flow: words('this flow (or the sender, if there is one)', '此流程（有发送者时按发送者）'),
    sender: words('the sender only', '仅限发送者'),
  },
  hint: words(
    'Whose rights apply. "The sender only" refuses a message that has none.',
    '按谁的权限执行。选“仅限发送者”时，没有发送者的消息会被拒绝。',
  ),
};
