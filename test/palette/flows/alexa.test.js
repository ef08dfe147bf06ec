import { expect, it, onTestFinished } from 'vitest';
import { CLIENTS, startDaemon } from '../../../scripts/rig/daemon.ts';
import { readExample } from '../../../scripts/rig/examples.ts';
import { bodyOf, identityOfEcho, sentence, SKILL_ID, startAmazon } from '../../doors/alexa/amazon.js';
import { closing } from '../../support/closing.js';
import { clientOf, settingsFor } from '../../support/household.js';
import { startNodeRed } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';

describeWith(CLIENTS.transmission, 'the Alexa example', () => {
  it.each(['node-red', 'node-red-4'])('acts on a signed conversation and on nothing else, in %s', async (runtime) => {
    const amazon = await closing(startAmazon());
    const [daemon, red] = await Promise.all([
      startDaemon({ kind: 'transmission' }),
      startNodeRed({ runtime, env: amazon.env }),
    ]);
    const client = clientOf(daemon);
    onTestFinished(() => (client.adapter.close(), Promise.all([red.stop(), daemon.stop()])));
    const [older, newer] = await Promise.all(['Dune.1984.mkv', 'Dune.2021.mkv'].map((name) => client.put({ name })));
    await red.deploy(
      readExample('Alexa intent', {
        'steward-alexa': { skillId: SKILL_ID },
        'steward-downloader': settingsFor(daemon),
        'steward-hub': { people: [{ name: 'Kitchen Echo', role: 'speaker', identities: [identityOfEcho('A')] }] },
      }),
    );
    const post = (body, signed) =>
      fetch(`${red.url}/alexa`, {
        method: 'POST',
        headers: { connection: 'close', 'content-type': 'application/json; charset=utf-8', ...signed },
        body,
      });
    const say = async (text) => {
      const body = bodyOf(sentence(text));
      return (await (await post(body, amazon.headersFor(body))).json()).response;
    };

    expect((await post(bodyOf(sentence('pause everything')))).status).toBe(400);
    expect(await say('pause dune')).toMatchObject({
      outputSpeech: { text: expect.stringMatching(/Which one\?$/) },
      shouldEndSession: false,
    });
    expect((await say('1984')).shouldEndSession).toBe(true);
    await client.waitFor(older, ({ state }) => state === 'paused');
    expect((await client.find(newer)).state).toBe('downloading');
    expect(red.audit('home')).toContainEqual(expect.objectContaining({ door: 'alexa', code: 'bad_signature' }));
    expect(red.unread('caught')).toEqual([]);
  });
});
