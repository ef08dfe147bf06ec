import { codeOf, Fault } from '../../lib/fault.ts';
import { recordOf } from '../../lib/json.ts';
import { parseSize } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import { askJson, unexpectedReply, wrongKey, type Json } from '../web/json-api.ts';

export const SITE_KINDS = ['mteam', 'gazelle', 'unit3d', 'nexusphp'] as const;

export interface Site {
  name: string;
  kind: (typeof SITE_KINDS)[number];
  url: string;
  apiKey: string;
  /** Hosts or domains of its trackers, in lower case. */
  trackers: string[];
}

/** Only numbers are copied out of a reply, so that no secret in it can leak. */
export interface Account {
  uploadedBytes: number;
  downloadedBytes: number;
  /** `null` while nothing has been downloaded. */
  ratio: number | null;
  bonus: number | null;
}

type Figures = Record<'uploaded' | 'downloaded' | 'ratio' | 'bonus', unknown>;
type Reader = (site: Site, signal: AbortSignal) => Promise<Partial<Figures>>;

/** Makes the second request only if the first failed with this code. */
const orElse = (first: Promise<Json>, code: string, second: () => Promise<Json>): Promise<Json> =>
  first.catch((error: unknown) => (codeOf(error) === code ? second() : Promise.reject(error as Error)));

/** A site without the API answers 404, redirects to its login, or gives a web page. */
function withNexusAdvice(error: unknown): never {
  if (!(error instanceof Fault)) throw error;
  const { code, text } = error;
  if (code === 'wrong_password') throw new Fault(code, sentences(text, t('sites.nexusToken')));
  if (code === 'wrong_url' || code === 'bad_reply') throw new Fault(code, sentences(text, t('sites.nexusLacksApi')));
  throw error;
}

const READERS: Record<Site['kind'], Reader> = {
  async mteam({ url, apiKey }, signal) {
    const headers = { 'x-api-key': apiKey };
    const reply = await askJson({ url: `${url}/api/member/profile`, method: 'POST', headers, signal });
    if (/key|登[入录錄]|401/i.test(`${String(reply.code)} ${String(reply.message)}`)) throw wrongKey(url);
    const { uploaded, downloaded, shareRate, bonus } = recordOf(recordOf(reply.data).memberCount);
    return { uploaded, downloaded, ratio: shareRate, bonus };
  },

  async gazelle({ url, apiKey }, signal) {
    const ask = async (authorization: string): Promise<Json> => {
      const reply = await askJson({ url: `${url}/ajax.php?action=index`, headers: { authorization }, signal });
      if (reply.status === 'failure' && /token|key|credential|auth/i.test(String(reply.error))) throw wrongKey(url);
      return reply;
    };
    // Some forks take the bare key.
    const reply = await orElse(ask(`token ${apiKey}`), 'wrong_password', () => ask(apiKey));
    const { uploaded, downloaded, ratio, bonusPoints } = recordOf(recordOf(reply.response).userstats);
    return { uploaded, downloaded, ratio, bonus: bonusPoints };
  },

  async unit3d({ url, apiKey }, signal) {
    const reply = await askJson({ url: `${url}/api/user`, headers: { authorization: `Bearer ${apiKey}` }, signal });
    const { uploaded, downloaded, ratio, seedbonus } = recordOf(reply.data ?? reply);
    return { uploaded, downloaded, ratio, bonus: seedbonus };
  },

  async nexusphp({ url, apiKey }, signal) {
    const ask = async (path: string): Promise<Json> => {
      const reply = await askJson({ url: url + path, headers: { authorization: `Bearer ${apiKey}` }, signal });
      if (/unauthenticated|invalid ability/i.test(String(reply.msg))) throw wrongKey(url);
      return reply;
    };
    const reply = await orElse(ask('/api/v1/profile'), 'wrong_url', () => ask('/api/user-me')).catch(withNexusAdvice);
    // Its resources are wrapped in `data` once or twice, by version.
    const outer = recordOf(reply.data);
    const { uploaded, downloaded, bonus } = recordOf(outer.data ?? outer);
    return { uploaded, downloaded, bonus };
  },
};

/** PHP groups thousands with commas or thin spaces. */
const ungrouped = (value: unknown): string =>
  typeof value === 'number' || typeof value === 'string' ? String(value).replace(/\s|,(?=\d{3}(?!\d))/g, '') : '';

function numberOf(value: unknown): number | null {
  const text = ungrouped(value);
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : null;
}

/** UNIT3D gives text such as "1.5 TiB". */
function bytesOf(value: unknown): number | null {
  try {
    return numberOf(value) ?? parseSize(ungrouped(value), 'size');
  } catch {
    return null;
  }
}

export async function readAccount(site: Site, signal: AbortSignal): Promise<Account> {
  const figures = await READERS[site.kind](site, signal);
  const [uploadedBytes, downloadedBytes] = [bytesOf(figures.uploaded), bytesOf(figures.downloaded)];
  if (uploadedBytes === null || downloadedBytes === null) throw unexpectedReply(site.url);
  const ratio = downloadedBytes === 0 ? null : (numberOf(figures.ratio) ?? uploadedBytes / downloadedBytes);
  return { uploadedBytes, downloadedBytes, ratio, bonus: numberOf(figures.bonus) };
}
