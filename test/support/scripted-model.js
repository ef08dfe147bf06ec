// An OpenAI-style chat server on loopback that says what a script tells it to.
import { serveHttp } from '../../scripts/rig/http.ts';

const pieces = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [];

/** A step that calls one tool. */
export const call = (name, args = {}) => ({ calls: [{ name, args }] });

/** What a strict server would refuse: a call without its result, or a result without its call. */
function orphanIn(messages) {
  let open = [];
  for (const message of [...messages, { role: 'end' }]) {
    if (message.role === 'tool' ? open.shift() !== message.tool_call_id : open.length > 0) return true;
    if (message.role === 'assistant') open = (message.tool_calls ?? []).map(({ id }) => id);
  }
  return false;
}

function eventsOf({ text = '', reasoning, pieceSize = 7, reasoningField = 'reasoning_content' }, calls, finish) {
  const deltas = [
    { role: 'assistant', content: null, ...(reasoning !== undefined && { [reasoningField]: '' }) },
    ...pieces(reasoning ?? '', pieceSize).map((piece) => ({ [reasoningField]: piece })),
    ...pieces(text, pieceSize).map((content) => ({ content })),
    ...calls.flatMap(({ function: { name, arguments: args }, ...rest }, index) => [
      { tool_calls: [{ index, ...rest, function: { name, arguments: '' } }] },
      ...pieces(args, pieceSize).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ];
  const choices = [...deltas.map((delta) => ({ delta, finish_reason: null })), { delta: {}, finish_reason: finish }];
  return [...choices.map((choice) => JSON.stringify({ choices: [{ index: 0, ...choice }] })), '[DONE]'].map(
    (data) => `data: ${data}\n\n`,
  );
}

/**
 * Each request takes the next step of the script. A step is one of:
 * - text, or `{text?, reasoning?, reasoningField?, calls?: [{name, args, id?, ...more}], finish?, pieceSize?}`; `args` as text is sent as it is
 * - that with `cut: true` (the connection drops half-way) or `pause: promise` (the second half waits for it)
 * - `{status, body?, headers?}` for a raw reply, or `{hang: true}` for none
 * - a function, perhaps async, from the request to a step
 *
 * A request is `{path, headers, body, raw, tools, said, results, result}`: the names of the tools on offer, the last user
 * message, and the parsed tool results since then, with the last of them. `model.node` is a config node for this server.
 */
export async function startScriptedModel(...firstSteps) {
  let steps = firstSteps;
  let otherwise;
  let ids = 0;

  async function answer(request, response) {
    const raw = Buffer.concat(await request.toArray()).toString();
    const body = JSON.parse(raw);
    const asked = body.messages.findLastIndex(({ role }) => role === 'user');
    const results = body.messages
      .slice(asked)
      .flatMap(({ role, content }) => (role === 'tool' ? [JSON.parse(content)] : []));
    const tools = (body.tools ?? []).map((tool) => tool.function.name);
    const said = body.messages[asked]?.content;
    const seen = {
      path: request.url,
      headers: request.headers,
      body,
      raw,
      tools,
      said,
      results,
      result: results.at(-1),
    };
    model.requests.push(seen);

    const refusal = (message) => ({ status: 400, body: { error: { message } } });
    let step = orphanIn(body.messages) ? refusal('Calls and results do not match') : (steps.shift() ?? otherwise);
    if (typeof step === 'function') step = await step(seen);
    if (typeof step === 'string') step = { text: step };
    step ??= refusal('The script has run out');
    if (step.hang) return;
    if (step.status) {
      response.writeHead(step.status, step.headers);
      return void response.end(typeof step.body === 'object' ? JSON.stringify(step.body) : step.body);
    }

    const calls = (step.calls ?? []).map(({ name, args = {}, id = `call_${(ids += 1)}`, ...more }) => ({
      ...more,
      id,
      type: 'function',
      function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
    }));
    const finish = step.finish ?? (calls.length > 0 ? 'tool_calls' : 'stop');
    const message = {
      role: 'assistant',
      content: step.text ?? null,
      [step.reasoningField ?? 'reasoning_content']: step.reasoning,
    };
    const whole = { index: 0, message: { ...message, ...(calls.length > 0 && { tool_calls: calls }) } };
    const parts = body.stream
      ? eventsOf(step, calls, finish)
      : pieces(JSON.stringify({ choices: [{ ...whole, finish_reason: finish }] }), 20);
    response.writeHead(200, { 'content-type': body.stream ? 'text/event-stream' : 'application/json' });
    const half = Math.floor(parts.length / 2);
    await new Promise((resolve) => response.write(parts.slice(0, half).join(''), resolve));
    if (step.cut) return void response.destroy();
    await step.pause;
    response.end(parts.slice(half).join(''));
  }

  const server = await serveHttp(
    (request, response) =>
      void answer(request, response).catch((error) => {
        if (!response.headersSent) response.writeHead(400);
        response.end(JSON.stringify({ error: { message: `The script threw: ${error.message}` } }));
      }),
  );

  const url = `${server.url}/v1`;
  const model = {
    url,
    node: { id: 'llm', type: 'steward-model', url, model: 'scripted' },
    /** Every request since the last `script`. */
    requests: [],
    /** Starts over with these steps. */
    script(...next) {
      steps = next;
      otherwise = undefined;
      model.requests.length = 0;
    },
    /** The step for every request after the script's end. */
    always: (step) => void (otherwise = step),
    close: server.close,
  };
  return model;
}
