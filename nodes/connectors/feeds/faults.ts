import { Fault } from '../../lib/fault.ts';
import { scrubForeign } from '../../lib/scrub.ts';
import { plain } from '../../lib/plain.ts';
import { pageFault } from '../web/fetch.ts';

export const MAX_FEED_BYTES = 20_000_000;
export const MAX_ITEMS = 50_000;
export const MAX_DEPTH = 64;
export const MAX_FIELDS = 5000;

const FAULTS = {
  feed_empty: ['The feed is empty: the reply has no content at all.', '订阅源为空：应答没有任何内容。'],
  feed_json: [
    'The reply is JSON, not an RSS or Atom feed; check the link.',
    '应答是 JSON，而不是 RSS 或 Atom 订阅源，请检查链接。',
  ],
  feed_caps: [
    'The reply lists what the indexer can do (caps), not releases; use t=search in the link.',
    '应答是索引器的能力说明（caps），而不是资源列表，请在链接中使用 t=search。',
  ],
  feed_cut_off: [
    'The feed is cut off: the document ends before it is complete.',
    '订阅源不完整：文档在结束之前就中断了。',
  ],
  feed_bad_gzip: ['The feed is compressed, and is cut off or damaged.', '订阅源经过压缩，但不完整或已损坏。'],
  feed_entities: [
    'The feed declares XML entities of its own, which are never expanded.',
    '订阅源声明了自定义 XML 实体，这类实体一律不会展开。',
  ],
  feed_too_deep: [`The feed is nested more than ${MAX_DEPTH} levels deep.`, `订阅源的嵌套超过了 ${MAX_DEPTH} 层。`],
  feed_too_many_items: [`The feed has more than ${MAX_ITEMS} items.`, `订阅源的条目超过了 ${MAX_ITEMS} 个。`],
  feed_too_many_fields: [
    `An item of the feed has more than ${MAX_FIELDS} fields.`,
    `订阅源中某个条目的字段超过了 ${MAX_FIELDS} 个。`,
  ],
  too_large: ['The feed is larger than 20 MB.', '订阅源超过了 20 MB。'],
  not_a_feed: ['The reply is not an RSS or Atom feed; check the link.', '应答不是 RSS 或 Atom 订阅源，请检查链接。'],
} as const;

export const feedFault = (code: keyof typeof FAULTS): Fault => new Fault(code, FAULTS[code][0], FAULTS[code][1]);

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
    return new Fault(
      'login_refused',
      'The site answered with a note about the login, not a feed; check the cookie or the passkey in the link.',
      '站点返回的是登录提示而不是订阅源，请检查 Cookie 或链接中的密钥。',
    );
  }
  return feedFault('not_a_feed');
}

/** Torznab's `<error code description>`. Codes 100 to 102 are about the account. */
export function indexerFault(code: string | undefined, description: string): Fault {
  const number = /^\d{1,4}$/.test(code ?? '') ? ` ${code}` : '';
  const said = plain(scrubForeign(description), 160);
  const [en, zh] = /^ 10[0-2]$/.test(number) ? [' Check the API key.', '请检查 API 密钥。'] : ['', ''];
  return new Fault(
    'indexer_error',
    `The indexer answered with error${number}${said && `: "${said}"`}.${en}`,
    `索引器返回了错误${number}${said && `：“${said}”`}。${zh}`,
  );
}
