// The benchmark's instruments inside Node-RED. Times are taken here, so that they leave out the way between processes.
const channels = require('node:diagnostics_channel');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const v8 = require('node:v8');
const vm = require('node:vm');

module.exports = (RED) => {
  let onInput;
  RED.nodes.registerType('probe', function Probe(config) {
    RED.nodes.createNode(this, config);
    this.on('input', (msg, _send, done) => {
      onInput?.(msg);
      done();
    });
  });

  const when = (event, test = () => true) =>
    new Promise((resolve) => RED.events.on(event, (detail) => test(detail) && resolve(performance.now())));
  const started = when('flows:started');
  const connected = when('node-status', ({ id, status }) => id === 'list' && status.fill === 'green');
  const requests = [];
  channels.subscribe('http.client.request.start', ({ request }) => requests.push(request.path.split('?')[0]));
  const delays = monitorEventLoopDelay({ resolution: 1 });
  if (process.env.WATCH_BLOCKS) void started.then(() => delays.enable());
  const heapSamples = [];
  let heapWatch;
  function sampleHeap() {
    heapSamples.push(commands.heapBytes());
    // The wait counts from a later turn, or else the collection would use it up and leave no time for other work.
    setImmediate(() => setTimeout(sampleHeap, 100).unref());
  }

  const commands = {
    started: () => started,
    connected: () => connected,
    time: ({ to, msg, replies }) =>
      new Promise((resolve, reject) => {
        const start = performance.now();
        let heard = 0;
        onInput = ({ payload, result, error }) => {
          if (error) reject(new Error(error.message));
          if (++heard === replies) resolve({ ms: performance.now() - start, length: payload?.length, result });
        };
        for (const id of to) RED.nodes.getNode(id).receive({ ...msg });
      }),
    names: (to) =>
      new Promise((resolve, reject) => {
        const replies = {};
        onInput = ({ topic, payload, result, error }) => {
          if (error) reject(new Error(error.message));
          // The denial of an earlier plan can still be on its way.
          if (error || result.status === 'denied') return;
          replies[topic] = { names: payload?.map?.(({ name }) => name) ?? [], result };
          if (Object.keys(replies).length === to.length) resolve(replies);
        };
        for (const id of to) RED.nodes.getNode(id).receive({ topic: id });
      }),
    requests: () => requests.splice(0),
    cpuMs: () => (process.cpuUsage().user + process.cpuUsage().system) / 1000,
    heapBytes() {
      v8.setFlagsFromString('--expose-gc');
      vm.runInNewContext('gc(); gc()');
      return process.memoryUsage().heapUsed;
    },
    mostHeapBytes() {
      heapWatch ??= setTimeout(sampleHeap);
      return Math.max(commands.heapBytes(), ...heapSamples.splice(0));
    },
    longestBlockMs() {
      const ms = delays.max / 1e6;
      delays.reset();
      delays.enable();
      return ms;
    },
    advanceClock(ms) {
      const { now } = Date;
      Date.now = () => now() + ms;
    },
  };
  process.on('message', ({ command, argument }) => {
    Promise.resolve(commands[command](argument)).then(
      (result) => process.send({ result }),
      (error) => process.send({ error: error.message }),
    );
  });
};
