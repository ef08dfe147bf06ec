import { randomBytes } from 'node:crypto';
import { SECOND } from '../../lib/units.ts';
import { connectionFault, type BrokerAddress } from './address.ts';

/** Logs in and leaves. It has a client id of its own and no will, so that a running bridge is not disturbed. */
export async function checkBroker(address: BrokerAddress): Promise<void> {
  const { default: mqtt } = await import('mqtt');
  const clientId = `steward-test-${randomBytes(4).toString('hex')}`;
  const client = mqtt.connect({ ...address, clientId, connectTimeout: 15 * SECOND, reconnectPeriod: 0 });
  try {
    await new Promise((resolve, reject) => {
      client.on('error', reject);
      client.once('close', () => reject(new Error('Connection closed')));
      client.once('connect', resolve);
    });
    client.end();
  } catch (error) {
    client.end(true).stream.destroy();
    throw connectionFault(error, address);
  }
}
