import { t, verbatim } from '../../locales/text.ts';
import { HUBS_ROUTE, type Stranger } from '../kit/editor-api.ts';
import { button, element } from './elements.ts';
import { say } from './red.ts';
import { ask } from './requests.ts';

/** Under the table of people: the unlisted senders who wrote lately. A click adds one as a new row. */
export function offerStrangers(table: JQuery, hubId: string): void {
  const buttonFor = ({ identity, time }: Stranger): JQuery => {
    const adder = button(verbatim(`+ ${identity}`))
      .addClass('red-ui-button-small')
      .attr('title', new Date(time).toLocaleString());
    return adder.on('click', () => {
      table.find('ol').editableList('addItems', [{ item: { identities: [identity] } }]);
      table.find('.steward-cells').last().find('input').first().trigger('focus');
      adder.remove();
    });
  };
  const draw = (strangers: Stranger[]): void => {
    const lead = say(t('editor.unlistedSenders'));
    if (strangers.length > 0) table.after(element('p', 'steward-strangers', lead).append(strangers.map(buttonFor)));
  };
  // A hub that is not deployed has heard from nobody.
  ask<Stranger[]>(`${HUBS_ROUTE}/${hubId}/strangers`).then(draw, () => undefined);
}
