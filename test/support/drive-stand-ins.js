// Stand-ins for OpenList and quark-auto-save, written from their source. Neither can run here with a drive behind it.
import { posix } from 'node:path';
import { serveJson } from './site-stand-ins.js';

/** What is directly in a folder of `files`, a map from full path to size. */
function childrenOf(files, folder) {
  const prefix = folder === '/' ? '/' : `${folder}/`;
  const below = [...files].filter(([path]) => path.startsWith(prefix));
  const entries = below.map(([path, size]) => {
    const [name, ...rest] = path.slice(prefix.length).split('/');
    return [name, { name, is_dir: rest.length > 0, size: rest.length > 0 ? 0 : size }];
  });
  return [...new Map(entries).values()];
}

const nodeFor = (drive, kind, credentials) => (folders, more) => ({
  id: `drive-${kind}`,
  type: 'steward-drive',
  hub: 'hub',
  name: 'cloud',
  kind,
  url: drive.url,
  folders: Object.entries(folders).map(([person, folder]) => ({ person, folder })),
  credentials,
  ...more,
});

/**
 * `files` maps paths, as the user sees them, to sizes. A copy to another top folder is a task, which `finish(state)`
 * ends. A folder's task only makes more tasks. With `ignoresOverwrite` it is an older AList.
 */
export async function startOpenList(given, { ignoresOverwrite = false, mayMakeFolders = true } = {}) {
  const BASE = '/household';
  const files = new Map(Object.entries(given));
  const login = { username: 'copier', password: 'planted-openlist-password' };
  const tasks = [];
  const madeFolders = new Set();
  const exists = (folder) => madeFolders.has(folder) || childrenOf(files, folder).length > 0;
  const onMount = (path) => posix.join(BASE, path).replace(/^(\/[^/]+\/[^/]+)\/?(.*)$/, '[$1](/$2)');
  const addTask = (source, to) => {
    const name = `copy ${onMount(source)} to ${onMount(to)}`;
    const target = posix.join(to, posix.basename(source));
    const run = () =>
      files.has(source)
        ? files.set(target, files.get(source))
        : childrenOf(files, source).forEach((entry) => addTask(posix.join(source, entry.name), target));
    tasks.push({ id: `task${tasks.length}`, name, state: 1, run });
    return tasks.at(-1);
  };
  const ok = (data) => [200, { code: 200, message: 'success', data }];
  const error = (code, message) => [200, { code, message, data: null }];
  const everything = (folder) =>
    childrenOf(files, folder).flatMap((entry) => [
      { ...entry, parent: posix.join(BASE, folder).replace(/\/$/, '') },
      ...(entry.is_dir ? everything(posix.join(folder, entry.name)) : []),
    ]);
  const routes = {
    me: () => ok({ base_path: BASE }),
    'fs/search': ({ parent, keywords }) =>
      ok({ content: [...everything(parent).filter(({ name }) => name.includes(keywords)), ...drive.moreResults] }),
    'fs/list'({ path }) {
      const content = childrenOf(files, path);
      return exists(path) ? ok({ content }) : error(500, 'failed get objs: failed get dir: object not found');
    },
    'fs/mkdir': ({ path }) => (mayMakeFolders ? (madeFolders.add(path), ok(null)) : error(403, 'permission denied')),
    'fs/copy'({ src_dir: from, dst_dir: to, names: [name], overwrite }) {
      if (!overwrite && !ignoresOverwrite && childrenOf(files, to).some((entry) => entry.name === name))
        return error(403, `file [${name}] exists`);
      const source = posix.join(from, name);
      if (from.split('/')[1] !== to.split('/')[1]) return ok({ tasks: [addTask(source, to)] });
      if (!exists(to)) return error(500, 'failed to get dst dir: object not found');
      for (const [path, size] of [...files].filter(([each]) => `${each}/`.startsWith(`${source}/`)))
        files.set(posix.join(to, name, path.slice(source.length)), size);
      return ok({ message: 'completed immediately' });
    },
    'task/copy/undone': () => ok(tasks.filter(({ state }) => state === 1)),
    'task/copy/done': () => ok(tasks.filter(({ state }) => state !== 1)),
    'task/copy/info': (_body, url) => ok(tasks.find(({ id }) => id === url.searchParams.get('tid'))),
  };
  const drive = await serveJson(({ url, headers, body }) => {
    const route = url.pathname.replace('/api/', '');
    if (route === 'auth/login')
      return body.password === login.password ? ok({ token: drive.token }) : error(400, 'password is incorrect');
    if (headers.authorization !== drive.token) return error(401, 'token is expired');
    return routes[route]?.(body, url) ?? [404, 'Not found'];
  });
  return Object.assign(drive, {
    files,
    login,
    token: 'first-token',
    moreResults: [],
    node: nodeFor(drive, 'openlist', login),
    /** Ends the oldest task that runs. 2 is success and 7 failure. */
    finish(state) {
      const task = tasks.find((each) => each.state === 1);
      if (state === 2) task.run();
      task.state = state;
    },
  });
}

