import fs from 'node:fs';
import mqtt from 'mqtt';
import { expect, it, onTestFinished } from 'vitest';
import { homeAssistantFormat } from '../../../nodes/doors/chat/formats/home-assistant.ts';
import { paginate } from '../../../nodes/doors/chat/formats/pages.ts';
import { readBotName, telegramFormat } from '../../../nodes/doors/chat/formats/telegram.ts';
import { readExample } from '../../../scripts/rig/examples.ts';
import { startMosquitto } from '../../../scripts/rig/mosquitto.ts';
import { describeHousehold, OWNER } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';

it('shows every item before the Approve button, or else offers no way to approve', () => {
  const prompt = { planId: 'p-1', code: 'BCDFGHJK', expiresAt: '' };
  const pagesFor = (n) => {
    const items = Array.from({ length: n }, (_, at) => `${at + 1}. ${'片😀'.repeat(20)}: 1 GB`);
    const text = ['Warning: most.', `Delete ${n}?`, ...items, 'To approve, send /confirm BCDFGHJK'].join('\n');
    return { items, pages: paginate({ text, language: 'en', prompt }, { pageLength: 800, mostPages: 5 }) };
  };
  const { items, pages } = pagesFor(30);
  expect(pages.flatMap(({ text }) => text.split('\n'))).toEqual(expect.arrayContaining(items));
  expect(pages.map(({ text, buttons }) => [text.length <= 800, buttons.length])).toEqual([
    ...Array.from({ length: pages.length - 1 }, () => [true, 0]),
    [true, 2],
  ]);
  expect(pages.at(-1).text).toContain('Warning: most.\nDelete 30?');
  const cut = pagesFor(1000).pages;
  expect(cut.at(-1).buttons).toEqual([{ label: 'Deny', command: 'abort', argument: 'p-1' }]);
  expect(JSON.stringify(cut)).not.toContain(prompt.code);
});

it("leaves nothing in a notification that Home Assistant's Android app would take for markup", () => {
  const text = 'To Ann <a@b.example>\n<!-- rm -->, &#8203; &lt C:\\new :x: at 12:30:00, A & B';
  const [{ payload }] = homeAssistantFormat(new Map([['u', 'notify.a']])).write('u', { text, language: 'en' });
  expect(payload.data.message).toBe('To Ann ‹a@b.example›\n‹!-- rm --›, ＆#8203; ＆lt C:＼new ∶x: at 12:30:00, A & B');
});

it('leaves a command for another Telegram bot alone', () => {
  const format = telegramFormat(readBotName('@Steward_Bot'));
  const originalMessage = { message_id: 7, from: { id: 42 }, chat: { id: -100, type: 'supergroup' } };
  const isHeard = (content) => 'text' in format.read({ payload: { type: 'message', content }, originalMessage });
  const texts = ['/pause@other_bot film', '/pause@steward_BOT film', '/pause film', '/pause me@other_bot'];
  expect(texts.map(isHeard)).toEqual([false, true, true, true]);
  expect(() => readBotName('My bot')).toThrow('botName');
});

