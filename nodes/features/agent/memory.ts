import path from 'node:path';
import * as Type from '@sinclair/typebox';
import type { Catalogue } from '../../core/gate/catalogue.ts';
import { bindTool, defineWriteTool } from '../../core/gate/tool.ts';
import { replaceFile } from '../../core/journal/files.ts';
import { unwritable } from '../../core/journal/journal.ts';
import type { Sender } from '../../core/people.ts';
import type { Caller } from '../../core/roles.ts';
import type { Cancel } from '../../lib/clock.ts';
import { Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { t } from '../../locales/text.ts';
import { readIfThere } from './history.ts';

/** The folder of an agent's conversation with this sender. */
type Locate = (sender: Sender) => string;

const LONGEST_MEMORY = 8000;
const LONGEST_NOTE = 500;

const fileIn = (folder: string): string => path.join(folder, 'memory.md');

export const readMemory = (folder: string): string => (readIfThere(fileIn(folder)) ?? '').slice(0, LONGEST_MEMORY);

function memorySave(agents: ReadonlyMap<string, Locate>) {
  const folderOf = (caller: Caller): string | undefined =>
    caller !== 'flow' && caller.kind === 'agent' ? agents.get(caller.via ?? '')?.(caller) : undefined;

  const withNote = (caller: Caller, note: string): { file: string; content: string } => {
    const folder = folderOf(caller);
    if (folder === undefined) throw new Refusal('node_gone', t('agent.notRunning'));
    const file = fileIn(folder);
    const content = `${(readIfThere(file) ?? '').replace(/(?<=[^\n])$/, '\n')}- ${note}\n`;
    if (content.length <= LONGEST_MEMORY) return { file, content };
    throw new Refusal('memory_full', t('agent.memoryFull'));
  };

  return defineWriteTool({
    name: 'memory_save',
    description: 'Adds one short note to what you remember about this person in later conversations.',
    effect: 'write',
    schema: Arguments({ text: Type.String({ minLength: 1, maxLength: LONGEST_NOTE }) }),
    offeredTo: (caller) => folderOf(caller) !== undefined,
    async plan({ text }, { caller }) {
      // What is saved is exactly what the approver reads, with nothing invisible in it.
      const note = plain(text, LONGEST_NOTE);
      if (note === '') throw new Refusal('bad_arguments', t('agent.blankNote'));
      withNote(caller, note);
      return {
        action: t('agent.saveNote'),
        details: [note],
        work: note,
      };
    },
    async run(note: string, { caller }) {
      const { file, content } = withNote(caller, note);
      try {
        replaceFile(file, content);
      } catch (error) {
        throw unwritable(error);
      }
      return { status: 'done', summary: t('agent.noteSaved', { note }) };
    },
  });
}

/** A hub's agents share one `memory_save`, which is in the catalogue for as long as any of them runs. */
export class Memories {
  readonly #catalogue: Catalogue;
  readonly #agents = new Map<string, Locate>();
  #withdraw: Cancel | undefined;

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  offerTo(via: string, locate: Locate): Cancel {
    const agents = this.#agents;
    if (agents.size === 0) this.#withdraw = this.#catalogue.add(bindTool(memorySave(agents), undefined));
    agents.set(via, locate);
    return () => {
      if (agents.get(via) === locate && agents.delete(via) && agents.size === 0) this.#withdraw?.();
    };
  }
}
