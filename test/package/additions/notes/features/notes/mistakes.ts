// Each of these must fail to compile.
import { defineFeature } from '../../core/features/feature.ts';
import type { CallTool } from '../../core/gate/tool.ts';
import { t } from '../../locales/text.ts';
import { noteAdd, noteList } from './index.ts';

export async function mistakes(call: CallTool): Promise<unknown> {
  // @ts-expect-error An argument of the wrong type.
  await call(noteAdd, { text: 1 });
  // @ts-expect-error An argument that the schema lacks.
  await call(noteAdd, { text: 'a', colour: 'red' });
  // @ts-expect-error Data of another type.
  const numbers: number[] | undefined = (await call(noteList, {})).data;
  // @ts-expect-error A message that does not exist.
  t('notes.lost');
  // @ts-expect-error A parameter by the wrong name.
  t('notes.count', { count: 1 });
  // @ts-expect-error A tool that uses a table which its feature does not declare.
  defineFeature({}).declare({ tools: [noteList] });
  // @ts-expect-error A service that the feature does not name.
  defineFeature({ start: ({ gate }) => ({ gate }) });
  return numbers;
}
