import fs from 'node:fs';
import { upwards } from '../../lib/paths.ts';
import { isOwner } from '../../core/people.ts';
import { count, words } from '../../lib/words.ts';
import { unwritable } from '../../core/journal/journal.ts';
import { assertNotLockedElsewhere } from '../../core/journal/lock.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { readHub } from './settings.ts';

export const checkForm: FormCheck = async ({ RED, config, credentials }) => {
  const { settings, folder } = readHub(RED, config, credentials);
  if (settings.warnings[0]) throw settings.warnings[0];
  const existing = [...upwards(folder)].find((each) => fs.existsSync(each)) ?? folder;
  await fs.promises.access(existing, fs.constants.W_OK).catch((error: unknown) => Promise.reject(unwritable(error)));
  assertNotLockedElsewhere(folder);
  const owners = settings.people.filter(isOwner).length;
  return {
    summary: words(
      `The settings are sound, with ${count(owners, 'owner')}, and the state folder can be written.`,
      `设置没有问题，共有 ${owners} 位主人，状态文件夹可以写入。`,
    ),
  };
};
