import type { Answer } from '../../core/gate/outcome.ts';
import { torrentName } from '../../doors/web/screen/dom.ts';
import type { ShownItem } from '../../features/bin/wording.ts';
import { formatSize } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { button, element, labelled } from './elements.ts';
import { language, translate } from './red.ts';
import { request } from './requests.ts';

interface BinPanel {
  /** Says how the last restore went. */
  result: JQuery;
  draw: (item: ShownItem) => JQuery;
}

/** The bin's rows. Only a user who may deploy gets Restore. */
export function binPanel(route: () => string, onRestored: () => void): BinPanel {
  const result = element('p', 'steward-note').attr('role', 'status');

  function restore({ id, downloader }: ShownItem, restoreButton: JQuery): void {
    restoreButton.prop('disabled', true);
    void request<Answer>(route(), { args: { ids: [id], downloader } })
      .then(
        ({ summary }) => summary,
        (error: unknown) => (error as Error).message,
      )
      .then((said) => {
        result.text(said)[0]?.scrollIntoView({ block: 'nearest' });
        restoreButton.prop('disabled', false);
        onRestored();
      });
  }

  function draw(item: ShownItem): JQuery {
    const { name, downloader, sizeBytes, restorableUntil, needsApproval, withFiles } = item;
    const time = new Date(restorableUntil).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
    const fate = needsApproval ? t('household.erasedIfApproved') : t('household.erasedAt', { time, withFiles });
    const facts = [...(sizeBytes === null ? [] : [formatSize(sizeBytes)]), downloader, translate(fate)];
    const row = element('div', 'steward-record steward-binned').append(
      element('div').append(torrentName(name), element('small', '', facts.join(' · '))),
    );
    if (!RED.user.hasPermission('flows.write')) return row;
    const restoreButton = labelled(button(t('household.restore')), t('household.restoreNamed', { name }));
    return row.append(restoreButton.addClass('red-ui-button-small').on('click', () => restore(item, restoreButton)));
  }

  return { result, draw };
}
