import { LANGUAGES } from '../../locales/languages.ts';
import { render, type Language, type Text } from '../../locales/text.ts';

/** Node-RED's name for our message catalogue: the package, then the entry under `node-red.nodes`. */
const NAMESPACE = '@torrent-steward/node-red/steward';

export type EditedNode = Record<string, unknown>;

/** The part of Node-RED's editor API that this pack uses. */
interface EditorApi {
  _(key: string): string;
  comms: Record<'subscribe' | 'unsubscribe', (topic: string, listener: () => void) => void> &
    Record<'on' | 'off', (event: 'connect', listener: () => void) => void>;
  notify(
    content: JQuery,
    options: { type: 'warning'; timeout: number } | { modal: true; fixed: true; buttons: object[] },
  ): HTMLElement & { close(): void };
  view: { importNodes: (nodes: unknown, options?: object) => unknown; redraw(): void };
  clipboard: { copyText(text: string, button: JQuery, messageKey: string): void };
  settings: { httpNodeRoot?: string | false };
  editor: { editConfig(property: string, type: string, id: string): void; validateNode(node: EditedNode): boolean };
  events: Record<'on' | 'off', (event: 'workspace:dirty', listener: () => void) => void>;
  nodes: Record<'eachConfig' | 'eachNode', (visit: (node: { id: string; type: string }) => void) => void> &
    Record<'node' | 'workspace', (id: string) => EditedNode | undefined> & {
      id(): string;
      registerType(type: string, definition: object): void;
    };
  sidebar: { addTab(tab: object): void; removeTab(id: string): void; show(id: string): void };
  user: { hasPermission(permission: string): boolean };
}

declare global {
  const RED: EditorApi;

  interface JQuery {
    editableList(options: object): JQuery;
    editableList(method: 'addItems', items: unknown[]): JQuery;
    editableList(method: 'items'): JQuery;
  }
}

/** The language of the catalogue that Node-RED chose for this user. */
export function language(): Language {
  const chosen = RED._(`${NAMESPACE}:language`);
  return LANGUAGES.find((code) => code === chosen) ?? 'en';
}

export const translate = (text: Text): string => render(text, language());

export function configNodes(): (EditedNode & { id: string; type: string })[] {
  const nodes: { id: string; type: string }[] = [];
  RED.nodes.eachConfig((node) => void nodes.push(node));
  return nodes;
}
