import type { ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { causeOf } from '../../nodes/lib/fault.ts';
import { findLanguage, type Language } from '../../nodes/locales/languages.ts';
import { render } from '../../nodes/locales/text.ts';
import type { FlowNode } from '../rig/examples.ts';

export const FIRST_PAGE_MIDDLEWARE = fileURLToPath(import.meta.resolve('./first-page.ts'));

/** Calls `follow` with the first browser's language, if the pack has it. The editor loads once that has ended. */
export function onFirstBrowser(nodeRed: ChildProcess, follow: (language: Language) => Promise<void>): void {
  nodeRed.once('message', (acceptLanguage: string) => {
    // Like the editor, this goes by the browser's first choice alone.
    const language = findLanguage(acceptLanguage.split(/[,;]/)[0]);
    void Promise.resolve(language && follow(language))
      .catch((error: unknown) => console.error(render(causeOf(error), 'en')))
      .then(() => nodeRed.send('go on', () => undefined));
  });
}

/** Deploys `wanted`, but only in place of exactly `written`. Resolves with whether it did. */
export async function replaceUnedited(address: string, written: FlowNode[], wanted: FlowNode[]): Promise<boolean> {
  const url = new URL('flows', address);
  const headers = { 'content-type': 'application/json', 'node-red-api-version': 'v2' };
  const { rev, flows } = (await (await fetch(url, { headers })).json()) as { rev: string; flows: unknown };
  if (!isDeepStrictEqual(flows, JSON.parse(JSON.stringify(written)))) return false;
  // Node-RED refuses this `rev` if somebody has deployed meanwhile.
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify({ rev, flows: wanted }) })).ok;
}
