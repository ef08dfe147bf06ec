import { compileUserSchema, readUserSchema } from '../../core/gate/user-schema.ts';
import { objectSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';

export const checkForm: FormCheck = async ({ config }) => {
  const schema = readUserSchema(objectSetting(config.schema, 'schema'));
  await compileUserSchema(schema);
  const n = Object.keys(schema.properties ?? {}).length;
  return { summary: t('formChecks.schemaValid', { n }) };
};
