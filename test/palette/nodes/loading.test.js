import fs from 'node:fs';
import { expect, it } from 'vitest';
import { loadFlow } from '../../support/load-flow.js';

const read = (file) => fs.readFileSync(new URL(file, import.meta.url), 'utf8');

it('has a suite in this folder for each node type', () => {
  const types = [...read('../../../dist/steward.html').matchAll(/registerType\("steward-([\w-]+)",\{category:/g)];
  const files = fs.readdirSync(new URL('.', import.meta.url));
  const suites = files.flatMap((file) => [...read(file).matchAll(/'the ([\w-]+) node'/g)]);
  const namesIn = (matches) => new Set(matches.map(([, name]) => name));
  expect(namesIn(suites)).toEqual(namesIn(types));
});

it('registers every type by a literal name and object, as the flow library needs', () => {
  expect(read('../../../dist/steward.html').match(/\.registerType\((?!"steward-[\w-]+",\{category:).{20}/g)).toBeNull();
});

it.each(['first', 'second'])("gives nodes the runtime's events and hooks, in the %s flow of a process", async () => {
  const heard = [];
  const listening = (RED) => {
    for (const event of ['flows:starting', 'flows:started', 'flows:stopping'])
      RED.events.on(event, () => heard.push(event));
    RED.hooks.add('onReceive.listening', ({ destination }) => void heard.push(destination.id));
  };
  const flow = await loadFlow([{ id: 'end', type: 'probe', wires: [] }], { modules: [listening] });
  await flow.through('end', {}, 'end');
  await flow.stop();
  expect(heard).toEqual(['flows:starting', 'flows:started', 'end', 'flows:stopping']);
});
