import { unescape } from 'node:querystring';
import type { HttpReply } from '../../lib/http.ts';
import {
  BusyFault,
  FETCH_TIMEOUT_MS,
  getFollowing,
  statusFault,
  withCookieAdvice,
  type FinalReply,
} from '../web/fetch.ts';
import type { SiteLogin } from '../web/site-login.ts';
import { feedFault, IndexerFault, MAX_FEED_BYTES } from './faults.ts';
import { readFeed, type FeedItem } from './read.ts';

/** The cache validators of the last reply. Store them only after its items have been handled. */
export interface Validators {
  etag?: string;
  lastModified?: string;
}

export interface FeedRequest extends SiteLogin {
  validators?: Validators | undefined;
  source: string | null;
  zoneOffsetMinutes?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Wall time in milliseconds, against which a `Retry-After` date and a free-leech's time left are measured. */
  now: number;
  timeoutMs?: number | undefined;
}

export type FeedResult = { unchanged: true } | { unchanged: false; items: FeedItem[]; validators: Validators };

const ACCEPT = 'application/rss+xml, application/atom+xml, application/xml;q=0.9, text/xml;q=0.9, */*;q=0.8';

const sendable = (value: string | undefined): value is string => value !== undefined && /^[ -~]{1,500}$/.test(value);

function conditionsOf({ etag, lastModified }: Validators = {}): Record<string, string> {
  return {
    ...(sendable(etag) && { 'if-none-match': etag }),
    ...(sendable(lastModified) && { 'if-modified-since': lastModified }),
  };
}

function validatorsOf({ etag, 'last-modified': lastModified }: HttpReply['headers']): Validators {
  return { ...(sendable(etag) && { etag }), ...(sendable(lastModified) && { lastModified }) };
}

/** An indexer may repeat the key that it was given, however short, so any part of the request may be a secret. */
function partsOf(request: FeedRequest): string[] {
  const { username, password, pathname, search, searchParams } = new URL(request.url.trim());
  const parts = [
    username,
    password,
    unescape(password),
    ...searchParams.values(),
    ...`${pathname}/${search};${request.cookie ?? ''}`.split(/[/?&=;\s]/),
  ];
  return parts.filter((part) => part.length >= 4 && !/^(?:apikey|passkey|search|torznab|indexers?|limit)$/i.test(part));
}

/**
 * Polls a feed once. Rejects only with a `Fault` that holds no more of the URL than its host; for 429 and 503 that is
 * a `BusyFault`.
 */
export const fetchFeed = async (request: FeedRequest): Promise<FeedResult> => (await downloadFeed(request))();

/** The first half of `fetchFeed`. It resolves with the second, which reads the reply and takes most of the memory. */
export async function downloadFeed(request: FeedRequest): Promise<() => Promise<FeedResult>> {
  const { signal, timeoutMs = FETCH_TIMEOUT_MS } = request;
  const conditions = conditionsOf(request.validators);
  const headers = { accept: ACCEPT, ...conditions };
  const fetched = await getFollowing({
    url: request.url,
    headers,
    login: request,
    signal,
    timeoutMs,
    maxBytes: MAX_FEED_BYTES,
  });
  if ('magnet' in fetched) throw feedFault('not_a_feed');
  const isUnchanged = fetched.reply.status === 304 && Object.keys(conditions).length > 0;
  return async () => (isUnchanged ? { unchanged: true } : readReply(fetched, request));
}

async function readReply(fetched: FinalReply, request: FeedRequest): Promise<FeedResult> {
  const { source, zoneOffsetMinutes } = request;
  const { reply, url, host } = fetched;
  const read = await readFeed(reply.body, {
    url,
    contentType: reply.headers['content-type'],
    source,
    zoneOffsetMinutes,
    now: request.now,
  }).then(
    (items) => ({ items }),
    (error: unknown) => ({ error }),
  );
  // Prowlarr and Jackett explain a refusal with a Torznab error in the body, whatever the status.
  const explained =
    'error' in read && read.error instanceof IndexerFault ? read.error.without(partsOf(request)) : undefined;
  if (reply.status < 200 || reply.status > 299) {
    const failure = statusFault(reply, host, request.now, explained?.text);
    throw failure instanceof BusyFault ? failure : (explained ?? withCookieAdvice(failure, fetched));
  }
  if ('error' in read) throw explained ?? withCookieAdvice(read.error, fetched);
  return { unchanged: false, items: read.items, validators: validatorsOf(reply.headers) };
}
