import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import type { Tool } from '../nodes/core/gate/tool.ts';
import { readHubSettings } from '../nodes/core/hub/settings.ts';
import { BUILT_IN_ROLES } from '../nodes/core/roles.ts';
import { openHub } from '../nodes/hub.ts';
import { systemClock } from '../nodes/lib/clock.ts';
import { PROJECT } from './rig/node-red.ts';

const INTRODUCTION = `# Tools

<!-- Made from the catalogue by \`npm run docs\`. -->

Every door calls these. A call answers
\`{status, summary, data?, code?, planId?, skipped?, total?}\`. Arguments are never coerced, and an unknown one is refused;
\`?\` marks an optional one. [Who may do what](rights.md) says when a call asks first. Owners have every tool.

A running [agent](agents.md) also has \`memory_save\`, and a flow can add [tools of its own](own-tools.md).
`;

const TOPICS = `
## Request topics

Each takes \`{id, args}\`. [MQTT](mqtt.md) has the replies and the other topics.
`;

function argumentsOf({ schema }: Tool): string {
  const required = (schema.required ?? []) as string[];
  return Object.keys(schema.properties ?? {})
    .map((key) => `\`${key}${required.includes(key) ? '' : '?'}\``)
    .join(', ');
}

/** The generated pages, as pairs of file and text. */
export async function referenceTables(): Promise<[string, string][]> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-reference-'));
  const roles = BUILT_IN_ROLES.filter((role) => role !== 'owner');
  const settings = readHubSettings({
    people: roles.map((role) => ({ name: role, role, identities: [`role:${role}`] })),
  });
  const hub = openHub({ settings, folder, clock: systemClock, log: console.error });
  const rows = ['read', 'write', 'irreversible'].flatMap((effect) =>
    hub.catalogue
      .listed()
      .filter((tool) => tool.effect === effect)
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((tool) => {
        const holders = roles.filter((id) => hub.gate.tools({ channel: 'role', id, kind: 'person' }).includes(tool));
        return `| \`${tool.name}\` | ${effect} | ${argumentsOf(tool)} | ${holders.join(', ')} | ${tool.description} |`;
      }),
  );
  const topics = hub.catalogue
    .listed()
    .map(
      ({ name, effect }) => `| \`steward/request/<client>/${name}\` | ${effect === 'read' ? 'optional' : 'needed'} |`,
    );
  await hub.close();
  fs.rmSync(folder, { recursive: true });
  const file = path.join(PROJECT, 'docs/tools.md');
  const text = [
    INTRODUCTION,
    '| Tool | Effect | Arguments | Roles | Does |',
    '|-|-|-|-|-|',
    ...rows,
    TOPICS,
    '| Topic | `id` |',
    '|-|-|',
    ...topics.sort(),
  ].join('\n');
  return [[file, await format(text, { ...(await resolveConfig(file)), parser: 'markdown' })]];
}
