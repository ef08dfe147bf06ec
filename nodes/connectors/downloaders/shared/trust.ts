import { X509Certificate } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { Fault } from '../../../lib/fault.ts';
import { t } from '../../../locales/text.ts';

const MAX_FILE_BYTES = 1_000_000;
const CERTIFICATE = /-----BEGIN CERTIFICATE-----([^-]+)-----END CERTIFICATE-----/g;

/** The certificates in PEM text or in the file at a path. A fault never quotes the setting, which may be a key. */
export function certificatesOf(setting: string): string[] {
  const pasted = setting.includes('-----BEGIN');
  if (pasted && setting.includes('PRIVATE KEY')) {
    throw new Fault('bad_setting', t('downloaders.certificateHasKey'));
  }
  const found = [...(pasted ? setting : readPem(setting.trim())).matchAll(CERTIFICATE)].map(([, body]) => pemOf(body));
  if (found.length > 0 && found.every((each) => each !== undefined)) return found;
  throw new Fault('bad_setting', t('downloaders.badCertificate'));
}

/** Rewrites it, since pasting can lose the line breaks. */
function pemOf(base64 = ''): string | undefined {
  try {
    return new X509Certificate(Buffer.from(base64, 'base64')).toString();
  } catch {
    return undefined;
  }
}

function readPem(path: string): string {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path, 'latin1') : '';
  } catch {
    throw new Fault('bad_setting', t('downloaders.unreadableCertificateFile'));
  }
}
