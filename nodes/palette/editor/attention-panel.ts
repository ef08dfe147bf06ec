import { t } from '../../locales/text.ts';
import type { Attention } from '../kit/editor-api.ts';
import { button, element } from './elements.ts';
import { language, translate } from './red.ts';
import { request, showLatest } from './requests.ts';

function alertLine({ time, text, to }: Attention['alerts'][number]): JQuery {
  const when = new Date(time).toLocaleString(language());
  return element('div', 'steward-record').append(
    element('bdi', '', text),
    element('small', '', to === undefined ? when : `${when} · ${to}`),
  );
}

/** A hub's warnings about its set-up, and the alerts that have not reached an owner. It is empty while there are none. */
export function attentionPanel(route: (rest: string) => string): { content: JQuery; refresh: () => void } {
  const content = element('div', 'steward-attention');
  let shown: string | undefined;
  const show = showLatest<Attention>($(), (attention) => {
    if (shown === JSON.stringify(attention)) return;
    shown = JSON.stringify(attention);
    const { warnings, alerts, total } = attention;
    content.empty().append(warnings.map((warning) => element('p', 'steward-setup-warning', warning)));
    if (total === 0) return;
    const dismiss = (): void => show(request(route('dismiss'), { ids: alerts.map(({ id }) => id) }));
    const dismissButton = button(t('household.dismiss', { n: alerts.length })).on('click', dismiss);
    content.append(
      element('details')
        .prop('open', true)
        .append(
          element('summary', '', translate(t('household.unsentAlerts', { n: total }))),
          alerts.map(alertLine),
          RED.user.hasPermission('flows.write') ? element('div', 'steward-buttons').append(dismissButton) : [],
        ),
    );
  });
  return { content, refresh: () => show(request(route(`attention?language=${language()}`))) };
}
