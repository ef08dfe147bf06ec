import { request as forward } from 'node:http';
import { serveHttp } from '../../scripts/rig/http.ts';

const basic = (login) => `Basic ${Buffer.from(login).toString('base64')}`;

/**
 * A reverse proxy that records each request as `{method, path, body}`. Set `mode` to one of these, or to a function
 * that picks one for a recorded request:
 *
 * - `pass`: forward it.
 * - `refuse`: drop the connection; the daemon sees nothing.
 * - `hang`: never answer; the daemon sees nothing.
 * - `hang-reply`: the daemon acts, and its reply stops half-way.
 * - `cut`: the daemon acts, and the connection drops half-way through its reply.
 *
 * Set `rewrite` to a function that changes the text of each reply.
 *
 * `prefix` serves the daemon under a sub-path. `keepHost` leaves the Host header alone, as a remapped port does.
 * With `login`, as `name:password`, it asks for a basic login of its own. It passes that on, as nginx does, unless
 * `passesOn` names another.
 */
export async function startProxy(daemon, { prefix = '', keepHost = false, login, passesOn } = {}) {
  const { url, close } = await serveHttp((request, response) => {
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => relay(request, Buffer.concat(chunks), response));
  });

  function relay(request, body, response) {
    const record = { method: request.method, path: request.url, body: body.toString() };
    proxy.requests.push(record);
    const mode = typeof proxy.mode === 'function' ? proxy.mode(record) : proxy.mode;
    if (mode === 'hang') return;
    if (mode === 'refuse') return void response.destroy();
    if (login && request.headers.authorization !== basic(login))
      return void response.writeHead(401, { 'www-authenticate': 'Basic realm="Restricted"' }).end();
    if (!request.url.startsWith(`${prefix}/`)) return void response.writeHead(404).end();

    const { host, hostname, port } = new URL(daemon.url);
    const headers = { ...request.headers, ...(keepHost ? {} : { host }), 'content-length': body.length };
    delete headers['transfer-encoding'];
    if (passesOn === '') delete headers.authorization;
    else if (passesOn) headers.authorization = basic(passesOn);
    const { rewrite } = proxy;
    if (rewrite) delete headers['accept-encoding'];
    const path = request.url.slice(prefix.length);
    const upstream = forward({ hostname, port, path, method: request.method, headers, agent: false }, (reply) => {
      const chunks = [];
      reply.on('data', (chunk) => chunks.push(chunk));
      reply.on('error', () => response.destroy());
      reply.on('end', () => {
        const whole = Buffer.concat(chunks);
        deliver(reply, rewrite ? Buffer.from(rewrite(whole.toString())) : whole, mode, response);
      });
    });
    upstream.on('error', () => response.destroy());
    response.on('close', () => upstream.destroy());
    upstream.end(body);
  }

  const proxy = { url: url + prefix, requests: [], mode: 'pass', close };
  return proxy;
}

function deliver(reply, body, mode, response) {
  const headers = { ...reply.headers, 'content-length': body.length };
  delete headers['transfer-encoding'];
  if (mode === 'pass') return void response.writeHead(reply.statusCode, headers).end(body);
  const finish = () => mode === 'cut' && response.destroy();
  // The headers alone would be the whole of an empty reply.
  if (body.length === 0) return void finish();
  response.writeHead(reply.statusCode, headers).write(body.subarray(0, body.length >> 1), finish);
}
