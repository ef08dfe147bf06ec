// https://developer.amazon.com/docs/custom-skills/host-a-custom-skill-as-a-web-service.html
import { X509Certificate } from 'node:crypto';
import tls from 'node:tls';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Clock } from '../../lib/clock.ts';
import { exchange } from '../../lib/http.ts';
import { plain } from '../../lib/plain.ts';
import { HOUR, SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { readRequest, type AlexaRequest } from './envelope.ts';
import type * as Sdk from './sdk.ts';

const TOLERANCE_MS = 150 * SECOND;
const DOWNLOAD = { timeoutMs: 4 * SECOND, maxBytes: 64 * 1024 };
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

export interface VerifierParts {
  skillId: string;
  clock: Clock;
  /** Ends a download of Amazon's certificate. */
  signal: AbortSignal;
}

/**
 * Cuts a chain after the first certificate that names a trusted root as its issuer. The SDK wants the last one's issuer
 * to be trusted, and so refuses a good chain that goes on to a root which Node.js has retired. What is left is still
 * verified in full.
 */
function upToTrustedRoot(pem: string): string {
  const roots = new Set(tls.rootCertificates.map((root) => new X509Certificate(root).subject));
  const chain = pem.match(CERTIFICATE) ?? [];
  const last = chain.findIndex((each) => roots.has(new X509Certificate(each).issuer));
  return (last < 0 ? chain : chain.slice(0, last + 1)).join('\n');
}

async function downloadChain(url: string, signal: AbortSignal): Promise<string> {
  const { status, body } = await exchange({ url, signal, ...DOWNLOAD });
  if (status !== 200) throw new Error(`HTTP ${status}`);
  return upToTrustedRoot(body.toString());
}

/** Amazon asks that `..` be resolved before the address is checked, which its SDK does not do. */
function normalised(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}

/** Lets a request through only if Amazon signed it just now, for this skill. */
export class RequestVerifier {
  readonly #parts: VerifierParts;
  #signatures: { verifier: Sdk.SkillRequestSignatureVerifier; madeAt: number } | undefined;

  constructor(parts: VerifierParts) {
    this.#parts = parts;
  }

  /** The checks that cost nothing come first, so that a caller who lacks the skill's id causes no download. */
  async verify(body: string, headers: Record<string, unknown>): Promise<AlexaRequest | Outcome> {
    const { skillId, clock } = this.#parts;
    const request = readRequest(body);
    if (!request) return refused('bad_message', t('alexa.notARequest'));
    if (request.skillId !== skillId) return refused('other_skill', t('alexa.otherSkill'));

    const sdk = await import('./sdk.ts');
    const isRecent = await new sdk.TimestampVerifier(TOLERANCE_MS).verify(body).then(
      // The SDK accepts any time in the future.
      () => request.sentAt <= clock.now() + TOLERANCE_MS,
      () => false,
    );
    if (!isRecent) return refused('bad_timestamp', t('alexa.badTimestamp'));

    const { signaturecertchainurl: address, 'signature-256': signature } = headers;
    if (typeof address !== 'string' || typeof signature !== 'string')
      return refused('bad_signature', t('alexa.unsigned'));
    try {
      const signed = { signaturecertchainurl: normalised(address), 'signature-256': signature };
      await this.#signatureVerifier(sdk).verify(body, signed);
      return request;
    } catch (error) {
      const cause = plain(error instanceof Error ? error.message : String(error));
      return refused('bad_signature', t('alexa.badSignature', { cause }));
    }
  }

  /** A verifier checks a certificate's dates once and then keeps it for ever, so it is replaced every hour. */
  #signatureVerifier(sdk: typeof Sdk): Sdk.SkillRequestSignatureVerifier {
    const { clock, signal } = this.#parts;
    if (!this.#signatures || clock.steady() - this.#signatures.madeAt >= HOUR) {
      const verifier = new sdk.SkillRequestSignatureVerifier();
      // Replaces a private method of the pinned SDK, whose own download has no limit on time or size.
      Object.assign(verifier, { _getCertChainByUrl: (url: string) => downloadChain(url, signal) });
      this.#signatures = { verifier, madeAt: clock.steady() };
    }
    return this.#signatures.verifier;
  }
}
