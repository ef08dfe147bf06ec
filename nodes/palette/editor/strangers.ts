import { t, verbatim } from '../../locales/text.ts';
import { HUBS_ROUTE, type Stranger } from '../kit/editor-api.ts';
import { UNCHOSEN } from '../kit/form.ts';
import { button, element } from './elements.ts';
import { translate } from './red.ts';
import { request } from './requests.ts';

/** Under the table of people: the unlisted senders who wrote lately. A click adds one as a new row. */
export function suggestStrangers(table: JQuery, hubId: string): void {
  const buttonFor = ({ identity, time }: Stranger): JQuery => {
    const addButton = button(verbatim(`+ ${identity}`))
      .addClass('red-ui-button-small')
      .attr('title', new Date(time).toLocaleString());
    return addButton.on('click', () => {
      table.find('ol').editableList('addItems', [{ item: { identities: [identity], role: UNCHOSEN } }]);
      table.find('.steward-cells').last().find('input').first().trigger('focus');
      addButton.remove();
    });
  };
  const draw = (strangers: Stranger[]): void => {
    const lead = translate(t('editor.unlistedSenders'));
    if (strangers.length > 0) table.after(element('p', 'steward-strangers', lead).append(strangers.map(buttonFor)));
  };
  // The request fails for a hub that is not deployed, which has no senders to show.
  request<Stranger[]>(`${HUBS_ROUTE}/${hubId}/strangers`).then(draw, () => undefined);
}
