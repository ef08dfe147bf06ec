import type { Answer } from '../../core/gate/outcome.ts';
import type { Text } from '../../locales/text.ts';
import { button, element, labelled } from './elements.ts';
import { request } from './requests.ts';

export interface RowButtons {
  /** Says how the last press went. */
  result: JQuery;
  /** Gives a row its button, for a user who may deploy. `spoken` also names the row. */
  addTo: (row: JQuery, labels: { shown: Text; spoken: Text }, args: object) => JQuery;
}

/** The buttons of a list's rows, each of which posts a tool's arguments to the route. */
export function rowButtons(route: () => string, onDone: () => void): RowButtons {
  const result = element('p', 'steward-note').attr('role', 'status');

  function press(pressed: JQuery, args: object): void {
    pressed.prop('disabled', true);
    void request<Answer>(route(), { args })
      .then(
        ({ summary }) => summary,
        (error: unknown) => (error as Error).message,
      )
      .then((said) => {
        result.text(said)[0]?.scrollIntoView({ block: 'nearest' });
        pressed.prop('disabled', false);
        onDone();
      });
  }

  return {
    result,
    addTo(row, { shown, spoken }, args) {
      if (!RED.user.hasPermission('flows.write')) return row;
      const own = labelled(button(shown), spoken).addClass('red-ui-button-small');
      return row.addClass('steward-with-button').append(own.on('click', () => press(own, args)));
    },
  };
}
