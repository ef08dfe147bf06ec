// Stands in for Amazon: it words and signs requests, and serves its certificate chains.
import { randomUUID, sign } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { makeCertificate } from '../../../scripts/rig/certificate.ts';
import { serveHttp } from '../../../scripts/rig/http.ts';

const require = createRequire(import.meta.url);

export const SKILL_ID = 'amzn1.ask.skill.ours';
export const identityOfEcho = (letter) => `alexa:${letter.repeat(32)}`;

export const intent = (name, slots) => ({ type: 'IntentRequest', intent: { name, slots } });
export const sentence = (value) => intent('SentenceIntent', { sentence: { name: 'sentence', value } });

/** Indented, so that a body which was parsed and written again has other bytes. */
export function bodyOf(request, { echo = 'A', skillId = SKILL_ID } = {}) {
  const device = { deviceId: `amzn1.ask.device.${echo.repeat(200)}` };
  const usual = { requestId: randomUUID(), timestamp: new Date().toISOString(), locale: 'en-GB' };
  const context = { System: { application: { applicationId: skillId }, device } };
  return JSON.stringify({ version: '1.0', context, request: { ...usual, ...request } }, null, 1);
}

/** Each chain starts with the certificate that signs. Only `root` is trusted. */
function makeChains() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-alexa-'));
  const make = (name, options) => makeCertificate(folder, name, { key: 'rsa', ...options });
  const signing = (name, signer, host = 'DNS:echo-api.amazon.com') => make(name, { signer, host, isAuthority: false });
  try {
    const root = make('root');
    const middle = make('middle', { signer: root });
    const otherSite = signing('other-site', middle, 'DNS:other.test');
    // The good chain goes on past the root, which a retired one has signed too.
    const crossSigned = make('root', { key: root, signer: make('retired') });
    const namesake = make('root');
    const chains = {
      good: [signing('good', middle), middle, crossSigned],
      'other-site': [otherSite, middle],
      'self-signed': [signing('self-signed')],
      'signed-by-a-site': [signing('signed-by-a-site', otherSite), otherSite, middle],
      'root-of-the-same-name': [signing('namesake', namesake), namesake],
    };
    return { root: root.cert, chains };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

export async function startAmazon() {
  const { root, chains } = makeChains();
  const downloads = [];
  const { port, close } = await serveHttp(({ url }, response) => {
    downloads.push(url);
    const chain = chains[path.basename(url, '.pem')];
    response.writeHead(chain ? 200 : 404).end(chain?.map(({ cert }) => cert).join(''));
  });
  return {
    downloads,
    close,
    /** Puts this process in reach of the stand-in alone. Returns the function that undoes it. */
    redirect: () => require('./redirect.cjs').redirect({ root, port }),
    /** The same for a Node-RED process. */
    env: {
      NODE_OPTIONS: `--require ${JSON.stringify(require.resolve('./redirect.cjs'))}`,
      STEWARD_TEST_AMAZON: JSON.stringify({ root, port }),
    },
    headersFor: (body, chain = 'good') => ({
      signaturecertchainurl: `https://s3.amazonaws.com/echo.api/${chain}.pem`,
      'signature-256': sign('sha256', Buffer.from(body), chains[chain][0].key).toString('base64'),
    }),
  };
}
