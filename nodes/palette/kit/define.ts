import type { Node, NodeAPI, NodeDef, NodeMessage } from 'node-red';
import { Redaction } from '../../core/redaction/redaction.ts';
import type { Router } from '../../doors/web/router.ts';
import type { Hub } from '../../hub.ts';
import { InFlight, systemClock } from '../../lib/clock.ts';
import type { Fault } from '../../lib/fault.ts';
import { isBlank } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { badSetting, textSetting } from '../../lib/settings.ts';
import { findLanguage } from '../../locales/languages.ts';
import { render, t, type Language, type Text } from '../../locales/text.ts';
import { credentialsOf, defaultOf, isCredential, typeOf, type Form } from './form.ts';
import { unclearSizesIn } from './unclear-sizes.ts';

export type FlowMessage = NodeMessage & Record<string, unknown>;
export type SendToOutput = (output: number, msg: FlowMessage) => void;
export type StatusColour = 'green' | 'blue' | 'yellow' | 'red' | 'grey';

/** A deploy waits this long for a message that is being handled. */
const CLOSE_TIMEOUT_MS = 2000;
const LONGEST_STATUS = 70;
/** Callers know these nodes by name. Any other node's name is only a label in the editor. */
const PUBLICLY_NAMED = ['agent-call', 'drive', 'indexer', 'rss-trigger', 'site', 'tool'];

/** Holds what a node's set-up gave, or why it failed. */
type StartedNode = Node & {
  stewardSetUp?: { value: unknown } | { error: unknown };
  stewardConfig?: Record<string, unknown>;
  /** Its hub's language, known also when the hub has failed. */
  stewardLanguage?: Language;
};

/** A node that Node-RED has built: its settings with their variables filled in and, unless it failed, what it provides. */
export function builtNode<T>(RED: NodeAPI, id: string): { config: Record<string, unknown>; provided?: T } | undefined {
  const { stewardConfig: config, stewardSetUp: result } = (RED.nodes.getNode(id) as StartedNode | null) ?? {};
  return config && { config, ...(result && 'value' in result && { provided: result.value as T }) };
}

function languageOf(RED: NodeAPI, form: Form, { language, hub, downloader }: Record<string, unknown>): Language {
  if (form.name === 'hub') return findLanguage(language) ?? 'en';
  const parents = [hub, downloader].map((id) => RED.nodes.getNode(String(id)) as StartedNode | null);
  return parents.find((parent) => parent?.stewardLanguage)?.stewardLanguage ?? 'en';
}

/** What a deployed config node provides. Throws if it is missing, or with the reason that it failed. */
export function providedByConfigNode<T>(RED: NodeAPI, id: unknown, name: string): T {
  const node = RED.nodes.getNode(String(id)) as StartedNode | null;
  const result = node?.type === typeOf({ name }) ? node.stewardSetUp : undefined;
  if (!result) throw badSetting(name, t('nodes.notDeployed'));
  if ('error' in result) throw result.error;
  return result.value as T;
}

/** The saved properties, with defaults in place of what is left out or blank. */
export function configOf(form: Form, saved: Record<string, unknown>): Record<string, unknown> {
  const properties = form.fields.filter((field) => !isCredential(field));
  return Object.fromEntries(
    properties.map((field) => [field.key, isBlank(saved[field.key]) ? defaultOf(field) : saved[field.key]]),
  );
}

export type Credentials = Record<string, string | undefined>;

/** A node's settings, deployed or still in its form. */
export interface NodeSettings {
  config: Record<string, unknown>;
  credentials: Credentials;
}

/** Usernames are ordinary words, and hiding them would garble other text. */
export const secretsAmong = (credentials: Credentials): (string | undefined)[] =>
  Object.entries(credentials).flatMap(([key, value]) => (/username$/i.test(key) ? [] : [value]));

export const nonEmptyCredentials = (credentials: object | undefined): Credentials =>
  Object.fromEntries(
    Object.entries(credentials ?? {}).filter(([, value]) => typeof value === 'string' && value !== ''),
  );

/**
 * A deployed node. It guarantees that `done` is called once, no promise goes unhandled, what is logged or shown is
 * redacted, and nothing is sent after close.
 */
export class RunningNode {
  readonly RED: NodeAPI;
  readonly node: StartedNode;
  readonly config: Record<string, unknown>;
  readonly credentials: Credentials;
  #hub: Hub | undefined;
  readonly #outputs: number;
  readonly #publicName: string | undefined;
  readonly #unclearSizes: Text[];
  readonly #closers: (() => unknown)[] = [];
  readonly #handling = new InFlight();
  #handler: ((msg: FlowMessage, send: SendToOutput) => Promise<void> | void) | undefined;
  #closed = false;
  #lastStatus: [StatusColour, string | Text] | undefined;
  #isDisconnected = false;

