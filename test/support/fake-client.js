import { createHash } from 'node:crypto';
import { Fault } from '../../nodes/lib/fault.ts';
import { isWithin, parentOf, pathBelow } from '../../nodes/lib/paths.ts';
import { ALL_CONTROLS } from '../../nodes/connectors/downloaders/abilities.ts';
import { changedLabels } from '../../nodes/connectors/downloaders/labels.ts';
import { readMagnet } from '../../nodes/connectors/torrent-files/magnet.ts';
import { readTorrentFile } from '../../nodes/connectors/torrent-files/torrent-file.ts';

export const idFor = (name) => createHash('sha1').update(String(name)).digest('hex');

/** Its files share its size equally. */
function listOf(torrent) {
  if (!torrent || torrent.sizeBytes === null) return undefined;
  const folder = parentOf(torrent.path);
  const sizeBytes = Math.ceil(torrent.sizeBytes / torrent.files.length);
  const doneBytes = torrent.complete ? sizeBytes : Math.floor(sizeBytes * torrent.progress);
  return {
    folders: [folder],
    files: torrent.files.map((path) => ({ name: pathBelow(folder, path) ?? path, sizeBytes, doneBytes })),
  };
}

/** A client in memory. `writes` records each write; `down` fails every call; `before(method)` may throw or wait. */
export function fakeClient(clock) {
  const torrents = new Map();
  const client = {
    torrents,
    writes: [],
    down: false,
    before: () => {},
    freeBytes: 1e15,
    /** Files on its disk that belong to no torrent. */
    strays: [],
    transfer: { downloadLimit: null, online: true },
    limits: { down: null, up: null, turtle: false },
    torrentLimits: new Map(),
    controls: ALL_CONTROLS,
    /** Adds a seeding torrent, or whatever `fields` make of it. `files` are its full paths. */
    put({ name, id = idFor(name), ...fields }) {
      const root = fields.path ?? `/data/${name}`;
      const numbers = {
        progress: 1,
        sizeBytes: 1e9,
        remainingBytes: 0,
        ratio: 1,
        downloadRate: 0,
        uploadRate: 0,
        seededSeconds: 0,
      };
      const unknown = {
        etaSeconds: null,
        completedAt: null,
        lastActiveAt: null,
        site: null,
        category: null,
        seeders: null,
        unregistered: null,
        error: null,
        otherId: null,
      };
      const addedAt = new Date(clock.now()).toISOString();
      const rest = {
        state: 'seeding',
        complete: true,
        labels: [],
        private: false,
        uploadedBytes: 0,
        downloadedBytes: fields.progress > 0 ? 1 : 0,
        addedAt,
      };
      torrents.set(id, {
        id,
        name,
        path: root,
        roots: [root],
        files: [root],
        ...numbers,
        ...unknown,
        ...rest,
        ...fields,
      });
      return id;
    },
    change: (id, fields) => void (torrents.has(id) && torrents.set(id, { ...torrents.get(id), ...fields })),

    /** `isDead` says that its process was killed, after which no call of it returns. */
    connect(isDead) {
      const methods = {
        version: () => 'fake',
        list: () => [...torrents.values()],
        files: (ids) =>
          new Map(ids.flatMap((id) => (listOf(torrents.get(id)) ? [[id, listOf(torrents.get(id))]] : []))),
        layout: ({ folder = '/data' }) => ({
          folder,
          otherFolders: client.incomplete ? ['/incomplete'] : [],
          topFolder: 'original',
          checksHarmlessly: false,
          holdsMagnets: false,
        }),
        freeSpace: (folder) => (folder === '/incomplete' ? client.incomplete : client).freeBytes,
        defaultFolder: () => '/data',
        transfer: () => client.transfer,
        ...(client.contact && { contacts: (ids) => new Map(ids.map((id) => [id, client.contact(id)])) }),
        add({ source, ids, folder = '/data', labels, paused }) {
          client.writes.push({ method: 'add', ids });
          if (torrents.has(ids[0])) return;
          const { name, sizeBytes = null } = source.file ? readTorrentFile(source.file) : readMagnet(source.magnet);
          const state = paused ? 'paused' : source.file ? 'downloading' : 'metadata';
          client.put({
            id: ids[0],
            name: name ?? ids[0],
            path: `${folder}/${name}`,
            labels,
            state,
            complete: false,
            progress: 0,
            sizeBytes,
            remainingBytes: sizeBytes,
          });
        },
        pause: (ids) => write('pause', ids, (id) => client.change(id, { state: 'paused' })),
        resume: (ids) => write('resume', ids, (id) => client.change(id, { state: running(torrents.get(id)) })),
        reannounce: (ids) => write('reannounce', ids, () => {}),
        unregistered: (ids) =>
          new Map(ids.flatMap((id) => (torrents.has(id) ? [[id, torrents.get(id).unregistered]] : []))),
        label: (ids, change) =>
          write('label', ids, (id) =>
            client.change(id, { labels: changedLabels(torrents.get(id)?.labels ?? [], change) }),
          ),
        limits: () => client.limits,
        setLimits(limits) {
          client.writes.push({ method: 'setLimits', limits });
          const given = Object.entries(limits).filter(([, value]) => value !== undefined);
          client.limits = { ...client.limits, ...Object.fromEntries(given) };
        },
        categoryMoves: () => new Map(),
        setCategory: (ids, category) => write('setCategory', ids, (id) => recategorise(id, category)),
        queuePlaces: (ids) =>
          new Map(ids.filter((id) => torrents.get(id)?.complete === false).map((id, place) => [id, place])),
        queue: (ids) => write('queue', ids, () => {}),
        torrentLimit: (id) => client.torrentLimits.get(id) ?? null,
        setTorrentLimit: (id, limit) => void client.torrentLimits.set(id, limit),
        startCheck: (ids) => write('startCheck', ids, (id) => client.change(id, { state: 'checking' })),
        move: (ids, folder) => write('move', ids, (id) => moveTo(id, folder)),
        relocate: (id, { folder = '/data' }) => write('relocate', [id], () => moveTo(id, folder)),
        remove(ids, deleteFiles) {
          const gone = ids.flatMap((id) => torrents.get(id) ?? []);
          for (const id of ids) torrents.delete(id);
          client.writes.push({ method: 'remove', ids, deleteFiles, gone, survivors: [...torrents.values()] });
        },
      };
      const adapter = {
        get controls() {
          return client.controls;
        },
        close() {},
        pathChecker: () => async (path) => presenceAt(path),
      };
      for (const [method, run] of Object.entries(methods)) {
        adapter[method] = async (...args) => {
          await client.before(method, args);
          if (isDead()) return new Promise(() => {});
          if (client.down) throw new Fault('unreachable', 'The client is unreachable.', '无法连接客户端。');
          const result = run(...args);
          return isDead() ? new Promise(() => {}) : result;
        };
      }
      return adapter;
    },
  };
  const running = (torrent) =>
    torrent?.complete ? 'seeding' : torrent?.sizeBytes === null ? 'metadata' : 'downloading';
  function moveTo(id, folder) {
    const { path, name, files } = torrents.get(id);
    const moved = `${folder}/${name}`;
    client.change(id, { path: moved, roots: [moved], files: files.map((file) => file.replace(path, () => moved)) });
  }
  function recategorise(id, category) {
    const { labels = [], category: old } = torrents.get(id) ?? {};
    const tags = labels.filter((label) => label !== old);
    client.change(id, { category: category || null, labels: category ? [category, ...tags] : tags });
  }
  function presenceAt(path) {
    const written = [...torrents.values()].flatMap(({ files, progress }) => (progress > 0 ? files : []));
    const found = [...client.strays, ...written].find((file) => isWithin(file, path));
    return found === undefined ? 'absent' : found === path ? 'file' : 'folder';
  }
  function write(method, ids, apply) {
    client.writes.push({ method, ids });
    ids.forEach(apply);
  }
  return client;
}
