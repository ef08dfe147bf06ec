import { describeVisibility } from '../../files/visibility.ts';
import { systemClock } from '../../lib/clock.ts';
import { codeOf } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { sentences, t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { connect } from './connection.ts';
import { orphanSettingsOf } from './orphan-settings.ts';
import { pathsSetting } from './paths.ts';

export const checkForm: FormCheck = async (unsaved) => {
  const paths = pathsSetting(unsaved.config.paths);
  // A mistake in these would keep the node from starting.
  orphanSettingsOf(unsaved.config);
  const { adapter, recordState } = connect(unsaved, systemClock);
  try {
    const version = plain(await adapter.version(), 40).replace(/^v/, '');
    const entries = await adapter.list();
    recordState(undefined);
    const connected = t('formChecks.downloaderConnected', { version, torrents: entries.length });
    return { summary: sentences(connected, await describeVisibility({ paths, probe: adapter }, entries)) };
  } catch (error) {
    recordState(codeOf(error) ?? 'internal');
    throw error;
  } finally {
    adapter.close();
  }
};
