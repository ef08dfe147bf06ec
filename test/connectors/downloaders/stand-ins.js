import { text } from 'node:stream/consumers';
import { serveHttp } from '../../../scripts/rig/http.ts';

/** Answers with `[status, body, headers]`. While `cutIn` counts down to 1, that reply is cut after it has acted. */
async function serve(standIn, answer) {
  const server = await serveHttp((request, response) => {
    text(request)
      .then((body) => {
        standIn.requests.push(request.url);
        const [status, reply = '', headers] = answer(request, body);
        const bytes = typeof reply === 'string' ? reply : JSON.stringify(reply);
        response.writeHead(status, { 'content-length': Buffer.byteLength(bytes), ...headers });
        if (standIn.cutIn-- === 1) response.write(bytes.slice(0, bytes.length >> 1), () => response.destroy());
        else response.end(bytes);
      })
      .catch(() => response.destroy());
  });
  return Object.assign(standIn, server, { username: 'steward', password: 'right', requests: [], cutIn: 0 });
}

/** qBittorrent's login and delta protocols, for versions and moments that a real daemon cannot be made to show. */
export function standInQbittorrent(version = '5.2.0') {
  const sessions = new Map();
  let logins = 0;
  const standIn = {
    kind: 'qbittorrent',
    version,
    torrents: new Map(),
    restart: () => sessions.clear(),
    put(id, { paused = false, label = '', folder = '/data', left = 0, ...fields } = {}) {
      const state = paused ? 'stoppedDL' : 'stalledDL';
      const place = { save_path: folder, content_path: `${folder}/${id}` };
      const sizes = { size: 100, total_size: 100, amount_left: left, progress: 1 - left / 100 };
      standIn.torrents.set(id, { name: id, state, tags: label, trackers_count: 0, ...place, ...sizes, ...fields });
    },
  };

  function sync(session, rid) {
    const full = rid === 0 || rid !== session.rid;
    const before = full ? new Map() : session.seen;
    const torrents = {};
    for (const [id, row] of standIn.torrents) {
      const changed = Object.entries(row).filter(([key, value]) => before.get(id)?.[key] !== value);
      if (changed.length > 0) torrents[id] = Object.fromEntries(changed);
    }
    Object.assign(session, { rid: session.rid + 1, seen: new Map(standIn.torrents) });
    const gone = [...before.keys()].filter((id) => !standIn.torrents.has(id));
    return { rid: session.rid, torrents, ...(full ? { full_update: true } : { torrents_removed: gone }) };
  }

  return serve(standIn, (request, body) => {
    const { pathname, searchParams } = new URL(request.url, standIn.url);
    const endpoint = pathname.replace('/api/v2/', '');
    const number = Number.parseFloat(standIn.version);
    if (endpoint === 'auth/login') {
      if (new URLSearchParams(body).get('password') !== standIn.password)
        return number >= 5.2 ? [401] : [200, 'Fails.'];
      const cookie = `${number >= 5.2 ? 'QBT_SID_8080' : 'SID'}=${(logins += 1)}`;
      sessions.set(cookie, { rid: 0 });
      const headers = { 'set-cookie': `${cookie}; HttpOnly; path=/` };
      return number >= 5.2 ? [204, '', headers] : [200, 'Ok.', headers];
    }
    const session = sessions.get(request.headers.cookie);
    if (!session) return [403, 'Forbidden'];
    if (endpoint === 'app/version') return [200, `v${standIn.version}`];
    if (endpoint === 'sync/maindata') return [200, sync(session, Number(searchParams.get('rid')))];
    if (endpoint === 'torrents/trackers') return [200, [{ url: '** [DHT] **', msg: '', status: 0 }]];
    return endpoint === (number >= 5 ? 'torrents/stop' : 'torrents/pause') ? [200] : [404];
  });
}

/** Transmission's lists as 3.00 gives them: a label alone makes nothing recently active, and a restart renumbers. */
export function standInTransmission(clock) {
  let [session, numbers] = [1, 0];
  const standIn = {
    kind: 'transmission',
    torrents: new Map(),
    restart() {
      [session, numbers] = [session + 1, 0];
      for (const row of [...standIn.torrents.values()].toReversed())
        Object.assign(row, { id: ++numbers, at: -Infinity });
    },
    put(hashString, { paused = false, label = '', folder = '/data', left = 0, ...fields } = {}) {
      const old = standIn.torrents.get(hashString);
      const loud = { status: paused ? 0 : 4, downloadDir: folder, leftUntilDone: left, ...fields };
      const quiet = old && Object.entries(loud).every(([key, value]) => old[key] === value);
      const fixed = { hashString, name: hashString, error: 0, metadataPercentComplete: 1, sizeWhenDone: 100 };
      const row = { id: old?.id ?? ++numbers, at: quiet ? old.at : clock.now(), labels: label ? [label] : [] };
      standIn.torrents.set(hashString, { ...fixed, ...row, ...loud });
    },
  };
  return serve(standIn, ({ headers }, body) => {
    const header = 'x-transmission-session-id';
    if (headers.authorization !== `Basic ${btoa(`${standIn.username}:${standIn.password}`)}`) {
      return [401, '', { 'www-authenticate': 'Basic realm="Transmission"' }];
    }
    if (headers[header] !== String(session)) return [409, 'Conflict', { [header]: session }];
    const { ids, fields } = JSON.parse(body).arguments;
    const isWanted = (row) => (ids === 'recently-active' ? clock.now() - row.at <= 60_000 : ids.includes(row.id));
    const rows = [...standIn.torrents.values()].filter((row) => !ids || isWanted(row));
    const torrents = [fields, ...rows.map((row) => fields.map((field) => row[field]))];
    return [200, { result: 'success', arguments: { torrents } }];
  });
}
