import fs from 'node:fs';
import path from 'node:path';
import { turnsThatFit, type Message, type Turn } from '../../connectors/models/messages.ts';
import { isMissing, replaceFile } from '../../core/journal/files.ts';
import { unwritable } from '../../core/journal/journal.ts';
import { iso } from '../../lib/clock.ts';
import { codeOf, Fault } from '../../lib/fault.ts';
import { isRecord, parseJson } from '../../lib/json.ts';
import { t } from '../../locales/text.ts';

const FORMAT = 1;

interface Line {
  format: number;
  at: string;
  messages: Turn;
}

/** The text of a file that the owner may edit or remove. The fault names no path. */
export function readIfThere(file: string): string | undefined {
  try {
    return fs.readFileSync(file, 'utf8').replace(/^\ufeff/, '');
  } catch (error) {
    if (isMissing(error)) return undefined;
    const code = codeOf(error) ?? 'unknown error';
    const name = path.basename(file);
    throw new Fault('unreadable_file', t('agent.unreadableFile', { name, code }));
  }
}

const areText = (...values: unknown[]): boolean => values.every((value) => typeof value === 'string');

function isMessage(value: unknown): value is Message {
  if (!isRecord(value) || !areText(value.text, value.reasoning ?? '')) return false;
  if (value.role !== 'assistant') return value.role === 'user' || (value.role === 'tool' && areText(value.callId));
  const { calls } = value;
  return Array.isArray(calls) && calls.every((call) => isRecord(call) && areText(call.id, call.name, call.args));
}

/** Whether each tool call has its result. A model server refuses every request whose history has a call without one. */
function isWhole(turn: Turn): boolean {
  const open: string[] = [];
  for (const message of turn) {
    if (message.role === 'tool' ? open.shift() !== message.callId : open.length > 0) return false;
    if (message.role === 'assistant') open.push(...message.calls.map(({ id }) => id));
  }
  return turn[0]?.role === 'user' && open.length === 0;
}

function isLine(value: unknown): value is Line {
  if (!isRecord(value) || value.format !== FORMAT || !Array.isArray(value.messages)) return false;
  return value.messages.every(isMessage) && isWhole(value.messages);
}

const fileIn = (folder: string): string => path.join(folder, 'history.jsonl');

const linesIn = (folder: string): Line[] =>
  (readIfThere(fileIn(folder)) ?? '').split('\n').map(parseJson).filter(isLine);

/** One conversation's turns, oldest first. A damaged line is skipped. */
export const readHistory = (folder: string): Turn[] => linesIn(folder).map(({ messages }) => messages);

/** Adds a turn as one line, and drops the oldest ones, which no request has room for. */
export function addToHistory(folder: string, turn: Turn, { now, mostBytes }: { now: number; mostBytes: number }): void {
  const lines = [...linesIn(folder), { format: FORMAT, at: iso(now), messages: turn }];
  const turns = turnsThatFit(
    lines.map(({ messages }) => messages),
    mostBytes,
  );
  if (turns.length === 0) return;
  const kept = lines.slice(-turns.length).map((line, index) => JSON.stringify({ ...line, messages: turns[index] }));
  try {
    replaceFile(fileIn(folder), `${kept.join('\n')}\n`);
  } catch (error) {
    throw unwritable(error);
  }
}