/** `shares` are `{title, files, link?, dead?}`, with `files` as paths to sizes. Their links are never opened. */
export async function startQuarkAutoSave(given) {
  const apiKey = 'planted-quark-token';
  const files = new Map();
  const shares = given.map((share, n) => ({ link: `https://pan.quark.cn/s/standin${n}`, ...share }));
  const folders = [];
  const fidOf = (path) => String(folders.push(path) - 1).padStart(32, '0');
  const listed = (tree, folder) =>
    childrenOf(tree, folder).map(({ name, is_dir: dir, size }) => ({
      file_name: name,
      dir,
      size,
      fid: fidOf(posix.join(folder, name)),
    }));
  const open = (shareurl) => {
    const [link, fid] = shareurl.split('#/list/share/');
    const share = shares.find((each) => each.link === link && !each.dead);
    return share && { tree: new Map(Object.entries(share.files)), folder: fid ? folders[Number(fid)] : '/' };
  };
  const routes = {
    task_suggestions: (_body, query) => ({
      success: true,
      data: shares
        .filter(({ title }) => title.includes(query.get('q')))
        .map(({ title, link }) => ({ taskname: title, shareurl: link })),
    }),
    get_share_detail({ shareurl }) {
      const share = open(shareurl);
      return share
        ? { success: true, data: { list: listed(share.tree, share.folder) } }
        : { success: false, data: { error: '分享地址已失效' } };
    },
    get_savepath_detail(_body, query) {
      let path = query.get('path');
      while (path !== '/' && childrenOf(files, path).length === 0) path = posix.dirname(path);
      if (path === '/' && query.get('path') !== '/') return { success: false, data: { error: '获取fid失败' } };
      return {
        success: true,
        data: {
          list: listed(files, path),
          paths: path
            .split('/')
            .filter(Boolean)
            .map((name) => ({ name })),
        },
      };
    },
    run_script_now({ tasklist: [{ shareurl, savepath }] }) {
      const { tree, folder } = open(shareurl);
      const top = childrenOf(tree, folder);
      const root = posix.join(folder, top.length === 1 && top[0].is_dir ? top[0].name : '', '/');
      for (const [path, size] of tree) {
        const target = posix.join(savepath, path.slice(root.length));
        if (path.startsWith(root) && !files.has(target)) files.set(target, size);
      }
      return 'data: 转存任务\n\n\ndata: [DONE]\n\n';
    },
  };
  const drive = await serveJson(({ url, body }) => {
    if (url.searchParams.get('token') !== apiKey) return [200, { success: false, message: '未登录' }];
    const route = routes[url.pathname.slice(1)];
    return route ? [200, route(body, url.searchParams)] : [404, 'Not found'];
  });
  return Object.assign(drive, { files, apiKey, node: nodeFor(drive, 'quark-auto-save', { apiKey }) });
}
