import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY } from '../../../nodes/lib/units.ts';
import { bodyOf, identityOfEcho, sentence, SKILL_ID, startAmazon } from '../../doors/alexa/amazon.js';
import { node } from '../flows/flow-nodes.js';
import { loadHome } from './home.js';

describe('the alexa node', () => {
  let amazon;
  let undoRedirect;
  beforeAll(async () => {
    amazon = await startAmazon();
    undoRedirect = amazon.redirect();
  });
  afterAll(() => (undoRedirect(), amazon.close()));

  async function load(more) {
    amazon.downloads.length = 0;
    const flow = await loadHome([
      node('alexa', 'alexa', ['response', 'text'], { skillId: SKILL_ID, role: 'assistant', ...more }),
      node('notify', 'notify', [], { to: 'sender' }),
    ]);
    const post = (body, headers = amazon.headersFor(body)) =>
      flow.through('alexa', { payload: Buffer.from(body), req: { headers } }, 'response');
    /** Resolves with the reason that the node shows. */
    const refuses = async (...request) => {
      expect(await post(...request)).toMatchObject({ statusCode: 400 });
      return flow.status('alexa').text;
    };
    return { ...flow, post, refuses };
  }
  const launch = (more, options) => bodyOf({ type: 'LaunchRequest', ...more }, options);
  const secondsFromNow = (seconds) => ({ timestamp: new Date(Date.now() + seconds * 1000).toISOString() });

  it('answers what Amazon signed, and downloads its certificate once', async () => {
    const { post } = await load();
    for (const body of [launch(), launch(secondsFromNow(-60))])
      expect(await post(body)).toMatchObject({ statusCode: 200, payload: { response: { shouldEndSession: false } } });
    expect(amazon.downloads).toEqual(['/echo.api/good.pem']);
  });

  it('refuses a changed body, and every certificate but the right one', async () => {
    const { refuses } = await load();
    const body = launch();
    const headers = amazon.headersFor(body);
    expect(await refuses(`${body} `, headers)).toMatch(/signature does not match/);
    expect(await refuses(body, amazon.headersFor(body, 'other-site'))).toMatch(/domain missing/);
    for (const chain of ['self-signed', 'signed-by-a-site', 'root-of-the-same-name'])
      expect(await refuses(body, amazon.headersFor(body, chain)), chain).toMatch(
        /^Signature not verified: Certificate/,
      );
    const missing = headers.signaturecertchainurl.replace('good', 'missing');
    expect(await refuses(body, { ...headers, signaturecertchainurl: missing })).toMatch(/404/);
  });

  it('downloads nothing for another skill, another time, no signature or another address', async () => {
    const { refuses } = await load();
    expect(await refuses(launch({}, { skillId: 'amzn1.ask.skill.theirs' }))).toMatch(/another skill/);
    for (const seconds of [-160, 600]) expect(await refuses(launch(secondsFromNow(seconds)))).toMatch(/clock/);
    for (const body of ['', 'null', '{"request":', launch({ timestamp: 'soon' })])
      expect(await refuses(body)).toMatch(/not in the form/);
    const body = launch();
    const headers = amazon.headersFor(body);
    expect(await refuses(body, { ...headers, 'signature-256': undefined })).toMatch(/no signature/);
    for (const address of [
      'https://127.0.0.1/echo.api/good.pem',
      headers.signaturecertchainurl.replace('echo.api', 'echo.api/../other'),
      headers.signaturecertchainurl.replace('echo.api', 'echo.api/%2e%2e/other'),
      'good.pem',
    ])
      expect(await refuses(body, { ...headers, signaturecertchainurl: address })).toMatch(/invalid/i);
    expect(amazon.downloads).toEqual([]);
  });

  it('stops trusting a certificate that expires after it was downloaded', async () => {
    const { post, refuses } = await load();
    expect((await post(launch())).statusCode).toBe(200);
    onTestFinished(() => void (vi.useRealTimers(), vi.restoreAllMocks()));
    vi.setSystemTime(Date.now() + 3 * DAY);
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 3 * DAY);
    expect(await refuses(launch())).toMatch(/expired/);
  });

  it('says what to change when the body was parsed', async () => {
    const flow = await load();
    const body = launch();
    const parsed = { payload: JSON.parse(body), req: { headers: amazon.headersFor(body) } };
    expect((await flow.through('alexa', parsed, 'response')).statusCode).toBe(400);
    expect((await flow.next('caught')).error.message).toContain('Do not parse request body');
  });

  it('does not start without a skill', async () => {
    expect(await (await load({ skillId: '' })).shows('alexa', /skillId must be/)).toBe('red');
  });

  it("shows an unlisted Echo's identity", async () => {
    const flow = await load({ role: '' });
    expect((await flow.post(launch())).payload.response.outputSpeech.text).toContain('not on the list');
    expect(flow.status('alexa').text).toBe(`not listed: ${identityOfEcho('A')}`);
  });

  it("passes free text on whole, says the flow's answer, and listens after its question", async () => {
    const flow = await load();
    const answering = flow.post(bodyOf(sentence('find me something like amélie')));
    const heard = await flow.next('text');
    expect(heard).toMatchObject({ payload: 'find me something like amélie', sender: { kind: 'device' } });
    flow.send('notify', { ...heard, _request: 'an earlier one', payload: 'Too late.' });
    flow.send('notify', { ...heard, payload: 'In French?' });
    expect((await answering).payload.response).toMatchObject({
      outputSpeech: { text: 'In French?' },
      shouldEndSession: false,
    });
  });
});
