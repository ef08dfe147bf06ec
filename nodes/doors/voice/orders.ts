import { count, words } from '../../lib/words.ts';
import { sentences, type Text } from '../../locales/text.ts';
import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { succeeded, type Status } from '../../core/gate/tool.ts';
import type { Verb } from './grammar.ts';
import { excuse, listAll, NOT_ALL_SEEN, type Reply, type Talk } from './talk.ts';

type Order = Exclude<Verb, 'ready'>;

const VERBS: Record<Order, Text> = {
  pause: words('pause', '暂停'),
  resume: words('resume', '继续'),
  delete: words('delete', '删除'),
};

export const toolFor = (order: Order): string => `torrent_${order}`;

export const sayCount = (n: number): Text => words(count(n, 'download'), `${n}个下载`);

/** The gate still gets the call, with nothing selected, so that it audits the refusal. */
export async function forbid(talk: Talk, order: Order): Promise<Reply> {
  await talk.call(toolFor(order), { ids: [] });
  const { en, zh } = VERBS[order];
  const summary = talk.device
    ? words(`This speaker is not allowed to ${en} downloads.`, `这个音箱没有${zh}下载的权限。`)
    : words(`You are not allowed to ${en} downloads. Please ask the owner.`, `你没有${zh}下载的权限，请找管理员。`);
  return { status: 'refused', code: 'not_allowed', summary };
}

export async function askToDelete(talk: Talk, ids: string[], what: Text, withFiles: boolean): Promise<Reply> {
  const answer = await talk.call(toolFor('delete'), { ids, deleteFiles: withFiles });
  if (answer.status !== 'pending' || answer.planId === undefined) return excuse(talk, answer);
  const files = withFiles ? words(' with the files', '及其文件') : words(', keeping the files', '，文件保留');
  const summary = words(
    `I have asked the owner to approve deleting ${what.en}${files.en}. Nothing is deleted until then.`,
    `已请管理员批准删除${what.zh}${files.zh}。批准之前不会删除。`,
  );
  return { status: 'pending', planId: answer.planId, summary };
}

/** Without `what`, it says how many changed. */
export async function flip(talk: Talk, order: 'pause' | 'resume', ids: string[], what?: Text): Promise<Reply> {
  const answer = await talk.call(toolFor(order), { ids });
  if (!succeeded(answer.status)) return excuse(talk, answer);
  const { status } = answer;
  const changed = (answer.data as Torrent[]).length;
  const pausing = order === 'pause';
  if (changed === 0) {
    const { en, zh } = what ?? words('Everything', '这些下载');
    const summary = pausing
      ? words(`${en} is already paused.`, `${zh}本来就是暂停的。`)
      : words(`${en} is already running.`, `${zh}本来就没有暂停。`);
    return { status, summary };
  }
  const { en, zh } = what ?? sayCount(changed);
  const did = pausing ? words(`Paused ${en}.`, `已暂停${zh}。`) : words(`Resumed ${en}.`, `已继续${zh}。`);
  const rest = status === 'partial' && words('Some others could not be changed.', '还有一些没有成功。');
  return { status, summary: sentences(did, rest) };
}

export async function orderEverything(talk: Talk, order: Order): Promise<Reply> {
  if (!talk.may(toolFor(order))) return forbid(talk, order);
  if (order === 'delete') {
    const summary = words('I will not delete everything. Name one download.', '我不会一次删除全部，请说出一个名字。');
    return { status: 'refused', code: 'bad_selection', summary };
  }
  const listing = await listAll(talk, order === 'resume' ? { state: 'paused' } : {});
  if (!('torrents' in listing)) return listing;
  const ids = listing.torrents.filter(({ state }) => state !== 'error').map(({ id }) => id);
  const { en, zh } = VERBS[order];
  const reply: Reply =
    ids.length > 0
      ? await flip(talk, order, ids)
      : { status: 'done', summary: words(`There is nothing to ${en}.`, `没有可以${zh}的下载。`) };
  if (listing.whole || !succeeded(reply.status)) return reply;
  return { status: 'partial', summary: sentences(reply.summary, NOT_ALL_SEEN) };
}

/** What a speaker says when its request has been settled, minutes after it was made. */
export function sayOutcome(status: Status): Text {
  if (status === 'done') return words('The owner approved, and it is done.', '管理员批准了，已经办好。');
  if (status === 'denied') return words('The request was denied, so nothing was done.', '请求被拒绝了，没有执行。');
  if (status === 'expired') return words('Nobody approved in time, so nothing was done.', '没有人及时批准，没有执行。');
  return words('The owner approved, but it did not all work.', '管理员批准了，但没有全部成功。');
}
