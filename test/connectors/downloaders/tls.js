import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { onTestFinished } from 'vitest';
import { makeCertificate } from '../../../scripts/rig/certificate.ts';
import { startProxy } from '../../support/proxy.js';

/** A private authority, and a certificate that it signed for one name. The files last until the test ends. */
export function makeCertificates(host) {
  const dir = mkdtempSync(join(tmpdir(), 'steward-tls-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const signer = makeCertificate(dir, 'authority');
  return { ...makeCertificate(dir, 'nas', { host, signer }), ca: signer.cert, caFile: signer.file };
}

/** HTTPS in front of a daemon, under the sub-path `/box`, until the test ends. */
export async function startHttps(daemon, { cert, key }) {
  const proxy = await startProxy(daemon, { prefix: '/box' });
  const server = createServer({ cert, key }, (outer) => {
    const inner = connect(Number(new URL(proxy.url).port), '127.0.0.1');
    for (const [from, to] of [
      [outer, inner],
      [inner, outer],
    ]) {
      from.on('error', () => {}).on('close', () => to.destroy());
      from.pipe(to);
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => (server.close(), proxy.close()));
  return { url: `https://127.0.0.1:${server.address().port}/box`, requests: proxy.requests };
}
