import { X509Certificate } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { Fault } from '../../../lib/fault.ts';

const MAX_FILE_BYTES = 1_000_000;
const CERTIFICATE = /-----BEGIN CERTIFICATE-----([^-]+)-----END CERTIFICATE-----/g;

/** The certificates in PEM text or in the file at a path. A fault never quotes the setting, which may be a key. */
export function certificatesOf(setting: string): string[] {
  const pasted = setting.includes('-----BEGIN');
  if (pasted && setting.includes('PRIVATE KEY')) {
    throw new Fault(
      'bad_setting',
      'The trusted certificate holds a private key, which would be saved with the flows; paste only the certificate.',
      '“信任的证书”中含有私钥，它会随流程一起保存；请只粘贴证书。',
    );
  }
  const found = [...(pasted ? setting : readPem(setting.trim())).matchAll(CERTIFICATE)].map(([, body]) => pemOf(body));
  if (found.length > 0 && found.every((each) => each !== undefined)) return found;
  throw new Fault(
    'bad_setting',
    'The trusted certificate is damaged, or is not in PEM form, which starts with "-----BEGIN CERTIFICATE-----".',
    '“信任的证书”已损坏，或者不是以“-----BEGIN CERTIFICATE-----”开头的 PEM 格式。',
  );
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
    throw new Fault(
      'bad_setting',
      "The trusted certificate's file cannot be read; give its full path on the machine that runs Node-RED.",
      '无法读取“信任的证书”文件，请填写它在 Node-RED 所在机器上的完整路径。',
    );
  }
}
