import type { Language, Text } from '../../locales/text.ts';
import { NAMESPACE } from '../kit/catalog.ts';

export type EditedNode = Record<string, unknown>;

/** The part of Node-RED's editor API that this pack uses. */
interface EditorApi {
  _(key: string): string;
  comms: Record<'subscribe' | 'unsubscribe', (topic: string, listener: () => void) => void> &
    Record<'on' | 'off', (event: 'connect', listener: () => void) => void>;
  notify(content: JQuery, options: { type: 'warning'; timeout: number }): void;
  events: Record<'on' | 'off', (event: 'workspace:dirty', listener: () => void) => void>;
  nodes: Record<'eachConfig' | 'eachNode', (visit: (node: { id: string; type: string }) => void) => void> &
    Record<'node' | 'workspace', (id: string) => EditedNode | undefined>;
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

export const language = (): Language => (RED._(`${NAMESPACE}:language`) === 'zh' ? 'zh' : 'en');

export const say = (text: Text): string => text[language()];
