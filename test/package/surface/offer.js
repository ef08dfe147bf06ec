// What the pack offers, as opposed to what it answers.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import { TOOLS, tokenOf } from './flow.js';
import { each } from './house.js';

const NODE_SET = '@torrent-steward/node-red/steward';

const textsIn = (tree) => (typeof tree === 'string' ? [tree] : Object.values(tree).flatMap(textsIn));

/** Runs the script that Node-RED serves to the editor, and gives what it registers. */
async function definitionsOf({ http, language }) {
  const locale = { en: 'en-US', zh: 'zh-CN' }[language];
  const { json: catalog } = await http('GET', `locales/${NODE_SET}?lng=${locale}`);
  const { text: html } = await http('GET', `nodes/${NODE_SET}`, undefined, { accept: 'text/html' });
  const translate = (key) =>
    key
      .replace(/^.*:/, '')
      .split('.')
      .reduce((tree, step) => tree?.[step], catalog) ?? key;
  const definitions = {};
  const registerType = (type, definition) => (definitions[type] = { ...definition, _: translate });
  const context = vm.createContext({ RED: { _: translate, nodes: { registerType } }, URL, structuredClone });
  for (const [, script] of html.matchAll(/<script type="text\/javascript">(.*?)<\/script>/gs))
    vm.runInContext(script, context);
  return { definitions, catalog };
}

export async function nodeTypes(house) {
  return each(
    (await definitionsOf(house)).definitions,
    ({ category, inputs, outputs, icon, defaults, credentials }) => {
      const properties = Object.entries(defaults).map(([key, { value, type, required }]) => [
        key,
        { default: value, type, required },
      ]);
      return { category, inputs, outputs, icon, properties: Object.fromEntries(properties), credentials };
    },
  );
}

export async function editorTexts(house) {
  const { definitions, catalog } = await definitionsOf(house);
  const nodes = await each(definitions, (definition) => {
    const { outputs = 0, defaults } = definition;
    const complaints = Object.entries(defaults).map(([key, { validate }]) => {
      const verdict = validate?.call(definition, '{(nonsense', {});
      return [key, typeof verdict === 'string' ? verdict : undefined];
    });
    return {
      outputLabels: Array.from({ length: outputs }, (_, n) => definition.outputLabels(n)),
      complaints: Object.fromEntries(complaints),
    };
  });
  return { nodes, formTexts: [...new Set(textsIn(catalog))] };
}

/** One JSON-RPC request to an mcp-server node. */
export async function mcp({ http }, id, method, params, headers) {
  const { status, json, text } = await http(
    'POST',
    'steward/mcp',
    { jsonrpc: '2.0', id: 1, method, params },
    {
      authorization: `Bearer ${tokenOf(id)}`,
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': '2025-11-25',
      ...headers,
    },
  );
  const body = json ?? JSON.parse(/^data: (.+)$/m.exec(text)[1]);
  return body.result ?? { status, body };
}

const byName = (tools) => Object.fromEntries(tools.map(({ name, ...tool }) => [name, tool]));

export async function tools(house) {
  const { model, peer, send } = house;
  const listed = async (id) => byName((await mcp(house, id, 'tools/list')).tools);
  const given = async (id) => {
    model.script('Hello.');
    await send(id, { payload: 'Hello' });
    return byName(model.requests[0].body.tools.map((tool) => tool.function));
  };
  const clients = await each(['mcp-assistant', 'mcp-operator', 'mcp-family'], listed);
  const agents = await each(['reading-agent', 'acting-agent'], given);
  const [overMcp, forModel] = [await listed('mcp-all'), await given('full-agent')];
  const people = { owner: 'owner', operator: 'guest', assistant: 'reader', family: 'mum' };
  // A role that has a tool hears that the argument is wrong, and one that lacks it is refused before that.
  const access = await each(TOOLS, async (tool) => {
    const codes = await each(people, async (id) => (await peer.ask(id, tool, { nonsense: 1 })).code);
    const offers = Object.entries({ ...clients, ...agents }).filter(([, offered]) => tool in offered);
    return {
      roles: Object.keys(codes).filter((role) => codes[role] !== 'not_allowed'),
      shownTo: offers.map(([id]) => id),
    };
  });
  return { access, overMcp, forModel };
}

/** Runs one of the pack's commands with only these variables. */
function runCommand({ pack }, name, { args = [], env = {}, input = '' }) {
  const { bin } = JSON.parse(fs.readFileSync(path.join(pack, 'package.json'), 'utf8'));
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [path.join(pack, bin[name]), ...args], { env }, (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

export function commands(house) {
  const ping = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' })}\n`;
  const routes = { 'steward-chat': ['chat', 'terminal', '/sites\n'], 'steward-mcp': ['mcp', 'mcp-all', ping] };
  return each(routes, async ([route, id, input], name) => {
    const url = `${house.red.url}/steward/${route}`;
    const env = { STEWARD_TOKEN: tokenOf(id) };
    const cases = {
      '--help': { args: ['--help'] },
      '-h': { args: ['-h'] },
      'no token': { args: [url] },
      'wrong token': { args: [url], env: { STEWARD_TOKEN: tokenOf('nobody') }, input },
      'a piped line': { args: [url], env, input },
    };
    return each(cases, async (run) => {
      const { exitCode, stdout, stderr } = await runCommand(house, name, run);
      return { exitCode, stdout: { lines: stdout.split('\n') }, stderr: { lines: stderr.split('\n') } };
    });
  });
}

/** The source of the built pack. */
export function builtSource(pack) {
  const dist = path.join(pack, 'dist');
  const files = fs.readdirSync(dist, { recursive: true }).filter((file) => /\.[cm]?js$/.test(file));
  return files.map((file) => fs.readFileSync(path.join(dist, file), 'utf8')).join('\n');
}

/** Many codes need a fault that no call can cause, so the list is read from the build. */
export function resultCodes(pack) {
  const found = builtSource(pack).matchAll(/(?:\b(?:refused|failed|Fault|Refusal)\d*\(|\bcode:)\s*"([a-z][a-z_]+)"/g);
  return [...new Set([...found].map(([, code]) => code))].sort();
}
