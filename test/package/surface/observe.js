import { agents, approvalPage, approvals, family, outage, writes } from './changes.js';
import * as doors from './doors.js';
import { withHouse } from './house.js';
import { normalise } from './normalise.js';
import { commands, editorTexts, nodeTypes, tools } from './offer.js';
import * as reads from './reads.js';
import { badSettings, connectionTests, editorRoutes } from './routes.js';

/**
 * In the order in which they run. A part with `only` is the same in every language, and runs on that hub alone.
 * Add new calls where they leave the state of the later ones as it is.
 */
const PARTS = [
  { name: 'node-types', observe: nodeTypes, only: 'en' },
  { name: 'editor-texts', observe: editorTexts },
  { name: 'start-events', observe: reads.startEvents },
  { name: 'home-assistant', observe: reads.homeAssistant },
  { name: 'flow-reads', observe: reads.flowReads },
  { name: 'refusals', observe: reads.refusals },
  { name: 'chat-commands', observe: doors.chatCommands },
  { name: 'sentences', observe: doors.sentences },
  { name: 'mqtt', observe: doors.mqttReads },
  { name: 'mcp', observe: doors.mcpReads },
  { name: 'notices', observe: reads.notices },
  { name: 'editor-routes', observe: editorRoutes },
  { name: 'connection-tests', observe: connectionTests, only: 'en' },
  { name: 'tools', observe: tools, only: 'en' },
  { name: 'commands', observe: commands, only: 'zh' },
  { name: 'approval-page', observe: approvalPage },
  { name: 'approvals', observe: approvals },
  { name: 'agents', observe: agents },
  { name: 'writes', observe: writes },
  { name: 'family', observe: family },
  { name: 'outage', observe: outage },
  { name: 'bad-settings', observe: badSettings },
];

/**
 * What the built pack in a folder offers and answers, by the name of the file that records it. A part that throws is
 * its error, and so are the parts after it, which need the state that it would have left.
 */
export async function observeSurface(pack) {
  const surface = {};
  const observeIn = async (house) => {
    let failure;
    for (const { name, observe, only } of PARTS) {
      if (only && only !== house.language) continue;
      const file = only ? `${name}.json` : `${house.language}/${name}.json`;
      try {
        surface[file] = failure ?? normalise(await observe(house), house);
      } catch (cause) {
        surface[file] = failure = new Error(`Observing ${file} failed: ${cause.message}`, { cause });
      }
    }
  };
  await Promise.all(['en', 'zh'].map((language) => withHouse(pack, language, observeIn)));
  return surface;
}
