import type { NodeAPI } from 'node-red';
import type { Hub } from '../../hub.ts';
import { serveEditor } from './editor-routes.ts';

/** The open hubs, by node id. */
export const hubs = new Map<string, Hub>();

export function onLoad(RED: NodeAPI): void {
  for (const event of ['flows:stopping', 'flows:starting'])
    RED.events.on(event, () => hubs.forEach(({ flows }) => flows.markStopping()));
  const markStarted = (): void => hubs.forEach(({ flows }) => flows.markStarted());
  RED.events.on('flows:started', markStarted);
  // A partial deploy that lacks a node type or a module never starts, but the nodes that it left alone go on running.
  RED.events.on('runtime-event', ({ id, payload }: { id: string; payload?: { error?: string } }) => {
    if (id === 'runtime-state' && payload?.error?.startsWith('missing-')) markStarted();
  });
  serveEditor(RED, hubs);
}
