import os from 'node:os';
import type { NodeAPI } from 'node-red';
import { APPROVAL_PATH } from '../../doors/web/approval-link.ts';

/** Without a public URL, the best guess at how this Node-RED is reached on the home network. */
export function approvalUrl({ settings }: NodeAPI, publicUrl: string | undefined): string {
  const { uiHost, uiPort, httpNodeRoot, https } = settings;
  const host = [undefined, '0.0.0.0', '::'].includes(uiHost) ? os.hostname() : uiHost;
  const base = publicUrl ?? `${https ? 'https' : 'http'}://${host}:${uiPort}${httpNodeRoot || '/'}`;
  return `${base.replace(/\/+$/, '')}/${APPROVAL_PATH}`;
}
