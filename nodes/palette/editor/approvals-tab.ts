import { t, type Text } from '../../locales/text.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import { PLANS_ROUTE, type ShownPlan } from '../kit/editor-api.ts';
import { button, element, torrentName } from './elements.ts';
import { translate } from './red.ts';
import { request, showLatest } from './requests.ts';
import type { Tab } from './sidebar.ts';

const TAB = 'steward-approvals';
const NO_PERMISSION = t('editor.mayNotApprove');

function cardFor(plan: ShownPlan, decide: (approve: boolean) => void): JQuery {
  const card = element('section', 'steward-plan')
    .attr('data-plan', plan.id)
    .data('deadline', Date.now() + plan.expiresInMs);
  const answer = (label: Text, approve: boolean): JQuery =>
    button(label).on('click', (event) => {
      // The second click of a double click could hit the plan that moves up into this one's place.
      if ((event.detail ?? 0) <= 1) decide(approve);
    });
  const items = plan.items.map(({ name, facts, reason }) =>
    element('li').append(
      torrentName(name),
      element('small', '', translate(facts)),
      reason ? element('small', '', translate(t('approvals.chosenBy', { reason }))) : $(),
    ),
  );
  const asked = t('editor.askedBy', { asker: plan.asker, hub: plan.hub });
  const footer = element('footer').append(
    element('p', 'steward-note', translate(asked)).append(element('span', 'steward-countdown')),
    RED.user.hasPermission('flows.write')
      ? element('div', 'steward-buttons').append(answer(t('editor.approve'), true), answer(t('editor.deny'), false))
      : element('p', 'steward-note', translate(NO_PERMISSION)),
  );
  return card.append(
    plan.warnings.map((warning) => element('p', 'steward-warning', translate(warning))),
    element('h4', '', translate(plan.question)),
    // The footer sticks within this part only, so that it never covers its own question or warnings.
    element('div').append(
      element('p', 'steward-details', plan.details.join('\n')),
      items.length > 0 ? element('ol').attr('tabindex', 0).append(items) : $(),
      plan.notes.map((note) => element('p', 'steward-note', translate(note))),
      element('p', 'steward-note', plan.leftOut ? translate(plan.leftOut) : ''),
      footer,
    ),
  );
}

function countDown(card: JQuery): void {
  const seconds = Math.max(0, Math.round(((card.data('deadline') as number) - Date.now()) / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const left = [...(hours > 0 ? [hours] : []), minutes, seconds % 60]
    .map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0'))
    .join(':');
  card.find('.steward-countdown').text(translate(t('editor.timeLeft', { time: left })));
}

function announce(): void {
  const open = element('a', '', translate(t('editor.planWaiting'))).attr('href', '#');
  open.on('click', (event) => {
    event.preventDefault();
    RED.sidebar.show(TAB);
  });
  RED.notify(element('p').append(open), { type: 'warning', timeout: 10_000 });
}

/** The sidebar tab of pending plans. */
export function approvalsTab(): Tab {
  const [note, list] = [element('p', 'steward-empty'), element('div')];
  const outcome = element('p', 'steward-outcome').attr('role', 'status');
  const content = element('div').append(note, list, outcome);
  /** By plan id. A card is never redrawn or reordered, so that a click cannot land on a plan that was not read. */
  const cards = new Map<string, JQuery>();

  const showOutcome = showLatest<Answer>(outcome, ({ summary }) => outcome.text(summary));
  const decide = (id: string, approve: boolean): void => {
    const buttons = cards.get(id)?.find('button').prop('disabled', true);
    showOutcome(request<Answer>(`${PLANS_ROUTE}/${id}`, { approve }).finally(() => buttons?.prop('disabled', false)));
  };

  const show = showLatest<ShownPlan[]>(note, (plans) => {
    for (const [id, card] of cards) {
      if (plans.some((plan) => plan.id === id)) continue;
      card.remove();
      cards.delete(id);
    }
    const arrived = plans.filter(({ id }) => !cards.has(id));
    for (const plan of arrived) cards.set(plan.id, cardFor(plan, (approve) => decide(plan.id, approve)).appendTo(list));
    if (arrived.length > 0) outcome.text('');
    if (arrived.length > 0 && !content.is(':visible')) announce();
    note.text(plans.length === 0 ? translate(t('editor.noPlans')) : '');
    cards.forEach(countDown);
  });
  return {
    id: TAB,
    name: t('editor.approvals'),
    icon: 'check-square-o',
    content,
    refresh: () => show(request(PLANS_ROUTE)),
    tick: () => cards.forEach(countDown),
  };
}
