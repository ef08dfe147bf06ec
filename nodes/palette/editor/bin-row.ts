import { torrentName } from '../../doors/web/screen/dom.ts';
import type { ShownItem } from '../../features/bin/wording.ts';
import { formatSize } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { element } from './elements.ts';
import { language, translate } from './red.ts';
import type { RowButtons } from './row-buttons.ts';

export function binRow(item: ShownItem, restore: RowButtons): JQuery {
  const { id, name, downloader, sizeBytes, restorableUntil, needsApproval, withFiles } = item;
  const time = new Date(restorableUntil).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const fate = needsApproval ? t('household.erasedIfApproved') : t('household.erasedAt', { time, withFiles });
  const facts = [...(sizeBytes === null ? [] : [formatSize(sizeBytes)]), downloader, translate(fate)];
  const row = element('div', 'steward-record').append(
    element('div').append(torrentName(name), element('small', '', facts.join(' · '))),
  );
  const labels = { shown: t('household.restore'), spoken: t('household.restoreNamed', { name }) };
  return restore.addTo(row, labels, { ids: [id], downloader });
}
