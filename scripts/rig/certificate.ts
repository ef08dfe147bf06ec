import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export interface Certificate {
  file: string;
  keyFile: string;
  cert: string;
  key: string;
}

interface CertificateOptions {
  host?: string;
  signer?: Certificate;
  /** A kind of new key, or the certificate whose key it shares. */
  key?: keyof typeof KEYS | Certificate;
  /** False forbids it to sign others. */
  isAuthority?: boolean;
}

const KEYS = { ec: 'ec -pkeyopt ec_paramgen_curve:prime256v1', rsa: 'rsa:2048' };

/** Writes a certificate and its key with `openssl`. It is for 127.0.0.1 and signs itself, unless told otherwise. */
export function makeCertificate(
  folder: string,
  name: string,
  { host = 'IP:127.0.0.1', signer, key = 'ec', isAuthority = true }: CertificateOptions = {},
): Certificate {
  const [file, keyFile] = [path.join(folder, `${name}.pem`), path.join(folder, `${name}.key`)];
  const keying = typeof key === 'string' ? ['-newkey', ...KEYS[key].split(' ')] : ['-key', key.keyFile];
  const request = [...'req -x509 -nodes -days 2'.split(' '), ...keying];
  if (!isAuthority) request.push('-addext', 'basicConstraints=critical,CA:FALSE');
  const subject = ['-subj', `/CN=${name}`, '-addext', `subjectAltName=${host}`];
  const signing = signer ? ['-CA', signer.file, '-CAkey', signer.keyFile] : [];
  execFileSync('openssl', [...request, ...subject, ...signing, '-keyout', keyFile, '-out', file], { stdio: 'pipe' });
  return { file, keyFile, cert: fs.readFileSync(file, 'utf8'), key: fs.readFileSync(keyFile, 'utf8') };
}
