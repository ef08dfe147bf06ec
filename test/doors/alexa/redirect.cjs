// Makes this process trust one local root, and sends all of its HTTPS to one loopback port, in the clear. The pack has
// no setting for either. A Node-RED process preloads this file, with both in STEWARD_TEST_AMAZON.
const https = require('node:https');
const Module = require('node:module');
const net = require('node:net');
const tls = require('node:tls');

/** Returns the function that undoes it. */
function redirect({ root, port }) {
  const [load, connect] = [Module._load, Reflect.get(https.Agent.prototype, 'createConnection')];
  // The list of roots is read-only on the real module.
  const trusting = { ...tls, rootCertificates: [root] };
  Module._load = (name, ...rest) => (/^(node:)?tls$/.test(name) ? trusting : load(name, ...rest));
  https.Agent.prototype.createConnection = () => net.connect(port, '127.0.0.1');
  return () => {
    Module._load = load;
    https.Agent.prototype.createConnection = connect;
  };
}

if (process.env.STEWARD_TEST_AMAZON) redirect(JSON.parse(process.env.STEWARD_TEST_AMAZON));
module.exports = { redirect };
