import * as Type from '@sinclair/typebox';
import { SENSOR_OPTIONS } from '../../core/features/entity.ts';
import { defineFeature, type Basics } from '../../core/features/feature.ts';
import { defineReadTool, defineWriteTool } from '../../core/gate/tool.ts';
import { defineTable, type Table } from '../../core/journal/table.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { t } from '../../locales/text.ts';

const Note = Type.Object({ text: Type.String() });

interface Parts extends Basics {
  tables: { notes: Table<Type.Static<typeof Note>> };
}

export const noteList = defineReadTool({
  name: 'note_list',
  description: 'Lists the notes.',
  effect: 'read',
  schema: Arguments({}),
  async run(_args, _context, { tables }: Parts) {
    const data = Array.from(tables.notes.rows.values(), ({ text }) => text);
    return { status: 'done', summary: t('notes.count', { n: data.length }), data };
  },
});

export const noteAdd = defineWriteTool({
  name: 'note_add',
  description: 'Keeps a note.',
  effect: 'write',
  schema: Arguments({ text: Type.String({ minLength: 1 }) }),
  plan: async ({ text }) => ({ action: t('notes.keep', { text: plain(text) }), work: text }),
  async run(text: string, _context, { tables, journal }: Parts) {
    journal.commit(tables.notes.put(text, { text }));
    return { status: 'done', summary: t('notes.kept', { text: plain(text) }) };
  },
});

export const notes = defineFeature({ tables: { notes: defineTable(Note) } }).declare({
  tools: [noteList, noteAdd],
  commands: [
    { name: 'note', tool: noteAdd, usage: t('notes.usage'), run: ({ rest, call }) => call(noteAdd, { text: rest }) },
  ],
  intents: [
    {
      name: 'countNotes',
      async answer({ call }) {
        const { status, summary } = await call(noteList, {});
        return { status, summary };
      },
    },
  ],
  entities: [
    {
      platform: 'sensor',
      device: 'downloader',
      key: 'notes',
      name: t('notes.sensor'),
      field: 'notes',
      options: SENSOR_OPTIONS.count,
      read: (_device, { tables }) => ({ notes: tables.notes.rows.size }),
    },
  ],
});
