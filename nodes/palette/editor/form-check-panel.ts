import { torrentName } from '../../doors/web/screen/dom.ts';
import { t } from '../../locales/text.ts';
import { FORM_CHECKS_ROUTE, type FormCheckResult, type FormCheckRequest } from '../kit/editor-api.ts';
import type { Form } from '../kit/form.ts';
import { button, element, labelled, valueOf } from './elements.ts';
import { translate } from './red.ts';
import { debounced, request, showLatest } from './requests.ts';
import { suggestionList } from './where-value.ts';

function rowFor({ name, note, taken }: NonNullable<FormCheckResult['rows']>[number]): JQuery {
  const mark = taken === undefined ? '' : taken ? '✓ ' : '✗ ';
  return element('li', taken === false ? 'steward-dropped' : '').append(
    torrentName(mark + name),
    element('small', '', translate(note)),
  );
}

function testMailRow(send: (to: string) => void): JQuery {
  const to = labelled(element('input'), t('mail.testTo')).attr({
    type: 'text',
    placeholder: translate(t('mail.testTo')),
  });
  const sendButton = button(t('mail.testSend')).on('click', () => send(valueOf(to)));
  return element('div', 'form-row steward-check-row steward-test-mail').append(to, sendButton);
}

/** Conditions and schemas are checked as they change. Any other form has a button, since its check calls an outside server. */
export function addFormCheckPanel(form: Form, dialog: JQuery, read: () => FormCheckRequest): void {
  const result = element('div', 'steward-form-check').attr('role', 'status');
  const lists = element('div');
  const show = showLatest<FormCheckResult>(result, ({ ok, summary, rows = [], notes = [], asks, offers }) => {
    result.empty().append(
      element('p', ok ? 'steward-good' : 'steward-bad', translate(summary)),
      notes.map((note) => element('div', 'steward-check-note', translate(note))),
      asks ? button(t('editor.preview')).on('click', confirmUrl) : [],
      element('ul').append(rows.map(rowFor)),
    );
    // The button is the last thing in a long form, so its answer would be out of sight.
    if (result.parent().is('.steward-check-row')) result[0]?.scrollIntoView({ block: 'nearest' });
    if (!offers || JSON.stringify(offers) === lists.data('offers')) return;
    lists.data('offers', JSON.stringify(offers)).empty().append(Object.entries(offers).map(suggestionList));
  });
  let confirmedUrl: unknown;
  const run = (): void => show(request(`${FORM_CHECKS_ROUTE}/${form.name}`, { ...read(), confirmedUrl }));
  function confirmUrl(): void {
    confirmedUrl = read().downloader?.config.url;
    result.text(translate(t('editor.testing')));
    run();
  }

  const watched = dialog.find('.steward-where, #steward-tool-schema');
  if (watched.length > 0) {
    const later = debounced(() => dialog.is(':visible') && run());
    watched.after(result, lists);
    dialog.on('input change', later);
    return run();
  }
  const label =
    form.ports && form.name !== 'mqtt-bridge'
      ? t('editor.preview')
      : form.name === 'hub'
        ? t('editor.checkSettings')
        : t('editor.testConnection');
  const runButton = button(label).on('click', () => {
    result.text(translate(t('editor.testing')));
    run();
  });
  const row = element('div', 'form-row steward-check-row').append(runButton, result).appendTo(dialog);
  if (form.name !== 'mail') return;
  const sendTestMail = (testMailTo: string): void => {
    result.text(translate(t('editor.testing')));
    show(request(`${FORM_CHECKS_ROUTE}/${form.name}`, { ...read(), testMailTo }));
  };
  row.before(testMailRow(sendTestMail));
}
