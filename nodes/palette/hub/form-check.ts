import fs from 'node:fs';
import { unwritable } from '../../core/journal/journal.ts';
import { assertNotLockedElsewhere } from '../../core/journal/lock.ts';
import { isOwner } from '../../core/people.ts';
import { upwards } from '../../lib/paths.ts';
import { t } from '../../locales/text.ts';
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
    summary: t('formChecks.hubSound', { owners }),
  };
};
