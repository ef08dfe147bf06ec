import { systemClock } from '../../lib/clock.ts';
import { codeOf } from '../../lib/fault.ts';
import { count, words } from '../../lib/words.ts';
import { plain } from '../../lib/plain.ts';
import { sentences } from '../../locales/text.ts';
import { describeVisibility } from '../../files/visibility.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { connect } from './connection.ts';
import { pathsSetting } from './paths.ts';

export const checkForm: FormCheck = async (draft) => {
  const paths = pathsSetting(draft.config.paths);
  const { adapter, heard } = connect(draft, systemClock);
  try {
    const version = plain(await adapter.version(), 40).replace(/^v/, '');
    const entries = await adapter.list();
    heard(undefined);
    const connected = words(
      `Connected: version ${version}, with ${count(entries.length, 'torrent')}.`,
      `已连接：版本 ${version}，共 ${entries.length} 个种子。`,
    );
    return { summary: sentences(connected, await describeVisibility({ paths, probe: adapter }, entries)) };
  } catch (error) {
    heard(codeOf(error) ?? 'internal');
    throw error;
  } finally {
    adapter.close();
  }
};
