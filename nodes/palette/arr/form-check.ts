import { KINDS } from '../../connectors/arr/kinds.ts';
import { hashOf } from '../../connectors/arr/queue.ts';
import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { openServer } from './runtime.ts';

/** The same reading as before a deletion, so that what passes here does not hold one up. */
export const checkForm: FormCheck = async (unsaved) => {
  const server = openServer(unsaved, unsaved.signal);
  const { version, rows } = await server.read();
  const n = new Set(rows.map(hashOf).filter(Boolean)).size;
  return { summary: t('arr.answers', { app: KINDS[server.kind].appName, version, n }) };
};
