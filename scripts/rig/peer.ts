import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { bencode, PIECE_BYTES, type MadeTorrent } from './torrents.ts';

const PROTOCOL = Buffer.from('\x13BitTorrent protocol');
/** Only the bit for extended messages (BEP 10). */
const FEATURES = Buffer.from([0, 0, 0, 0, 0, 0x10, 0, 0]);
const HANDSHAKE_BYTES = 68;
const [UNCHOKE, BITFIELD, REQUEST, PIECE, EXTENDED] = [1, 5, 6, 7, 20];
const OUR_METADATA_ID = 1;
const METADATA_PIECE_BYTES = 16 * 1024;
const REDIAL_MS = 500;

function messageOf(type: number, ...parts: Buffer[]): Buffer {
  const message = Buffer.concat([Buffer.from([0, 0, 0, 0, type]), ...parts]);
  message.writeUInt32BE(message.length - 4);
  return message;
}

const extended = (id: number, ...parts: Buffer[]): Buffer => messageOf(EXTENDED, Buffer.from([id]), ...parts);

const allOf = (pieces: number): Buffer =>
  Buffer.from(Array.from({ length: Math.ceil(pieces / 8) }, (_, byte) => 0xff00 >> Math.min(8, pieces - byte * 8)));

/**
 * Seeds a v1 torrent and its metadata (BEP 9) to one client on loopback, which is all that a magnet needs. It dials
 * the client, since Transmission dials no peer there, and dials again until the returned function is called.
 */
export function seedTo(peerPort: number, { id, info, contents }: MadeTorrent): () => void {
  const data = Buffer.concat([...contents.values()]);
  const stop = new AbortController();

  function dial(): void {
    if (stop.signal.aborted) return;
    const socket = connect({ port: peerPort, host: '127.0.0.1' });
    const hangUp = (): void => void socket.destroy();
    stop.signal.addEventListener('abort', hangUp);
    let unread = Buffer.alloc(0);
    let greeted = false;
    let theirId = 0;

    const answer = (message: Buffer): void => {
      if (message[0] === REQUEST) {
        const start = message.readUInt32BE(1) * PIECE_BYTES + message.readUInt32BE(5);
        socket.write(messageOf(PIECE, message.subarray(1, 9), data.subarray(start, start + message.readUInt32BE(9))));
      }
      if (message[0] !== EXTENDED) return;
      const text = message.toString('latin1', 2);
      if (message[1] === 0) theirId = Number(/11:ut_metadatai(\d+)e/.exec(text)?.[1] ?? theirId);
      if (message[1] !== OUR_METADATA_ID || !text.includes('8:msg_typei0e')) return;
      const piece = Number(/5:piecei(\d+)e/.exec(text)?.[1]);
      const bytes = info.subarray(piece * METADATA_PIECE_BYTES, (piece + 1) * METADATA_PIECE_BYTES);
      socket.write(extended(theirId, bencode({ msg_type: 1, piece, total_size: info.length }), bytes));
    };

    socket.write(Buffer.concat([PROTOCOL, FEATURES, Buffer.from(id, 'hex'), randomBytes(20)]));
    socket.on('data', (chunk: Buffer) => {
      unread = Buffer.concat([unread, chunk]);
      if (!greeted) {
        if (unread.length < HANDSHAKE_BYTES) return;
        greeted = true;
        unread = unread.subarray(HANDSHAKE_BYTES);
        socket.write(messageOf(BITFIELD, allOf(Math.ceil(data.length / PIECE_BYTES))));
        socket.write(extended(0, bencode({ m: { ut_metadata: OUR_METADATA_ID }, metadata_size: info.length })));
        socket.write(messageOf(UNCHOKE));
      }
      while (unread.length >= 4 && unread.length >= 4 + unread.readUInt32BE()) {
        const end = 4 + unread.readUInt32BE();
        answer(unread.subarray(4, end));
        unread = unread.subarray(end);
      }
    });
    // A client hangs up on a torrent that it has not started yet.
    socket.on('error', hangUp).on('close', () => {
      stop.signal.removeEventListener('abort', hangUp);
      setTimeout(dial, REDIAL_MS).unref();
    });
  }

  dial();
  return () => stop.abort();
}
