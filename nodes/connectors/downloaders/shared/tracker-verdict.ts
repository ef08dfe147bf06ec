import type { Contact } from '../contract.ts';

/** What a client last heard from one tracker. `waiting` is one that it has yet to ask, or is asking now. */
export type TrackerAnswer = { status: 'working' | 'waiting' } | { status: 'failed'; message: string };

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** Each names the torrent as its subject, or is a reason code that opens the message. */
const DISOWNS = anyOf(
  /\b(unregistered|unknown|no such) (torrent|info.?hash)\b/,
  /\b(torrent|info.?hash) (is |was |has been |has |does |is currently )?(not |n't |no longer )(been )?(registered|found|exists?)\b/,
  /\btorrent doesn't exist\b/,
  /\btorrent (is |was |has been )?(unregistered|deleted|removed|nuked|trumped|rejected|banned)\b/,
  /\b(torrent|requested download) is not authori[sz]ed for use (on|with) this tracker/,
  /^(unregistered|not registered( with this tracker)?)\W*$/,
  /^(trump|trumped|dupe|nuked|retitled|complete season uploaded)\s*($|[:.(-])/,
  /[种種]子.{0,20}([未没沒].{0,20}(注册|註冊|登记|登記)|不存在|未找到|[已被][经經]?被?(管理[员員])?([删刪移]除|禁[止用]))/,
  /(未注册|未註冊|找不到|未找到|不存在)的?[该該此]?[种種]子/,
);

/** The trouble is with the user, the client or the server, and so says nothing of one torrent. */
const OTHER_TROUBLE = anyOf(
  // The login, the account or the client.
  /(pass|auth|api|rss).?keys?|torrent.?pass|\b(pass|keys?|[pu]id|token|secret|password|credentials?|log(ged)?.?in)\b/,
  /\b((un)?auth|(un)?authenticat\w+|unauthori[sz]ed|authori[sz]ation|forbidden|denied|expired|revoked|suspended)\b/,
  /\b(users?|username|account|member|you|your|ratio|permissions?|privileges?|client|agent|peer.?id|ip|port)\b/,
  /密[钥鑰码碼匙]|[金秘][钥鑰]|令牌|口令|[认認验驗][证證]|用[户戶]|使用者|[账帐帳賬][号號户戶]|[你您]/,
  /[权權]限|分享率|登[录錄入]|客[户戶]端|端口/,
  // The rate of requests.
  /rate.?limit|\b(rate|limit(s|ed)?|too (many|much|often|soon|fast|frequent(ly)?)|throttl\w+|flood\w*|exceeded|quota)\b/,
  /\b(requests|interval|wait|retry\w*|again|later|yet|(right|for) now|at the moment|temporar(y|ily))\b/,
  /[频頻][繁率次]|[过過太][快多]|限[制流速]|上限|[间間]隔|稍[后後候等]|[重再][试試]|[暂暫][时時]/,
  // The server.
  /\b(maintenance|servers?|service|backend|upstream|gateway|proxy|cloudflare|nginx|database|db|\w*sql\w*|redis|\w*cached?)\b/,
  /\b(down|offline|outage|unavailable|unreachable|overload\w*|busy|(re)?starting|(re)?loading|upgrading|migrat\w+|syncing)\b/,
  /\b(time.?out|timed out|truncated|(internal|system) (error|fault|failure)|exception|connection|https?|[45]\d\d)\b/,
  /[维維][护護]|[服伺][务務服]|[数數][据據][库庫]|資料庫|[缓緩]存|[网網][关關]|系[统統]|[内內]部[错錯]/,
  /超[时時]|逾時|繁忙|故障|[异異]常|升[级級]|重[启啟]/,
  // An upload that the staff have yet to approve.
  /\b(awaiting|pending|moderation|postponed)\b|[审審]核/,
);

/** Clauses that may come before the verdict. Any other is likely to be its cause, as in "Bad announce: unknown torrent". */
const LEAD_IN =
  /^([\s\d]|sorry|error|err|fail(ed|ure)|reason|code|tracker|warning|抱歉|[对對]不起|[错錯][误誤]|失[败敗])*$/i;

/** The clients' own words for a tracker that gave no answer at all. */
const NO_ANSWER = anyOf(
  /^(connection (refused|timed out|failed)|(operation )?timed out|no route to host|network is unreachable)$/,
  /^(host not found( \(.*)?|skipping tracker announce \(unreachable\))$/,
  /^(could not connect to tracker|tracker did not respond)$/,
);

/** Whether a tracker's failure reason says that it does not know the torrent, and nothing else is wrong. */
export function disowns(message: string): boolean {
  // A link's own words, such as `passkey=`, are not part of the reason.
  const words = message
    .slice(0, 1000)
    .normalize('NFKC')
    .replace(/\w+:\/\/\S+/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const verdict = DISOWNS.exec(words);
  if (!verdict || OTHER_TROUBLE.test(words)) return false;
  const earlierClauses = words
    .slice(0, verdict.index)
    .split(/[,.:;!()[\]。、-]/)
    .slice(0, -1);
  return earlierClauses.every((clause) => LEAD_IN.test(clause));
}

/** The value of `unregistered` for a running torrent. */
export function verdictOf(trackers: readonly TrackerAnswer[]): boolean | null {
  if (trackers.length === 0 || trackers.some(({ status }) => status === 'working')) return false;
  const messages = trackers.flatMap((tracker) => (tracker.status === 'failed' ? [tracker.message] : []));
  const answers = messages.filter((message) => !NO_ANSWER.test(message.trim()));
  return messages.length === trackers.length && answers.length > 0 && answers.every(disowns) ? true : null;
}

/** A tracker that disowns a torrent has been reached. Any other failure may be the client's own words for no answer. */
export function contactOf(peers: number, trackers: readonly TrackerAnswer[]): Contact {
  const isAnswer = (tracker: TrackerAnswer): boolean =>
    tracker.status === 'failed' ? disowns(tracker.message) : tracker.status === 'working';
  const unanswered = trackers.some(({ status }) => status === 'waiting') ? 'waiting' : 'silent';
  return { hasPeers: peers > 0, trackers: trackers.some(isAnswer) ? 'answered' : unanswered };
}
