import { codeOf, Fault } from '../../lib/fault.ts';
import { exchange } from '../../lib/http.ts';
import { isRecord, parseJson, recordOf } from '../../lib/json.ts';
import { joinPath } from '../../lib/paths.ts';
import { hostOf } from '../../lib/scrub.ts';
import { MINUTE } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { askJson, recordsOf, refusedBy, unexpectedReply, wrongKey, type Json } from '../web/json-api.ts';
import { sizeOf, type DriveClient, type DriveConnection } from './drive.ts';

/** Search results are untrusted. Only a link of exactly this form goes back to the server. */
const SHARE = /^https:\/\/pan\.quark\.cn\/s\/\w+(?:\?pwd=\w+)?(?=$|[#&])/;
const NO_SUCH_FOLDER = '获取fid失败';
const MAX_FOLDER_NAME_LENGTH = 80;

const withoutLinks = (title: string): string => title.replace(/(?:[a-z]+:\/\/|pan\.quark\.cn)\S*/gi, ' ').trim();

/** A share's title, as the name of one folder. */
function folderNameOf(title: string): string {
  const letters = Array.from(title.normalize('NFKC').replace(/[\s/\\:*?"<>|%\p{C}]+|\.{2,}/gu, ' '));
  return (
    letters
      .slice(0, MAX_FOLDER_NAME_LENGTH)
      .join('')
      .replace(/^[. ]+|[. ]+$/g, '') || 'share'
  );
}

/** Saves public Quark shares into the account that the server is logged in to. */
export function quarkAutoSaveClient({ url, apiKey = '', signal }: DriveConnection): DriveClient {
  const urlOf = (route: string, query = {}): string =>
    `${url}/${route}?${new URLSearchParams({ ...query, token: apiKey }).toString()}`;

  function refusal({ message, data }: Json): Fault {
    if (message === '未登录') return wrongKey(url);
    const reason = recordOf(data).error ?? message;
    if (typeof reason !== 'string') return unexpectedReply(url);
    return refusedBy(url, reason, reason === NO_SUCH_FOLDER ? 'not_found' : 'rejected');
  }

  /** Gives the reply's `data`. A failure is HTTP 200 with `success: false`, or with a message in place of the data. */
  async function ask(route: string, query: object, json?: object): Promise<unknown> {
    const reply = await askJson({ url: urlOf(route, query), signal, ...(json && { json }) });
    if (reply.success !== true || reply.data === undefined) throw refusal(reply);
    return reply.data;
  }

  /** A run answers with a refusal, or else with its log, in which a failure has a mark. */
  function whyNotSaved(answer: string): Fault {
    const reply = parseJson(answer);
    if (isRecord(reply) && reply.success === false) return refusal(reply);
    const logged = /❌(.+)/.exec(answer)?.[1];
    if (logged) return refusedBy(url, withoutLinks(logged), 'not_applied');
    return new Fault('not_applied', t('services.shareNotSaved', { host: hostOf(url) ?? '?' }));
  }

  /** For a path that is not there, the server lists the deepest folder that is, or fails if none is. */
  async function namesIn(path: string): Promise<Set<unknown>> {
    const detail = await ask('get_savepath_detail', { path }).catch((error: unknown) => {
      if (codeOf(error) !== 'not_found') throw error;
    });
    const { list, paths } = recordOf(detail);
    const isThere = recordsOf(paths).length === path.split('/').filter(Boolean).length;
    return new Set(isThere ? recordsOf(list).map(({ file_name: name }) => name) : []);
  }

  async function entriesOf(shareurl: string): Promise<Json[]> {
    return recordsOf(recordOf(await ask('get_share_detail', {}, { shareurl })).list);
  }

  const inside = (share: string, { dir, fid }: Json): string | null =>
    dir === true && typeof fid === 'string' && /^\w{32}$/.test(fid)
      ? `${share.split('#')[0]}#/list/share/${fid}`
      : null;

  return {
    check: () => namesIn('/'),
    async search(q) {
      return recordsOf(await ask('task_suggestions', { q, d: '0' })).flatMap(({ taskname, shareurl }) => {
        const address = SHARE.exec(String(shareurl))?.[0];
        if (address === undefined || typeof taskname !== 'string') return [];
        return { title: withoutLinks(taskname), sizeBytes: null, isFolder: true, address };
      });
    },

    async list(share) {
      return (await entriesOf(share)).map((entry) => ({
        title: withoutLinks(String(entry.file_name)),
        sizeBytes: entry.dir === true ? null : sizeOf(entry.size),
        isFolder: entry.dir === true,
        address: inside(share, entry),
      }));
    },

    async save({ title, address: shareurl }, folder) {
      // The server unwraps a share that is one folder, so each share gets a folder of its own.
      const taskname = folderNameOf(title);
      const savepath = joinPath(folder, taskname);
      const top = await entriesOf(shareurl);
      const wrapper = top.length === 1 && top[0] ? inside(shareurl, top[0]) : null;
      const wanted = (wrapper === null ? top : await entriesOf(wrapper)).map(({ file_name: name }) => name);
      const isSaved = async (): Promise<boolean> => {
        const names = await namesIn(savepath);
        return wanted.length > 0 && wanted.every((name) => names.has(name));
      };
      if (await isSaved()) return { state: 'already_there' };
      // Exactly one task of exactly these fields: an empty list runs every stored task, and other fields rename or
      // delete. The server skips names that the folder has.
      const { body } = await exchange({
        url: urlOf('run_script_now'),
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ tasklist: [{ taskname, shareurl, savepath }] }),
        timeoutMs: 3 * MINUTE,
        maxBytes: 10e6,
        signal,
      });
      // The reply is only a log for people to read, so success is checked by listing the folder.
      if (await isSaved()) return { state: 'saved' };
      throw whyNotSaved(body.toString());
    },
  };
}
