import { t } from '../../locales/text.ts';
import { TRIALS_ROUTE, type Trial, type TrialRequest } from '../kit/editor-api.ts';
import type { Form } from '../kit/form.ts';
import { button, element, torrentName } from './elements.ts';
import { say } from './red.ts';
import { afterTyping, ask, newest } from './requests.ts';
import { offerList } from './where-widget.ts';

function rowFor({ name, note, taken }: NonNullable<Trial['rows']>[number]): JQuery {
  const mark = taken === undefined ? '' : taken ? '✓ ' : '✗ ';
  return element('li', taken === false ? 'steward-dropped' : '').append(
    torrentName(mark + name),
    element('small', '', say(note)),
  );
}

/** Conditions and schemas are tried as they change. Any other form has a button, since its trial calls an outside server. */
export function addTrialPanel(form: Form, dialog: JQuery, read: () => TrialRequest): void {
  const result = element('div', 'steward-trial').attr('role', 'status');
  const lists = element('div');
  const show = newest<Trial>(result, ({ ok, summary, rows = [], offers }) => {
    result
      .empty()
      .append(element('p', ok ? 'steward-good' : 'steward-bad', say(summary)), element('ul').append(rows.map(rowFor)));
    // The button is the last thing in a long form, so its answer would be out of sight.
    if (result.parent().is('.steward-try')) result[0]?.scrollIntoView({ block: 'nearest' });
    if (!offers || JSON.stringify(offers) === lists.data('offers')) return;
    lists.data('offers', JSON.stringify(offers)).empty().append(Object.entries(offers).map(offerList));
  });
  const run = (): void => show(ask(`${TRIALS_ROUTE}/${form.name}`, read()));

  const watched = dialog.find('.steward-where, #steward-tool-schema');
  if (watched.length > 0) {
    const later = afterTyping(() => dialog.is(':visible') && run());
    watched.after(result, lists);
    dialog.on('input change', later);
    return run();
  }
  const label = form.ports
    ? t('editor.preview')
    : form.name === 'hub'
      ? t('editor.checkSettings')
      : t('editor.testConnection');
  const trier = button(label).on('click', () => {
    result.text(say(t('editor.testing')));
    run();
  });
  dialog.append(element('div', 'form-row steward-try').append(trier, result));
}
