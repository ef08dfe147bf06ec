import { fileURLToPath } from 'node:url';
import { getHeapStatistics } from 'node:v8';
import { expect, onTestFinished } from 'vitest';
import { startNodeRed, until } from '../../support/node-red.js';

const PRELOAD = JSON.stringify(fileURLToPath(new URL('heap-limit.cjs', import.meta.url)));

/** A Node-RED process with this flow and the heap of these tests. It stops when the test ends. */
export async function startCappedNodeRed(nodes, { httpAdminRoot = '/' } = {}) {
  const red = await startNodeRed({
    settings: { httpAdminRoot },
    env: { NODE_OPTIONS: `--max-old-space-size=256 --require ${PRELOAD}` },
  });
  onTestFinished(() => red.stop());
  expect(red.log).toContain(`Heap limit: ${getHeapStatistics().heap_size_limit}`);
  const request = red.request.bind(red);
  red.request = (route, options) => request(httpAdminRoot.slice(1) + route, options);
  await red.deploy(nodes);
  return Object.assign(red, {
    /** Hands a message to a node, and resolves with the result that it gets at any probe. */
    async resultOf(to, msg) {
      const before = red.seen.length;
      red.send(to, msg);
      await until(() => red.seen.length > before || !red.running, `a result from ${to}`, 150_000);
      if (!red.running) throw new Error(`Node-RED has died:\n${red.log.slice(-40).join('\n')}`);
      const [{ at, msg: answered }] = red.seen.splice(before);
      await red.next(at);
      return answered.result;
    },
  });
}
