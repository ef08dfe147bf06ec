import { posix } from 'node:path';
import { causeOf, codeOf, Fault } from '../../lib/fault.ts';
import { recordOf } from '../../lib/json.ts';
import { joinPath, pathBelow, tidyPath } from '../../lib/paths.ts';
import { RecentMap } from '../../lib/recent.ts';
import { sentences, t } from '../../locales/text.ts';
import { askJson, recordsOf, refusedBy, unexpectedReply, wrongKey, type Json } from '../web/json-api.ts';
import {
  isPlainName,
  isPlainPath,
  sizeOf,
  type CopyState,
  type DriveClient,
  type DriveConnection,
  type Item,
} from './drive.ts';

const MAX_RESULTS = 100;
const MAX_COPIES_REMEMBERED = 200;
/** The states in which its task library has ended: succeeded, cancelled and failed. */
const ENDED: Record<number, 'saved' | 'failed'> = { 2: 'saved', 4: 'failed', 7: 'failed' };

function itemsIn(folder: string, { name, size, is_dir: isFolder }: Json): Item[] {
  if (!isPlainName(name) || !isPlainPath(folder)) return [];
  const sizeBytes = isFolder === true ? null : sizeOf(size);
  return [{ title: name, sizeBytes, isFolder: isFolder === true, address: joinPath(folder, name) }];
}

/**
 * Whether a task copies into a folder or below it. Only its name says so:
 * `copy [<mount>](<path>) to [<mount>](<path>)`.
 */
function copiesInto({ name }: Json, folder: string): boolean {
  const joined = (text: string): string => text.replaceAll('](', '').replaceAll('//', '/');
  return [')', '/'].some((end) => joined(String(name)).includes(`) to [${joined(folder)}${end}`));
}

/** OpenList and AList. `searchIn` and every path are as the user sees them, below their base path. */
export function openListClient(connection: DriveConnection, searchIn: string): DriveClient {
  const { url, username, password, apiKey, signal } = connection;
  let login: Promise<string> | undefined;
  /** How to follow each copy that was under way, by target. Its file does not show until it ends. */
  const copies = new RecentMap<string, () => Promise<CopyState>>(MAX_COPIES_REMEMBERED);

  /** Errors come as HTTP 200, with the real code in the body. */
  async function send(route: string, json: object | undefined, authorization?: string): Promise<Json> {
    const headers: Record<string, string> = authorization ? { authorization } : {};
    const { code, message, data } = await askJson({
      url: `${url}/api/${route}`,
      headers,
      signal,
      ...(json && { json }),
    });
    if (code === 200) return Array.isArray(data) ? { content: data } : recordOf(data);
    if (typeof code !== 'number') throw unexpectedReply(url);
    if (code === 401 || (route === 'auth/login' && code < 500)) throw wrongKey(url);
    const cause = String(message).endsWith('] exists')
      ? 'exists'
      : /(object|task) not found/.test(String(message))
        ? 'not_found'
        : 'rejected';
    throw refusedBy(url, String(message).replace(/\[.*\]/, '…'), cause);
  }

  /** A refused password is not tried again, since five tries lock the address out. */
  function token(): Promise<string> {
    return (login ??= send('auth/login', { username, password }).then(
      (data) => String(data.token),
      (error: unknown) => {
        if (codeOf(error) !== 'wrong_password') login = undefined;
        throw error;
      },
    ));
  }

  async function call(route: string, json?: object): Promise<Json> {
    if (apiKey !== undefined || username === undefined) return send(route, json, apiKey);
    const used = token();
    const authorization = await used;
    try {
      return await send(route, json, authorization);
    } catch (error) {
      if (codeOf(error) !== 'wrong_password') throw error;
      // Tokens expire after two days.
      if (login === used) login = undefined;
      return send(route, json, await token());
    }
  }

  async function list(path: string): Promise<Item[]> {
    const { content } = await call('fs/list', { path, page: 1, per_page: 0 });
    return recordsOf(content).flatMap((entry) => itemsIn(path, entry));
  }

  async function basePath(): Promise<string> {
    const { base_path: path } = await call('me');
    return tidyPath(typeof path === 'string' ? path : '') || '/';
  }

  async function tasksInto(folder: string, which: 'undone' | 'done'): Promise<Json[]> {
    const [base, { content }] = await Promise.all([basePath(), call(`task/copy/${which}`)]);
    return recordsOf(content).filter((task) => copiesInto(task, posix.join(base, folder)));
  }

  /** A folder's task succeeds once it has made a task for each thing in it. `earlier` are those of other copies. */
  async function progressOf(task: string, folder: string | undefined, earlier: Json[]): Promise<CopyState> {
    const { state } = await call(`task/copy/info?tid=${encodeURIComponent(task)}`, {});
    const own = ENDED[Number(state)] ?? 'copying';
    if (own !== 'saved' || folder === undefined) return own;
    if ((await tasksInto(folder, 'undone')).length > 0) return 'copying';
    const old = new Set(earlier.map(({ id }) => id));
    const ended = (await tasksInto(folder, 'done')).filter(({ id }) => !old.has(id));
    return ended.some((each) => ENDED[Number(each.state)] === 'failed') ? 'failed' : 'saved';
  }

  /** Gives the refusal of a user who may only copy. A copy to another mount makes the folder all the same. */
  const makeFolder = (path: string): Promise<Fault | undefined> =>
    call('fs/mkdir', { path }).then(
      () => undefined,
      (error: unknown) => {
        if (codeOf(error) !== 'rejected') throw error;
        return new Fault('rejected', sentences(t('services.folderNotMade'), causeOf(error)));
      },
    );

  const unlessMissing = (error: unknown): undefined => {
    if (codeOf(error) !== 'not_found') throw error;
  };

  return {
    check: () => list(searchIn),
    list,

    async search(keywords) {
      const [base, { content }] = await Promise.all([
        basePath(),
        call('fs/search', { parent: searchIn, keywords, scope: 0, page: 1, per_page: MAX_RESULTS }),
      ]);
      // Unlike other calls, search gives paths from the server's root, not from the user's base path.
      return recordsOf(content).flatMap((entry) => {
        const below = pathBelow(base, String(entry.parent));
        return below === undefined ? [] : itemsIn(`/${below}`, entry);
      });
    },

    async save({ address, isFolder }, folder) {
      const name = posix.basename(address);
      const target = joinPath(folder, name);
      const key = target.toLowerCase();
      if ((await copies.get(key)?.().catch(unlessMissing)) === 'copying') return { state: 'already_there' };
      const items = await list(folder).catch(unlessMissing);
      // Older AList ignores `overwrite`, and some drives ignore letter case.
      if (items?.some((item) => item.address?.toLowerCase() === key)) return { state: 'already_there' };
      const notMade = items ? undefined : await makeFolder(folder);
      const earlier = isFolder ? await tasksInto(target, 'done') : [];
      const copy = { src_dir: posix.dirname(address), dst_dir: folder, names: [name], overwrite: false };
      const reply = await call('fs/copy', copy).catch((error: unknown) => {
        if (codeOf(error) === 'not_found' && notMade) throw notMade;
        if (codeOf(error) !== 'exists') throw error;
      });
      if (!reply) return { state: 'already_there' };
      const task = recordsOf(reply.tasks)[0]?.id;
      if (typeof task !== 'string') return { state: 'saved' };
      const progress = (): Promise<CopyState> => progressOf(task, isFolder ? target : undefined, earlier);
      copies.set(key, progress);
      return { state: 'copying', progress };
    },
  };
}
