import { Fault } from '../../lib/fault.ts';
import { scrubForeign } from '../../lib/scrub.ts';
import { plain } from '../../lib/plain.ts';
import { sentences, t } from '../../locales/text.ts';
import { pageFault } from '../web/fetch.ts';

export const MAX_FEED_BYTES = 20_000_000;
export const MAX_ITEMS = 50_000;
export const MAX_DEPTH = 64;
export const MAX_FIELDS = 5000;

const FAULTS = {
  feed_empty: t('feedReading.empty'),
  feed_json: t('feedReading.isJson'),
  feed_caps: t('feedReading.isCaps'),
  feed_cut_off: t('feedReading.cutOff'),
  feed_bad_gzip: t('feedReading.badGzip'),
  feed_entities: t('feedReading.declaresEntities'),
  feed_too_deep: t('feedReading.tooDeep', { max: MAX_DEPTH }),
  feed_too_many_items: t('feedReading.tooManyItems', { max: MAX_ITEMS }),
  feed_too_many_fields: t('feedReading.tooManyFields', { max: MAX_FIELDS }),
  too_large: t('feedReading.tooLarge'),
  not_a_feed: t('feedReading.notAFeed'),
};

export const feedFault = (code: keyof typeof FAULTS): Fault => new Fault(code, FAULTS[code]);

/** Says what a document without a feed in it is instead. */
export function otherDocumentFault(text: string, host: string | null): Fault {
  const start = text.trimStart();
  if (start === '') return feedFault('feed_empty');
  if (/^(?:\{\s*["}]|\[\s*[[\]{"\d])/.test(start)) return feedFault('feed_json');
  const page = pageFault(start, host);
  if (page) return page;
  if (/^<\?xml[^>]*(?:>\s*(?:<[^>]*)?)?$/i.test(start.slice(0, 1000))) return feedFault('feed_cut_off');
  // Trackers answer a wrong passkey with one line of plain text and status 200.
  if (start.length < 500 && /pass_?key|rss_?key|api ?key|log ?in|auth|denied|密钥|登[录錄]/i.test(start)) {
    return new Fault('login_refused', t('feedReading.loginNote'));
  }
  return feedFault('not_a_feed');
}

/** Torznab's `<error code description>`. Codes 100 to 102 are about the account. */
export class IndexerFault extends Fault {
  readonly #sent: { code: string | undefined; description: string };

  constructor(code: string | undefined, description: string) {
    const number = /^\d{1,4}$/.test(code ?? '') ? ` ${code}` : '';
    const reason = plain(scrubForeign(description), 160);
    super(
      'indexer_error',
      sentences(
        reason
          ? t('feedReading.indexerErrorWithReason', { number, reason })
          : t('feedReading.indexerError', { number }),
        /^ 10[0-2]$/.test(number) && t('feedReading.checkApiKey'),
      ),
    );
    this.#sent = { code, description };
  }

  /** The same fault, with these texts taken out of the indexer's words before they are shortened. */
  without(secrets: readonly string[]): Fault {
    const { code, description } = this.#sent;
    return new IndexerFault(
      code,
      secrets.reduce((said, secret) => said.replaceAll(secret, '…'), scrubForeign(description)),
    );
  }
}