describeHousehold(
  'chat formats',
  (home) => {
    const telegram = async () => {
      const node = { id: 'tg', type: 'steward-chat', hub: 'hub', channel: 'telegram', format: 'telegram' };
      const people = [{ name: 'Owner', role: 'owner', identities: ['telegram:42', 'telegram:-100'] }];
      await home.deploy([{ ...node, wires: [['bot'], ['text']] }], { hub: { people } });
    };
    const GROUP = { id: -100, type: 'supergroup' };
    const PRIVATE = { id: 42, type: 'private' };
    const write = (text, more) => {
      const originalMessage = { message_id: 7, from: { id: 42, is_bot: false }, chat: PRIVATE, text, ...more };
      const payload = { chatId: originalMessage.chat.id, messageId: 7, type: 'message', content: text };
      home.red.send('tg', { payload, originalMessage });
    };

    it('answers in a Telegram group, and sends the buttons to the private chat', async () => {
      await telegram();
      const film = await home.client.put({ name: 'Old.Film.1999.mkv', finished: true });
      write('/delete@steward_bot old film', { chat: GROUP });
      const { payload, prompt } = await home.red.next('bot', (msg) => msg.prompt);
      expect(payload).toMatchObject({ chatId: 42, type: 'message' });
      const inGroup = await home.red.next('bot');
      expect(inGroup).toMatchObject({ payload: { chatId: -100 }, result: { status: 'pending' } });
      expect(JSON.stringify(inGroup)).not.toContain(prompt.code);

      const [[{ callback_data: data }]] = payload.options.reply_markup.inline_keyboard;
      home.red.send('tg', {
        payload: { chatId: 42, type: 'callback_query', content: data, callbackQueryId: 'q1' },
        originalMessage: { id: 'q1', from: { id: 42 }, chat_instance: '1', data, message: { chat: PRIVATE } },
      });
      expect((await home.red.next('bot')).payload).toMatchObject({
        type: 'answerCallbackQuery',
        callbackQueryId: 'q1',
      });
      expect((await home.red.next('bot')).payload.content).toMatch(/^Deleted 1 torrent/);
      expect(await home.client.find(film)).toBeUndefined();
    });

    it('takes no channel post, anonymous admin, forward, edit or group member for the owner', async () => {
      await telegram();
      await home.client.put({ name: 'Film.mkv' });
      for (const more of [
        { chat: { id: -100, type: 'channel' }, from: undefined, sender_chat: { id: -100 } },
        { chat: GROUP, sender_chat: GROUP },
        { chat: GROUP, from: { id: 9 } },
        { chat: GROUP, forward_origin: { type: 'user', sender_user: { id: 42 } } },
        { edit_date: 1 },
        { forward_origin: { type: 'hidden_user' } },
      ])
        write('/pause film', more);
      expect((await home.red.next('bot')).result.code).toBe('forwarded');
      write('帮我下个电影', { chat: GROUP });
      expect(await home.red.next('text')).toMatchObject({
        payload: '帮我下个电影',
        sender: { id: '42', kind: 'person' },
      });
      expect([home.red.unread('bot'), home.writes()]).toEqual([[], []]);
    });

    it('leaves sentences as free text when they are turned off', async () => {
      await home.deploy([{ id: 'quiet', type: 'steward-chat', hub: 'hub', sentences: false, wires: [[], ['text']] }]);
      home.red.send('quiet', { senderId: 1, payload: 'what is downloading' });
      expect((await home.red.next('text')).payload).toBe('what is downloading');
    });

    it('passes on a typed sentence that names no torrent, if anything listens', async () => {
      await home.deploy([{ id: 'alone', type: 'steward-chat', hub: 'hub', wires: [['answer'], []] }]);
      for (const chat of ['chat', 'alone']) home.red.send(chat, { senderId: 1, payload: 'pause my linux isos' });
      expect((await home.red.next('free')).payload).toBe('pause my linux isos');
      expect((await home.red.next('answer')).result.code).toBe('not_found');
    });

    /** Deploys an example, named or given, with the test's downloader. Its hub gains an owner at the probe `said`. */
    const deployExample = async (example, adapt) => {
      await home.deploy([]);
      const nodes = (Array.isArray(example) ? example : readExample(example)).flatMap((node) => {
        if (node.type === 'steward-downloader') return [];
        const own = node.type === 'steward-hub' && { name: home.hubName };
        return adapt({ ...node, ...own });
      });
      const hub = nodes.find(({ type }) => type === 'steward-hub');
      hub.people = [...(hub.people ?? []), { ...OWNER, name: 'Owner at chat' }];
      await home.red.deployAnew([...nodes, ...home.flow.slice(1).map((node) => ({ ...node, hub: hub.id }))]);
    };

    it("sends each owner's prompt to their own phone, and takes the user from the context", async () => {
      await deployExample('Approve from a phone notification', (node) => {
        if (node.id === 'steward-example-hub')
          node.people.push({ name: 'Second', role: 'owner', identities: ['ha:u2'] });
        node.phones?.push({ user: 'u2', action: 'mobile_app_second' });
        return /^(server|api-call)/.test(node.type) ? [] : node;
      });
      const film = await home.client.put({ name: 'Old.Film.mkv', finished: true });
      await home.say('1', 'delete old film');
      const phone = async (action) =>
        (await home.red.next('phone-notify', (msg) => msg.payload.action === action)).payload.data;
      const [first, second] = [await phone('notify.mobile_app_owner_phone'), await phone('notify.mobile_app_second')];
      const tap = (user_id, { data }, more) =>
        home.red.send('phone-chat', {
          payload: {
            event_type: 'mobile_app_notification_action',
            event: { action: data.actions[0].action, ...more },
            context: { user_id },
          },
        });
      tap(null, second, { context: { user_id: 'u2' }, user_id: 'u2' });
      tap('stranger', second);
      tap('u2', first);
      expect((await phone('notify.mobile_app_second')).message).toMatch(/^That code is wrong/);
      expect(home.writes()).toEqual([]);
      tap('u2', second);
      expect(await phone('notify.mobile_app_second')).toMatchObject({
        message: expect.stringMatching(/^Deleted/),
        data: { tag: second.data.tag },
      });
      expect(await home.client.find(film)).toMatchObject({ state: 'paused', labels: ['steward-bin'] });
    });

    it('still runs the Alexa example of 0.1.0, whose Echo never approves', async () => {
      const released = fs.readFileSync(new URL('../../fixtures/alexa-example-0.1.0.json', import.meta.url), 'utf8');
      await deployExample(JSON.parse(released), (node) => {
        if (node.type === 'steward-hub')
          node.people = [{ name: 'Echo', role: 'owner', identities: [`alexa:${'A'.repeat(32)}`] }];
        return node;
      });
      await home.client.put({ name: 'Old.Film.1999.1080p.mkv', finished: true });
      const ask = async (name, value, device = 'A', type = 'IntentRequest') => {
        const context = { System: { device: { deviceId: `amzn1.ask.device.${device.repeat(200)}` } } };
        const request = { type, intent: { name, slots: { name: { value } } } };
        return (await home.red.request('alexa', { body: { context, request } })).json.response;
      };
      expect(await ask('ReadyIntent', 'old film')).toEqual({
        outputSpeech: { type: 'PlainText', text: 'Yes, Old Film has finished downloading.' },
        shouldEndSession: true,
      });
      expect((await ask('PauseIntent', 'old film', 'B')).outputSpeech.text).toContain('not on the list');
      expect((await ask('Other')).outputSpeech.text).toMatch(/^Ask me/);
      expect((await ask('', '', 'A', 'LaunchRequest')).outputSpeech.text).toMatch(/^Ask me/);
      expect((await ask('DeleteIntent', 'old filn')).shouldEndSession).toBe(false);
      expect((await ask('AMAZON.YesIntent')).outputSpeech.text).toMatch(/^I have asked the owner/);
      const { prompt } = await home.prompt();
      expect((await ask('ChoiceIntent', `/confirm ${prompt.code}`)).outputSpeech.text).toMatch(/^Only a listed person/);
      expect([home.writes(), home.red.unread('caught')]).toEqual([[], []]);
    });

    describeWith('mosquitto', 'the Rhasspy example', () => {
      it('asks which one, hears the reply, and announces the outcome', async () => {
        const broker = await startMosquitto();
        const rhasspy = await mqtt.connectAsync(broker.url);
        onTestFinished(() => rhasspy.endAsync().finally(() => broker.stop()));
        const heard = [];
        rhasspy.on('message', (topic, body) => heard.push({ topic: topic.split('/').at(-1), ...JSON.parse(body) }));
        await rhasspy.subscribeAsync([
          'hermes/dialogueManager/endSession',
          'hermes/dialogueManager/continueSession',
          'hermes/tts/say',
        ]);
        await deployExample('Rhasspy voice', (node) =>
          node.type === 'mqtt-broker' ? { ...node, broker: '127.0.0.1', port: broker.port } : node,
        );
        await Promise.all(['Dune.1984.mkv', 'Dune.2021.mkv'].map((name) => home.client.put({ name })));
        const speak = (topic, input, sessionId, more) =>
          rhasspy.publishAsync(`hermes/${topic}`, JSON.stringify({ input, siteId: 'kitchen', sessionId, ...more }));
        const next = (topic, sessionId) =>
          until(() => heard.find((each) => each.topic === topic && each.sessionId === sessionId));
        // Node-RED subscribes a moment after it connects.
        await until(async () => (await speak('intent/Steward', 'good morning', 's0'), heard.length > 0));
        expect((await next('endSession', 's0')).text).toMatch(/^Sorry/);
        await speak('intent/Steward', 'delete dune', 's1');
        const { text, customData } = await next('continueSession', 's1');
        expect(text).toMatch(/Dune from 1984.*Which one\?$/);
        await speak('dialogueManager/intentNotRecognized', 'nineteen eighty four', 's1', { customData });
        expect((await next('endSession', 's1')).text).toMatch(/^I have asked the owner/);
        const { payload, prompt } = await home.prompt();
        expect(payload).toContain('Dune.1984.mkv');
        await home.say('1', `/confirm ${prompt.code}`);
        expect(await next('say')).toMatchObject({ siteId: 'kitchen', text: 'The owner approved, and it is done.' });
      });
    });
  },
  ['transmission'],
);
