import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';

const PREFIX = '/api/hassio_ingress/token';

/** Serves Node-RED under a path that it does not know of, as Home Assistant does. `strays` lists requests outside it. */
export async function startIngress(target) {
  const { hostname: host, port } = new URL(target);
  const strays = [];
  const sockets = new Set();
  const server = http.createServer((request, response) => {
    const { url, method, headers } = request;
    if (!url.startsWith(`${PREFIX}/`)) {
      strays.push(url);
      return void response.writeHead(404).end();
    }
    const onward = http.request({ host, port, method, headers, path: url.slice(PREFIX.length) }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('connection', (socket) => sockets.add(socket));
  server.on('upgrade', ({ url, headers }, socket) => {
    const onward = net.connect(Number(port), host).on('error', () => socket.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    onward.write(`GET ${url.slice(PREFIX.length)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const event of ['error', 'close']) socket.on(event, () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${PREFIX}/`,
    strays,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
