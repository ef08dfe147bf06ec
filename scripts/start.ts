// `npm start`: Node-RED 5 on loopback, with the pack and example flows. Everything that it writes goes into .demo/.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { causeOf } from '../nodes/lib/fault.ts';
import { render, type Language } from '../nodes/locales/text.ts';
import { chooseDaemon } from './demo/downloads.ts';
import { FIRST_PAGE_MIDDLEWARE, onFirstBrowser, replaceUnedited } from './demo/first-browser.ts';
import { bridgeTab } from './demo/flows.ts';
import { localHousehold, ownHousehold, type Household } from './demo/household.ts';
import { chooseLanguage, inLanguage, translate } from './demo/language.ts';
import { readOptions, USAGE, type Options } from './demo/options.ts';
import { startBroker } from './demo/services.ts';
import { PROGRAMS } from './rig/daemon.ts';
import { endProcess, launchNodeRed, linkPack, PROJECT } from './rig/node-red.ts';
import { isFree, reservePort } from './rig/ports.ts';
import { findProgram } from './rig/programs.ts';

const stops: (() => unknown)[] = [];
let stopping = false;

async function stop(exitCode: number): Promise<void> {
  if (stopping) return;
  stopping = true;
  for (let next = stops.pop(); next; next = stops.pop()) await Promise.allSettled([Promise.resolve().then(next)]);
  process.exit(exitCode);
}

async function choosePort(wanted: string | undefined): Promise<number> {
  const port = Number(wanted ?? 1880);
  if (!Number.isInteger(port) || port < 1 || port > 65_535) throw new Error(`"${wanted}" is not a port.`);
  if (await isFree(port)) return port;
  if (wanted !== undefined) throw new Error(`Port ${port} is in use; choose another with --port.`);
  return reservePort();
}

/** Each run has a folder of its own. Its flows stay afterwards, in case they were edited; its downloads do not. */
function makeRunFolder(): string {
  const parent = path.join(PROJECT, '.demo');
  fs.mkdirSync(parent, { recursive: true });
  const folder = fs.mkdtempSync(path.join(parent, `${new Date().toISOString().slice(0, 10)}-`));
  stops.push(() =>
    Object.keys(PROGRAMS).forEach((kind) => fs.rmSync(path.join(folder, kind), { recursive: true, force: true })),
  );
  return folder;
}

/** The credentials file names variables and holds no secret, since Node-RED encrypts it only at the first deploy. */
function writeFlows(
  userDir: string,
  { nodes, credentials }: Pick<Household, 'nodes' | 'credentials'>,
): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {};
  const standIn = (value: string): string => {
    const name = `STEWARD_DEMO_${Object.keys(env).length}`;
    env[name] = value;
    return `\${${name}}`;
  };
  fs.writeFileSync(path.join(userDir, 'flows.json'), JSON.stringify(nodes, null, 2));
  fs.writeFileSync(
    path.join(userDir, 'flows_cred.json'),
    JSON.stringify(credentials, (_, value: unknown) => (typeof value === 'string' ? standIn(value) : value)),
  );
  return env;
}

async function start(options: Options): Promise<void> {
  if (options.kind !== undefined && !(options.kind in PROGRAMS) && options.url === undefined) {
    throw new Error(`Without --url, --kind must be ${Object.keys(PROGRAMS).join(' or ')}.`);
  }
  let language = chooseLanguage(options.language, process.env);
  const say = (text: string, blanks?: Record<string, string>): string => translate(text, language, blanks);
  const port = await choosePort(options.port);
  const kind = options.url === undefined ? chooseDaemon(options.kind) : undefined;
  // The one line that says what to install has been printed.
  if (options.url === undefined && !kind) return stop(1);
  const userDir = makeRunFolder();
  const showMail = (text: string): void =>
    console.log(`\n${say('Mail to the owner:')}\n${text.replace(/^/gm, '  | ')}`);
  const household = kind
    ? await localHousehold(kind, userDir, showMail, (each) => stops.push(each))
    : await ownHousehold(options);
  const broker = options.mqtt === undefined ? await startBroker() : undefined;
  if (broker) stops.push(broker.stop);
  const mqtt = options.mqtt ?? `mqtt://127.0.0.1:${broker?.port}`;
  const { STEWARD_MQTT_USERNAME: username, STEWARD_MQTT_PASSWORD: password } = process.env;

  const address = `http://127.0.0.1:${port}/`;
  function showWhatToTry(): void {
    const [intro = '', ...steps] = household.toTry.map((line) => say(line, { kind: kind ?? '' }));
    const brokerLine = broker ? [say('MQTT: an embedded broker at {mqtt} has the topics steward/#.', { mqtt })] : [];
    console.log(`\n${say('Node-RED is at {address}', { address })}\n${say('{intro} Try these tabs:', { intro })}\n`);
    for (const step of [...steps, ...brokerLine]) console.log(`  - ${step}`);
    const folder = path.relative(process.cwd(), userDir);
    console.log(`\n${say("This run's flows are in {folder}. Ctrl-C stops everything.", { folder })}`);
  }

  const nodes = [...household.nodes, ...bridgeTab(mqtt)];
  async function switchTo(wanted: Language): Promise<void> {
    await started;
    if (wanted === language) return;
    if (!(await replaceUnedited(address, inLanguage(nodes, language), inLanguage(nodes, wanted)))) return;
    language = wanted;
    showWhatToTry();
  }

  linkPack(userDir);
  const env = writeFlows(userDir, {
    nodes: inLanguage(nodes, language),
    credentials: { ...household.credentials, 'demo-bridge': { username, password } },
  });
  const started = launchNodeRed({
    userDir,
    port,
    env,
    settings: { credentialSecret: randomBytes(24).toString('hex') },
    adminMiddleware: options.language === undefined ? FIRST_PAGE_MIDDLEWARE : undefined,
    onLog: (line) => /\[(error|warn)\] \[/.test(line) && console.log(line),
    onSpawn(child) {
      stops.push(() => endProcess(child, 'SIGTERM'));
      onFirstBrowser(child, switchTo);
      // Ctrl-C reaches Node-RED too, and it may end first.
      child.once('exit', (code) => void stop(code ?? 0));
    },
  });
  await started;

  showWhatToTry();
  const opener = findProgram(process.platform === 'darwin' ? 'open' : 'xdg-open');
  const hasScreen = process.platform === 'darwin' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
  if (options.open && opener && hasScreen && process.stdout.isTTY) {
    spawn(opener, [address], { stdio: 'ignore', detached: true })
      .on('error', () => undefined)
      .unref();
  }
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop(0));
try {
  const options = readOptions(process.argv.slice(2), process.env);
  if (options.help) console.log(USAGE);
  else await start(options);
} catch (error) {
  if (!stopping) console.error(`${render(causeOf(error), 'en')}\nFor the options: npm start -- --help`);
  await stop(1);
}
