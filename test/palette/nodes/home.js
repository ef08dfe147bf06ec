import { OWNER } from '../../support/household.js';
import { loadFlow } from '../../support/load-flow.js';

export const sender = (id, kind = 'person') => ({ channel: 'chat', id, kind });

/** Loads nodes beside a hub `hub`, whose owner is `chat:1`, and a chat node `chat` that sends to `said` and `free`. */
export async function loadHome(nodes, hub = {}) {
  const flow = await loadFlow([
    { id: 'hub', type: 'steward-hub', name: 'home', people: [OWNER], ...hub },
    { id: 'chat', type: 'steward-chat', hub: 'hub', wires: [['said'], ['free']] },
    ...nodes,
  ]);
  return Object.assign(flow, {
    /** Sends a chat message, and resolves with the reply to it. */
    say(senderId, payload) {
      flow.send('chat', { senderId, payload, asked: payload });
      return flow.next('said', ({ asked }) => asked === payload);
    },
    /** Answers the next approval prompt as the owner, with `/confirm` or `/abort`. Resolves with the prompt. */
    async decide(command) {
      const asking = await flow.next('said', ({ prompt }) => prompt);
      await flow.say('1', `${command} ${asking.prompt.code}`);
      return asking;
    },
  });
}
