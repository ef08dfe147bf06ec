// One module, so that the build bundles what these two packages share only once.
export { toNodeHandler } from '@modelcontextprotocol/node';
export { createMcpHandler, Server } from '@modelcontextprotocol/server';
