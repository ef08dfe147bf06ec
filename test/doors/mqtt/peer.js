import { randomBytes } from 'node:crypto';
import mqtt from 'mqtt';
import { until } from '../../support/node-red.js';

const parse = (text) => (text.startsWith('{') && text.endsWith('}') ? JSON.parse(text) : text);

/** Another client of the broker, which hears all that it may under `filter`. */
export async function joinBroker({ url, ca }, { filter = '#', base = 'steward', ...options } = {}) {
  const client = await mqtt.connectAsync(url, { ca, reconnectPeriod: 100, ...options });
  client.on('error', () => {});
  const peer = {
    client,
    /** As `{topic, text, retain}`. */
    heard: [],
    on: (topic) => peer.heard.filter((each) => each.topic === topic).map(({ text }) => parse(text)),
    /** Waits until the last message on a topic passes the test. */
    async last(topic, test = () => true) {
      const look = () => peer.on(topic).slice(-1).filter(test).length > 0;
      await until(look, () => `${topic} to be ${String(test)}, not ${JSON.stringify(peer.on(topic).at(-1))}`);
      return peer.on(topic).at(-1);
    },
    /** Publishes a payload as it is, and resolves with the next reply under that id. */
    async send(from, tool, payload, id = 'none', publishing = {}) {
      const replies = () => peer.on(`${base}/response/${from}/${id}`).filter(Boolean);
      const before = replies().length;
      client.publish(`${base}/request/${from}/${tool}`, payload, publishing);
      return until(() => replies()[before], `a reply to ${from}/${tool}`);
    },
    ask: (from, tool, args, id = newId()) => peer.send(from, tool, JSON.stringify({ id, args }), id),
    say: (from, text, speaker, id = newId()) => peer.send(from, 'say', JSON.stringify({ id, text, speaker }), id),
    leave: () => client.endAsync(true),
  };
  client.on('message', (topic, payload, { retain }) => peer.heard.push({ topic, text: payload.toString(), retain }));
  await client.subscribeAsync(filter);
  return peer;
}

export const newId = () => randomBytes(4).toString('hex');

/** What the broker retains now, by topic. A message to ourselves marks the end of it. */
export async function retainedAt(broker) {
  const peer = await joinBroker(broker);
  const mark = `mark/${newId()}`;
  peer.client.publish(mark, 'end');
  await peer.last(mark);
  await peer.leave();
  return Object.fromEntries(peer.heard.filter(({ retain }) => retain).map(({ topic, text }) => [topic, text]));
}
