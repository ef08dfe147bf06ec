import net from 'node:net';
import { linkedAbort } from '../../../lib/abort.ts';
import { faultOfExchange, type HttpReply } from '../../../lib/http.ts';
import { MAX_REPLY_BYTES } from '../shared/connection-pool.ts';

export type ScgiAddress = { host: string; port: number } | { path: string };

/** `scgi://host:port`, or a socket's path, bare or after `scgi://` or `unix:`. `undefined` for any other address. */
export function scgiAddressOf(url: string): ScgiAddress | undefined {
  const [, path] = /^(?:(?:scgi|unix):(?:\/\/)?)?(\/[^/].*)$/i.exec(url.trim()) ?? [];
  if (path) return { path };
  const [, host, port] = /^scgi:\/\/(?:\[([\da-f:]+)\]|[\w.-]+(?=:)):(\d{1,5})\/?$/i.exec(url.trim()) ?? [];
  return port && Number(port) < 65_536 ? { host: host ?? new URL(url).hostname, port: Number(port) } : undefined;
}

/** The address as an HTTP one, to name its host and to compare it. */
export const httpUrlOf = (address: ScgiAddress): string =>
  'path' in address
    ? `http://localhost${encodeURI(address.path)}`
    : `http://${net.isIPv6(address.host) ? `[${address.host}]` : address.host}:${address.port}`;

/** One call on a connection of its own, as SCGI has it. It rejects as an HTTP exchange does. */
export async function exchangeScgi(
  address: ScgiAddress,
  body: string,
  { timeoutMs, signal }: { timeoutMs: number; signal: AbortSignal },
): Promise<Pick<HttpReply, 'status' | 'headers' | 'body'>> {
  const stop = linkedAbort(signal);
  const timer = setTimeout(stop.abort, timeoutMs);
  try {
    stop.signal.throwIfAborted();
    const headers = `CONTENT_LENGTH\0${Buffer.byteLength(body)}\0SCGI\x001\0`;
    const socket = net.connect({ ...address, signal: stop.signal });
    socket.write(`${headers.length}:${headers},${body}`);
    const chunks: Buffer[] = [];
    for await (const chunk of socket as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if (socket.bytesRead > MAX_REPLY_BYTES) throw new Error('maxContentLength');
    }
    const reply = Buffer.concat(chunks);
    const status = Number(/^(?:Status:|HTTP\/\S+) (\d{3})/.exec(reply.toString('latin1', 0, 20))?.[1] ?? 200);
    return { status, headers: {}, body: reply.subarray(reply.indexOf('\r\n\r\n') + 4) };
  } catch (error) {
    const request = { url: httpUrlOf(address), timeoutMs, maxBytes: MAX_REPLY_BYTES, signal };
    throw faultOfExchange(error, request, stop.signal.aborted);
  } finally {
    clearTimeout(timer);
    stop.unlink();
  }
}
