import * as Type from '@sinclair/typebox';
import { defineFeature } from '../../core/features/feature.ts';
import { defineTable } from '../../core/journal/table.ts';
import { recordOf } from '../../lib/json.ts';
import { t } from '../../locales/text.ts';
import { adding } from '../adding/index.ts';
import { family } from '../family/index.ts';
import { openAgent, type AgentSettings } from './agent.ts';
import { Memories } from './memory.ts';
import { FolderMoves, moveAgentFolders, peopleWithFolders, planFolderMoves } from './renamed-folders.ts';
import { UnreportedOutcome } from './unreported-outcome.ts';

/** AI agents that call the hub's tools for a person. */
export const agent = defineFeature({
  needs: [adding, family, 'folder', 'flows', 'gate', 'catalogue', 'plans', 'roles', 'redaction', 'alerts'],
  tables: {
    'agent-outcomes': defineTable(UnreportedOutcome, {
      secretsOf: ({ carry, answer }) => [carry, recordOf(answer).data],
    }),
    folderMoves: defineTable(Type.Array(FolderMoves)),
  },
  onRename: ({ people }, { tables, folder }) => planFolderMoves(tables.folderMoves, folder, people),
  start(given) {
    const { journal, tables, folder, flows, alerts } = given;
    const trouble = moveAgentFolders(journal, tables.folderMoves, folder);
    if (trouble) flows.whenStarted(() => journal.trouble ?? alerts.send({ event: 'state', summary: trouble }));
    const parts = { ...given, memories: new Memories(given.catalogue) };
    return {
      /** For an agent-call node, which closes it. */
      openAgent: (settings: AgentSettings) => openAgent(parts, settings),
    };
  },
}).declare({
  recordsByName({ tables, folder }) {
    // Folders that are yet to be moved still have their old names.
    const names = tables.folderMoves.rows.size > 0 ? [] : [...peopleWithFolders(folder)];
    return names.map((name) => ({
      kind: 'people',
      name,
      what: t('agent.records'),
    }));
  },
});