  constructor(RED: NodeAPI, node: Node, form: Form, saved: Record<string, unknown>) {
    this.RED = RED;
    this.node = node;
    this.#outputs = form.ports?.outputs.length ?? 0;
    this.config = this.node.stewardConfig = configOf(form, saved);
    this.node.stewardLanguage = languageOf(RED, form, this.config);
    this.#publicName = PUBLICLY_NAMED.includes(form.name) ? textSetting(this.config.name) : undefined;
    this.credentials = nonEmptyCredentials((node as { credentials?: object }).credentials);
    this.#unclearSizes = unclearSizesIn(form.fields, this.config);
    if (form.ports?.input) node.on('input', (msg, send, done) => this.#handle(msg as FlowMessage, send, done));
    node.on('close', (done: () => void) => void this.#close().then(done, done));
  }

  /** What the config node named by a property provides. */
  use<T>(key: string, name = key): T {
    return providedByConfigNode<T>(this.RED, this.config[key], name);
  }

  /** From here on, the node's texts are in the hub's language, and the hub redacts the node's credentials. */
  join(hub: Hub): Hub {
    hub.redaction.learn(...secretsAmong(this.credentials));
    if (this.#publicName !== undefined) this.onClose(hub.redaction.addPublicNames(this.#publicName));
    return (this.#hub = hub);
  }

  /** The hub named by the `hub` property, joined. */
  useHub(): Hub {
    return this.join(this.use<Hub>('hub'));
  }

  /** What the handler throws goes to Catch nodes. */
  onInput(handler: (msg: FlowMessage, send: SendToOutput) => Promise<void> | void): void {
    this.#handler = handler;
  }

  /** Closers start together, the last one first. */
  onClose(closer: () => unknown): void {
    this.#closers.unshift(closer);
  }

  /** Sends a message that answers no input. */
  readonly send: SendToOutput = (output, msg) => this.#sendBy((ports) => this.node.send(ports), output, msg);

  say(text: Text): string {
    return render(text, this.#hub?.settings.language ?? this.node.stewardLanguage ?? 'en');
  }

  status(fill: StatusColour, text: string | Text): void {
    // A failure during an outage is not worth showing again once the outage is over.
    this.#lastStatus = this.#isDisconnected && fill === 'red' ? undefined : [fill, text];
    this.#show(fill, text);
  }

  /** Shows the state of the node's connection. Once it is connected, the node's last status shows, if it has one. */
  connectionStatus(state: 'connecting' | 'connected' | Fault): void {
    this.#isDisconnected = typeof state !== 'string';
    if (typeof state !== 'string') this.#show('red', state.text);
    else if (state === 'connecting') this.#show('grey', t('nodeStatus.connecting'));
    else if (this.#lastStatus) this.#show(...this.#lastStatus);
    else this.#show('green', t('nodeStatus.connected'));
  }

  /** Shows and logs a fault that belongs to no input. With a message, it goes to Catch nodes. */
  fail(error: unknown, msg?: FlowMessage): void {
    const fault = this.#shown(error);
    if (!this.#closed) this.node.error(fault.message, msg);
  }

  /** Runs the set-up. If it throws, the node shows why, and gives that error for every input. */
  start(setUp: (running: RunningNode) => unknown): void {
    try {
      this.node.stewardSetUp = { value: setUp(this) };
      for (const text of this.#unclearSizes) this.node.warn(this.say(text));
    } catch (error) {
      this.node.stewardSetUp = { error };
      this.fail(error);
      this.onInput(() => Promise.reject(error as Error));
    }
  }

  #show(fill: StatusColour, text: string | Text): void {
    if (this.#closed) return;
    const shown = this.#redaction().text(typeof text === 'string' ? text : this.say(text));
    this.node.status({ fill, shape: fill === 'red' ? 'ring' : 'dot', text: plain(shown, LONGEST_STATUS) });
  }

  #redaction(): Redaction {
    return this.#hub?.redaction ?? new Redaction();
  }

  #shown(error: unknown): Fault {
    const fault = this.#redaction().fault(error);
    fault.message = this.say(fault.text);
    this.status('red', fault.message);
    return fault;
  }

  #sendBy(send: (ports: (FlowMessage | null)[]) => void, output: number, msg: FlowMessage): void {
    if (!this.#closed) send(Array.from({ length: this.#outputs }, (_, port) => (port === output ? msg : null)));
  }

  #handle(msg: FlowMessage, send: (ports: (FlowMessage | null)[]) => void, done: (error?: Error) => void): void {
    const handle = async (): Promise<void> => this.#handler?.(msg, (output, sent) => this.#sendBy(send, output, sent));
    this.#handling
      .track(handle())
      .then(
        () => done(),
        (error: unknown) => done(this.#shown(error)),
      )
      .catch((error: unknown) => this.fail(error));
  }

  async #close(): Promise<void> {
    // Closers start at once, so that an outcome is held for the next start and not sent into a flow that is stopping.
    const closing = this.#closers.map(async (closer) => closer());
    const [results] = await Promise.all([
      Promise.allSettled(closing),
      this.#handling.drain(systemClock, CLOSE_TIMEOUT_MS),
    ]);
    for (const result of results) if (result.status === 'rejected') this.fail(result.reason);
    this.#closed = true;
  }
}

/** Starts a deployed node. A config node's set-up returns what it provides to the nodes that use it. */
type SetUp = (running: RunningNode, router: Router) => unknown;

export function registerNode(RED: NodeAPI, router: Router, form: Form, setUp: SetUp): void {
  function StewardNode(this: Node, saved: NodeDef): void {
    RED.nodes.createNode(this, saved);
    new RunningNode(RED, this, form, { ...saved }).start((running) => setUp(running, router));
  }
  RED.nodes.registerType(typeOf(form), StewardNode, { credentials: credentialsOf(form) });
}
