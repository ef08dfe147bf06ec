import { describeVisibility } from '../../files/visibility.ts';
import { systemClock } from '../../lib/clock.ts';
import { codeOf } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { sentences, t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { connect, inTurn } from './connection.ts';
import { orphanSettingsOf } from './orphan-settings.ts';
import { describeOtherHubs } from './other-hubs.ts';
import { pathsSetting } from './paths.ts';

const testConnection: FormCheck = async (unsaved) => {
  const paths = pathsSetting(unsaved.config.paths);
  // A mistake in these would keep the node from starting.
  orphanSettingsOf(unsaved.config);
  const { adapter, recordState } = connect(unsaved, systemClock, 1);
  try {
    const version = plain(await adapter.version(), 40).replace(/^v/, '');
    const entries = await adapter.list();
    recordState(undefined);
    const connected = t('formChecks.downloaderConnected', { version, torrents: entries.length });
    const visibility = await describeVisibility({ paths, probe: adapter }, entries);
    return { summary: sentences(connected, visibility, ...(await describeOtherHubs(unsaved.RED, unsaved.config))) };
  } catch (error) {
    recordState(codeOf(error) ?? 'internal');
    throw error;
  } finally {
    adapter.close();
  }
};

/** A refused login is never sent again from here. */
export const checkForm: FormCheck = (unsaved) => inTurn(unsaved, () => testConnection(unsaved));
