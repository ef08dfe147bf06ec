import fs from 'node:fs';
import path from 'node:path';
import { root } from './bundle.mjs';

function inEach(parent, file) {
  const paths = fs.readdirSync(path.join(root, 'nodes', parent)).map((folder) => `${parent}/${folder}/${file}`);
  return paths.filter((each) => fs.existsSync(path.join(root, 'nodes', each)));
}

/**
 * Modules under nodes/ that load when one of their functions is first called, along with whatever only they import.
 * Others can import only functions and types from them. A load fails once the pack has been updated under a running
 * Node-RED, so the code of the writes is not among them: a write must not stop half-way.
 */
export const ON_FIRST_CALL = [
  // When a node that needs them is deployed.
  ...inEach('palette', 'runtime.ts'),
  ...inEach('connectors/downloaders', 'adapter.ts'),
  'features/agent/agent.ts',
  'features/family/assistant.ts',
  'features/feeds/feed.ts',
  // Reading feeds and sentences. Release names are not here: a feed reads them after it has recorded an item as sent.
  'connectors/feeds/read.ts',
  'media/spoken/match.ts',
  'core/dialogue/replies.ts',
  'core/dialogue/sentences.ts',
  'features/torrents/voice/selection.ts',
  // Pages and the editor's tests.
  'doors/web/approval-page.ts',
  ...inEach('palette', 'form-check.ts'),
];
