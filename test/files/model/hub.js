// One hub in the site's Node-RED, and its owner. Writes wait their turn within a hub, so each history has its own.
import { until } from '../../support/node-red.js';

/** Only a fault waits this long. */
export const PATIENCE_MS = Number(process.env.STEWARD_TEST_PATIENCE_MS ?? 120_000);

const TOOLS = [
  ...['add', 'resume', 'move', 'delete', 'restore', 'list'].map((name) => `torrent_${name}`),
  'bin_list',
  'bin_empty',
  'orphan_list',
  'orphan_delete',
];

/** `top` is the folder of its histories, in which qBittorrent's node looks for orphans. */
export function hubNodes({ id: hub, hasBin, top }, clients, paths) {
  const people = [{ name: 'Owner', role: 'owner', identities: ['chat:1'] }];
  const outputs = (length) => Array.from({ length }, () => [`${hub}-out`]);
  return [
    { id: hub, type: 'steward-hub', name: `home-${hub}`, people, ...(hasBin && { keepDeleted: '7d' }) },
    ...clients.flatMap(({ daemon: { kind, username, password }, proxy: { url } }) => [
      {
        id: `${hub}-${kind}`,
        type: 'steward-downloader',
        hub,
        name: `my-${kind}`,
        kind,
        url,
        paths,
        ...(kind === 'qbittorrent' && { orphanFolders: top, orphanAge: '0' }),
        // Other histories' torrents come and go. Many gone between two polls would look like a client's restart.
        pollEvery: '3s',
        timeout: '60s',
        credentials: { username, password },
      },
      {
        id: `${hub}-rule-${kind}`,
        type: 'steward-delete-with-confirm',
        downloader: `${hub}-${kind}`,
        deleteFiles: true,
        dailyCap: '1000',
        wires: outputs(3),
      },
    ]),
    { id: `${hub}-chat`, type: 'steward-chat', hub, channel: 'chat', wires: [[`${hub}-said`], []] },
    ...TOOLS.map((tool) => ({ id: `${hub}-${tool}`, type: 'steward-action', hub, tool, wires: outputs(2) })),
  ];
}

const KILLED = { status: 'killed', summary: 'Node-RED was killed.' };

/** `kills` counts the times that Node-RED was killed. A call that a kill cuts short has the status `killed`. */
export function openHub(settings, red, kills) {
  const { id } = settings;
  let calls = 0;

  const answer = ({ code }, approves) =>
    red.send(`${id}-chat`, { senderId: '1', payload: `${approves ? '/confirm' : '/abort'} ${code}` });

  async function send(node, msg, approves) {
    const [topic, life] = [`call-${(calls += 1)}`, kills()];
    async function next(at, test) {
      await until(() => kills() > life || red.unread(at).some(test), `an answer from ${node}`, PATIENCE_MS);
      return kills() > life ? undefined : red.next(at, test);
    }
    async function result() {
      const reply = await next(`${id}-out`, (each) => each.topic === topic);
      return reply ? { ...reply.result, data: reply.payload } : KILLED;
    }
    red.send(`${id}-${node}`, { topic, ...msg });
    const first = await result();
    if (first.status !== 'pending') return first;
    const said = await next(`${id}-said`, ({ prompt }) => prompt?.planId === first.planId);
    if (said && kills() === life) answer(said.prompt, approves);
    return result();
  }

  return {
    ...settings,
    /** Calls a tool, answers the plan if there is one, and resolves with the result. */
    call: (tool, args = {}, { approves = true } = {}) =>
      send(tool, { args: JSON.parse(JSON.stringify(args)) }, approves),
    /** Deletes with files under a standing rule. Should it ask after all, the answer is no. */
    deleteByRule: (kind, ids) => send(`rule-${kind}`, { payload: ids }, false),
    /** The prompts that no call has taken, oldest first. */
    prompts: () => red.unread(`${id}-said`).flatMap(({ prompt }) => prompt ?? []),
    answer,
    /** How a plan ended, by the audit. */
    outcomeOf(planId) {
      const record = red.audit(`home-${id}`).find((each) => each.planId === planId && each.outcome !== 'pending');
      return record && { ...record, status: record.outcome };
    },
  };
}
