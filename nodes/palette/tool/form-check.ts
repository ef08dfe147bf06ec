import { objectSetting } from '../../lib/settings.ts';
import { count, words } from '../../lib/words.ts';
import { compileUserSchema, readUserSchema } from '../../core/gate/user-schema.ts';
import type { FormCheck } from '../kit/form-checks.ts';

export const checkForm: FormCheck = async ({ config }) => {
  const schema = readUserSchema(objectSetting(config.schema, 'schema'));
  await compileUserSchema(schema);
  const n = Object.keys(schema.properties ?? {}).length;
  return { summary: words(`The schema is valid, with ${count(n, 'argument')}.`, `参数格式有效，共 ${n} 个参数。`) };
};
